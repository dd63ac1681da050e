// One run of a program, from its first line to its exit code.
import { Buffer } from "buffer";
import { createConsole } from "./console";
import type { ScriptNames } from "./errors";
import { EventLoop } from "./event-loop";
import { Files, PROGRAM_FOLDER } from "./files";
import { createFs } from "./fs";
import type { Job, Run, Script } from "./job";
import { onLack } from "./lacks";
import { createRequire, namespaceOf } from "./modules";
import { createProcess } from "./process";

/** A script's function. judge/compile.ts writes it, and says what it is given. */
export type Loaded = Script & { start(...values: unknown[]): Promise<void> | undefined };

const UNSETTLED_TOP_LEVEL_AWAIT = 13; // Node's exit code

export class NodeRun {
  #loop: EventLoop;
  #files: Files;
  #process: ReturnType<typeof createProcess>;
  #require: ReturnType<typeof createRequire>;

  constructor(
    private scripts: Loaded[],
    private names: ScriptNames,
    private job: Job,
  ) {
    const loop = new EventLoop(job.seconds);
    const files = new Files(job, loop);
    const fs = createFs(files, loop);
    const process = createProcess(fs, loop, scripts[scripts.length - 1].name);
    const writer = (descriptor: number) => (text: string) =>
      files.write(descriptor, Buffer.from(names.withoutOurFrames(text)));
    const console = createConsole(writer(1), writer(2));
    Object.assign(globalThis, { process, console, ...loop.timers });
    onLack((lack) => loop.end({ exitCode: 1, lack }));
    [this.#loop, this.#files, this.#process] = [loop, files, process];
    this.#require = createRequire({ fs, process, console, loop });
  }

  async toItsEnd(): Promise<Run> {
    let isWaiting = false;
    await this.#loop.run(() => {
      for (const script of this.scripts) {
        const finished = this.#start(script);
        isWaiting = script.isModule;
        if (script.isModule) finished?.then(() => (isWaiting = false));
      }
    });
    if (this.#process.listenerCount("beforeExit")) await this.#unlessEnded(() => this.#process.emit("beforeExit", 0));
    await this.#unlessEnded(() => this.#process.exit(isWaiting ? UNSETTLED_TOP_LEVEL_AWAIT : undefined));
    const collected = this.job.collect.map((name) => [name, this.#files.find(name)?.content.toString() ?? ""]);
    return {
      ...(this.#loop.ending ?? { exitCode: 1 }),
      stdout: this.#files.stdout.bothEnds,
      stderr: this.#files.stderr.bothEnds,
      collected: Object.fromEntries(collected),
      seconds: this.#loop.seconds,
    };
  }

  /** Deals with an error that nothing caught, or a rejection that nothing handled. */
  onUncaught(error: unknown, thrownAt?: ErrorEvent) {
    if (this.#loop.ending) return;
    const lack = this.names.limitBehind(error);
    try {
      if (lack) this.#loop.end({ exitCode: 1, lack });
      if (!thrownAt && this.#process.emit("unhandledRejection", error)) return;
      if (this.#process.emit("uncaughtException", error)) return;
      this.#files.write(2, Buffer.from(this.names.describe(error, thrownAt)));
      this.#process.exit(1);
    } catch {
      this.#loop.ending ??= { exitCode: 1 }; // if one of its handlers threw
    }
  }

  async #unlessEnded(task: () => void) {
    if (!this.#loop.ending) await this.#loop.run(task);
  }

  #start(script: Loaded) {
    const filename = `${PROGRAM_FOLDER}/${script.name}`;
    const module = { exports: {}, id: ".", filename, parent: null };
    const require = Object.assign(this.#require, { main: module });
    const page = {
      checkTime: this.#loop.checkTime,
      meta: { url: `file://${filename}`, filename, dirname: PROGRAM_FOLDER },
      importLater: async (name: string) => namespaceOf(require(name)),
      importNow: (name: string, wanted: string[], line: number) => {
        const namespace = namespaceOf(require(name));
        const missing = wanted.find((key) => !(key in namespace));
        if (!missing) return namespace;
        const complaint = `SyntaxError: The requested module '${name}' does not provide an export named '${missing}'`;
        this.#files.write(2, Buffer.from(`${script.name}:${line}\n${complaint}\n`));
        return this.#process.exit(1);
      },
    };
    if (script.isModule) return script.start.call(undefined, page);
    script.start.call(module.exports, page, module.exports, require, module, filename, PROGRAM_FOLDER);
  }
}
