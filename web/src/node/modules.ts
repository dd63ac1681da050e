// What `require` and `import` give a program in one run.
import type { EventLoop } from "./event-loop";
import type { createFs } from "./fs";
import { isNodeModule, lacks, withStandIns } from "./lacks";
import { ports } from "./ports";
import { createReadline } from "./readline";

type Core = { fs: ReturnType<typeof createFs>; process: object; console: object; loop: EventLoop };

export function createRequire({ fs, process, console, loop }: Core) {
  const makers: Record<string, () => object> = {
    assert: ports.assert,
    "assert/strict": () => ports.assert().strict,
    buffer: () => ({ ...ports.buffer() }),
    console: () => console,
    events: () => Object.assign(ports.events(), { captureRejectionSymbol: Symbol.for("nodejs.rejection") }),
    fs: () => fs,
    "fs/promises": () => fs.promises,
    module: () => ({ createRequire: () => require, syncBuiltinESMExports() {} }),
    os: () => ({ EOL: "\n", platform: () => "linux", type: () => "Linux" }),
    path: () => ({ ...ports.path() }),
    perf_hooks: () => ({ performance }),
    process: () => process,
    readline: createReadline,
    "readline/promises": () => Reflect.get(require("node:readline"), "promises"),
    stream: ports.stream,
    "stream/consumers": () => ({ text }),
    "stream/promises": () => ({ ...ports.stream().promises }),
    string_decoder: () => ({ ...ports.string_decoder() }),
    timers: () => ({ ...loop.timers }),
    url: () => ({ URL, fileURLToPath: (url: string) => new URL(url).pathname }),
    util: () => ({ ...ports.util(), inspect: ports.inspect().inspect, format: ports.inspect().format, TextDecoder }),
  };
  const loaded = new Map<string, object>();

  function require(specifier: string): object {
    const name = specifier.replace(/^node:/, "");
    if (!isNodeModule(name)) lacks("module", specifier);
    if (!loaded.has(name)) loaded.set(name, withStandIns(makers[name]?.() ?? {}, name));
    return loaded.get(name) as object;
  }

  return require;
}

async function text(stream: AsyncIterable<unknown>): Promise<string> {
  let all = "";
  for await (const chunk of stream) all += chunk;
  return all;
}

/** Returns a module as `import * as` sees it. */
export function namespaceOf(exports: object): object {
  return Object.create(exports, { default: { value: exports } });
}
