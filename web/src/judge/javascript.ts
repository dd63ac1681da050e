// Starts and ends the workers that run JavaScript programs, for python/browser/javascript.py.
import { type Job, type Run, type Script, TOO_DEEP } from "../node/job";

type ProgramError = Error & { line: string };

/** A program stops itself at its time limit, unless it is in a recursion with no loop, or in one long operation. */
const GRACE_SECONDS = 0.2;

/** What a program had printed goes with its worker. */
const ENDED_FROM_OUTSIDE: Run = { exitCode: 1, stdout: "", stderr: "", collected: {}, seconds: 0 };

/** Firefox collects a worker that nothing refers to, even one whose reply is on its way. */
const liveWorkers = new Set<Worker>();

class ProgramWorker {
  isAlive = true;
  #worker: Worker;
  #ready: Promise<unknown>;

  constructor(
    private address: string,
    scripts: Script[],
  ) {
    this.#worker = new Worker(address);
    liveWorkers.add(this.#worker);
    this.#ready = this.#ask(scripts);
  }

  async run(job: Job): Promise<Run> {
    await this.#ready;
    const seconds = job.seconds + GRACE_SECONDS;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const timeOut = new Promise<Run>((resolve) => {
      timer = setTimeout(() => {
        this.end();
        resolve({ ...ENDED_FROM_OUTSIDE, exceeded: "time-limit", seconds });
      }, 1000 * seconds);
    });
    const reply = this.#ask(job).catch((error) => this.#afterStackOverflow(error)) as Promise<Run>;
    return Promise.race([reply, timeOut]).finally(() => clearTimeout(timer));
  }

  /** Firefox tells a stack overflow to the worker's parent, and not to the worker's own listener. */
  #afterStackOverflow(error: ProgramError): Run {
    if (!TOO_DEEP.test(error.message)) throw error;
    this.end();
    return { ...ENDED_FROM_OUTSIDE, lack: { kind: "stack", name: error.line } };
  }

  end() {
    this.isAlive = false;
    this.#worker.terminate();
    liveWorkers.delete(this.#worker);
  }

  #ask(message: Script[] | Job): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.#worker.onmessage = ({ data }) => resolve(data);
      this.#worker.onerror = (event) => {
        event.preventDefault();
        const isInOurCode = event.filename === this.address;
        const line = isInOurCode ? "?" : String(event.lineno);
        reject(Object.assign(new Error(event.message), { line }));
      };
      this.#worker.postMessage(message);
    });
  }
}

export class JavaScriptRunner {
  #address: string;
  #programs: { scripts: Script[]; warm?: ProgramWorker }[] = [];

  constructor(workerCode: ArrayBuffer) {
    this.#address = URL.createObjectURL(new Blob([workerCode], { type: "text/javascript" }));
  }

  /** Returns the number by which to run it. */
  add(scripts: Script[]): number {
    return this.#programs.push({ scripts }) - 1;
  }

  /** A warm run shares a worker with the program's earlier warm runs, and any other run has its own. */
  async run(number: number, job: Job, isWarm: boolean): Promise<Run> {
    const program = this.#programs[number];
    if (isWarm) {
      if (!program.warm?.isAlive) program.warm = new ProgramWorker(this.#address, program.scripts);
      return program.warm.run(job);
    }
    const worker = new ProgramWorker(this.#address, program.scripts);
    return worker.run(job).finally(() => worker.end());
  }

  forgetAll() {
    for (const program of this.#programs.splice(0)) program.warm?.end();
  }
}
