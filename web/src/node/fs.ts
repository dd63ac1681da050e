// Node's `fs`, as far as it reads and writes whole files and the standard streams.
import type { Buffer } from "buffer";
import type { EventLoop } from "./event-loop";
import { bytesOf, type Files } from "./files";
import { lacks, withStandIns } from "./lacks";
import { ports } from "./ports";

type Options = string | { encoding?: string; flag?: string; fd?: number } | null;
type Range = { offset?: number; length?: number; position?: number | null };
type Callback = (error: unknown, result?: unknown) => void;

const settingsIn = (options?: Options) => (typeof options === "string" ? { encoding: options } : (options ?? {}));

export function createFs(files: Files, loop: EventLoop) {
  const descriptorOf = (file: unknown, flags: string) => (typeof file === "number" ? file : files.open(file, flags));

  function readFileSync(file: unknown, options?: Options) {
    const data = files.read(descriptorOf(file, "r"));
    const { encoding } = settingsIn(options);
    return encoding ? data.toString(encoding as BufferEncoding) : data;
  }

  function readSync(descriptor: number, target: Uint8Array, start?: number | Range, count?: number, at?: number) {
    const range = typeof start === "object" ? (start ?? {}) : { offset: start, length: count, position: at };
    const { offset = 0, length = target.length - offset, position } = range;
    const isAtPosition = typeof position === "number" && position >= 0;
    const data = isAtPosition
      ? files.fileOf(descriptor).content.subarray(position, position + length)
      : files.read(descriptor, length);
    target.set(data, offset);
    return data.length;
  }

  function writeSync(descriptor: number, data: unknown, offset?: number, length?: number) {
    let bytes = bytesOf(data);
    if (typeof data !== "string") bytes = bytes.subarray(offset ?? 0).subarray(0, length);
    files.write(descriptor, bytes);
    return bytes.length;
  }

  function writeFileSync(file: unknown, data: unknown, options?: Options) {
    files.write(descriptorOf(file, settingsIn(options).flag ?? "w"), bytesOf(data));
  }

  function appendFileSync(file: unknown, data: unknown) {
    writeFileSync(file, data, { flag: "a" });
  }

  function statusOf(descriptor: number) {
    return new Proxy(
      { size: files.fileOf(descriptor).size, isFile: () => true, isDirectory: () => false },
      { get: (known, name) => Reflect.get(known, name) ?? lacks("function", `fs.Stats.${String(name)}`) },
    );
  }

  function createReadStream(file: unknown, options?: Options) {
    const { encoding, fd } = settingsIn(options);
    const stream = new (ports.stream().Readable)({
      encoding,
      read: () => later(() => files.read(descriptorOf(fd ?? file, "r")), deliver),
    });
    function deliver(error: unknown, data: unknown) {
      if (error) return stream.destroy(error);
      stream.push(data);
      stream.push(null);
    }
    return Object.assign(stream, { fd, close: () => stream.destroy() });
  }

  function createWriteStream(file: unknown, options?: Options) {
    const fd = descriptorOf(settingsIn(options).fd ?? file, "w");
    function write(data: Buffer, _encoding: string, done: () => void) {
      files.write(fd, data);
      done();
    }
    const stream = new (ports.stream().Writable)({ write });
    return Object.assign(stream, { fd, close: () => stream.end() });
  }

  function later(work: () => unknown, callback: Callback) {
    loop.timers.setImmediate(() => {
      let result: unknown;
      try {
        result = work();
      } catch (error) {
        return callback(error);
      }
      callback(null, result);
    });
  }

  function withCallback(work: (...values: never[]) => unknown) {
    return (...values: unknown[]) => later(() => work(...(values.slice(0, -1) as never[])), values.at(-1) as Callback);
  }

  function withPromise(work: (...values: never[]) => unknown) {
    return (...values: never[]) =>
      new Promise((resolve, reject) => {
        later(
          () => work(...values),
          (error, result) => (error ? reject(error) : resolve(result)),
        );
      });
  }

  const promises = {
    readFile: withPromise(readFileSync),
    writeFile: withPromise(writeFileSync),
    appendFile: withPromise(appendFileSync),
  };
  const fs = {
    readFileSync,
    readSync,
    writeSync,
    writeFileSync,
    appendFileSync,
    createReadStream,
    createWriteStream,
    openSync: (file: unknown, flags = "r") => files.open(file, flags),
    closeSync: (descriptor: number) => void files.fileOf(descriptor),
    existsSync: (file: unknown) => Boolean(files.find(file)),
    fstatSync: statusOf,
    statSync: (file: unknown) => statusOf(files.open(file, "r")),
    readFile: withCallback(readFileSync),
    writeFile: withCallback(writeFileSync),
    appendFile: withCallback(appendFileSync),
    promises: withStandIns(promises, "fs/promises"),
  };
  return withStandIns(fs, "fs");
}
