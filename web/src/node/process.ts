// Node's `process`, for one run.
import { EventEmitter } from "events";
import type { EventLoop } from "./event-loop";
import { PROGRAM_FOLDER, WORKING_FOLDER } from "./files";
import type { createFs } from "./fs";
import { withStandIns } from "./lacks";

const NANOSECONDS = 1e9;

function hrtime([seconds, nanoseconds] = [0, 0]) {
  const elapsed = Math.round(performance.now() * 1e6) - seconds * NANOSECONDS - nanoseconds;
  return [Math.floor(elapsed / NANOSECONDS), elapsed % NANOSECONDS];
}
hrtime.bigint = () => BigInt(Math.round(performance.now() * 1e6));

export function createProcess(fs: ReturnType<typeof createFs>, loop: EventLoop, script: string) {
  let isExiting = false;
  const process = Object.assign(new EventEmitter(), {
    platform: "linux",
    argv: ["node", `${PROGRAM_FOLDER}/${script}`],
    execArgv: [],
    env: {},
    exitCode: undefined as number | undefined,
    cwd: () => WORKING_FOLDER,
    uptime: () => loop.seconds,
    hrtime,
    nextTick: loop.nextTick,
    emitWarning() {},
    exit(code?: number): never {
      process.exitCode = code ?? process.exitCode;
      if (!isExiting && !loop.ending) {
        isExiting = true;
        process.emit("exit", process.exitCode ?? 0);
      }
      return loop.end({ exitCode: Number(process.exitCode ?? 0) & 0xff });
    },
  });
  const output = (fd: number) => withStandIns(fs.createWriteStream("", { fd }), "process.stdout");
  defineLazily(process, "stdin", () => withStandIns(fs.createReadStream("", { fd: 0 }), "process.stdin"));
  defineLazily(process, "stdout", () => output(1));
  defineLazily(process, "stderr", () => output(2));
  return withStandIns(process, "process");
}

function defineLazily(holder: object, name: string, create: () => object) {
  let value: object | undefined;
  Object.defineProperty(holder, name, { enumerable: true, configurable: true, get: () => (value ??= create()) });
}
