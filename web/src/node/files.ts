// The files of one run, in memory: the standard streams, those that the judge gives, and those that the program makes.
import { Buffer } from "buffer";
import path from "path-browserify";
import type { EventLoop } from "./event-loop";
import type { Job } from "./job";

export const WORKING_FOLDER = "/run";
export const PROGRAM_FOLDER = "/program";
const MOST_BYTES_ON_DISK = 100 << 20;

// As much of a long stream as the command keeps.
const KEPT_AT_THE_START = 1 << 20;
const KEPT_AT_THE_END = 2000;

export class File {
  size = 0;
  #chunks: Buffer[] = [];

  constructor(private onGrowth: (size: number) => void = () => {}) {}

  append(data: Buffer) {
    this.#chunks.push(data);
    this.size += data.length;
    this.onGrowth(this.size);
  }

  get content(): Buffer {
    if (this.#chunks.length !== 1) this.#chunks = [Buffer.concat(this.#chunks)];
    return this.#chunks[0];
  }

  get bothEnds(): string {
    if (this.size <= KEPT_AT_THE_START + KEPT_AT_THE_END) return this.content.toString();
    return `${this.content.subarray(0, KEPT_AT_THE_START)}\n...\n${this.content.subarray(-KEPT_AT_THE_END)}`;
  }
}

export class Files {
  stdin = new File();
  stdout: File;
  stderr: File;
  #byPath: Map<string, File>;
  #descriptors: { file: File; position: number }[];

  constructor(
    job: Job,
    private loop: EventLoop,
  ) {
    this.stdout = this.#limited(job.outputBytes, "output-limit");
    this.stderr = this.#limited(MOST_BYTES_ON_DISK, "output-limit");
    this.stdin.append(Buffer.from(job.stdin));
    const streams = { "/dev/stdin": this.stdin, "/dev/stdout": this.stdout, "/dev/stderr": this.stderr };
    this.#byPath = new Map(Object.entries(streams));
    this.#descriptors = Object.values(streams).map((file) => ({ file, position: 0 }));
    for (const [name, text] of Object.entries(job.files)) this.write(this.open(name, "w"), Buffer.from(text));
  }

  find(name: unknown): File | undefined {
    return this.#byPath.get(fullPath(name));
  }

  /** Returns a descriptor. Throws as Node does if there is no such file or folder. */
  open(name: unknown, flags: string): number {
    const place = fullPath(name);
    const isKept = flags.startsWith("r") || flags.startsWith("a") || place.startsWith("/dev/");
    let file = isKept ? this.find(name) : undefined;
    if (!file && !flags.startsWith("r") && path.dirname(place) === WORKING_FOLDER) {
      file = this.#limited(MOST_BYTES_ON_DISK, "disk-limit");
      this.#byPath.set(place, file);
    }
    if (!file) throw systemError("ENOENT", `no such file or directory, open '${name}'`);
    return this.#descriptors.push({ file, position: 0 }) - 1;
  }

  fileOf(descriptor: number): File {
    return this.#opened(descriptor).file;
  }

  read(descriptor: number, mostBytes = Number.POSITIVE_INFINITY): Buffer {
    const opened = this.#opened(descriptor);
    const data = Buffer.from(opened.file.content.subarray(opened.position, opened.position + mostBytes));
    opened.position += data.length;
    return data;
  }

  write(descriptor: number, data: Buffer) {
    if (!this.loop.ending) this.fileOf(descriptor).append(data);
  }

  #opened(descriptor: number) {
    if (!this.#descriptors[descriptor]) throw systemError("EBADF", "bad file descriptor");
    return this.#descriptors[descriptor];
  }

  #limited(mostBytes: number, exceeded: "output-limit" | "disk-limit"): File {
    return new File((size) => size > mostBytes && this.loop.end({ exitCode: 1, exceeded }));
  }
}

function fullPath(name: unknown): string {
  return path.resolve(WORKING_FOLDER, name instanceof URL ? name.pathname : String(name));
}

function systemError(code: string, message: string): Error {
  return Object.assign(new Error(`${code}: ${message}`), { code });
}

/** Throws as Node does for a number, which is a common slip in `process.stdout.write`. */
export function bytesOf(data: unknown): Buffer {
  if (typeof data === "string") return Buffer.from(data);
  if (ArrayBuffer.isView(data)) return Buffer.from(new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
  const message = `The data must be of type string or an instance of Buffer. Received type ${typeof data}`;
  throw Object.assign(new TypeError(message), { code: "ERR_INVALID_ARG_TYPE" });
}
