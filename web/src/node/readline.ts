// Node's `readline`, for input that is no terminal. It has no port on npm.

import type { Readable, Writable } from "node:stream";
import { EventEmitter } from "events";
import { lacks, withStandIns } from "./lacks";

type Streams = { input: Readable; output?: Writable; prompt?: string; terminal?: boolean };
type Answer = (line: string) => void;

class Interface extends EventEmitter {
  input: Readable;
  output?: Writable;
  terminal = false;
  closed = false;
  #prompt: string;
  #unfinishedLine = "";
  #answer?: Answer;

  constructor(first: Streams | Readable, output?: Writable) {
    super();
    const streams = "input" in first ? first : { input: first, output };
    if (streams.terminal) lacks("function", "readline.createInterface({ terminal: true })");
    this.input = streams.input;
    this.output = streams.output;
    this.#prompt = streams.prompt ?? "> ";
    this.input.on("data", this.#onData).on("end", this.#onEnd).resume();
    withStandIns(this, "readline.Interface");
  }

  setPrompt(prompt: string) {
    this.#prompt = prompt;
  }

  getPrompt() {
    return this.#prompt;
  }

  prompt() {
    this.output?.write(this.#prompt);
  }

  question(query: string, ...optionsAndAnswer: unknown[]) {
    if (this.closed) throw Object.assign(new Error("readline was closed"), { code: "ERR_USE_AFTER_CLOSE" });
    this.output?.write(query);
    this.#answer ??= optionsAndAnswer.at(-1) as Answer;
  }

  pause() {
    this.input.pause();
    return this;
  }

  resume() {
    this.input.resume();
    return this;
  }

  close() {
    if (this.closed) return;
    this.closed = true;
    this.input.pause().off("data", this.#onData).off("end", this.#onEnd);
    this.emit("close");
  }

  #lines?: AsyncGenerator<string>;

  /** Lines are kept from this call on, and not from the first `next`. */
  [Symbol.asyncIterator](): AsyncGenerator<string> {
    const waiting: string[] = [];
    let wake = () => {};
    const isClosed = () => this.closed;
    async function* lines() {
      while (waiting.length || !isClosed()) {
        if (waiting.length) yield waiting.shift() as string;
        else await new Promise<void>((resolve) => (wake = resolve));
      }
    }
    if (!this.#lines) {
      this.on("line", (line) => waiting.push(line) && wake()).on("close", () => wake());
      this.#lines = lines();
    }
    return this.#lines;
  }

  /** As in Node, the lines of one chunk all come, even after `close`. */
  #onData = (chunk: unknown) => {
    const lines = (this.#unfinishedLine + chunk).split(/\r?\n/);
    this.#unfinishedLine = lines.pop() ?? "";
    for (const line of lines) {
      const answer = this.#answer;
      this.#answer = undefined;
      if (answer) answer(line);
      else this.emit("line", line);
    }
  };

  #onEnd = () => {
    if (this.#unfinishedLine) this.emit("line", this.#unfinishedLine);
    this.close();
  };
}

class PromisesInterface extends Interface {
  override question(query: string) {
    return new Promise((resolve) => super.question(query, resolve));
  }
}

function moduleWith(Kind: typeof Interface) {
  return {
    Interface: Kind,
    createInterface: (first: Streams | Readable, output?: Writable) => new Kind(first, output),
  };
}

export function createReadline() {
  const promises = withStandIns(moduleWith(PromisesInterface), "readline/promises");
  return withStandIns({ ...moduleWith(Interface), promises }, "readline");
}
