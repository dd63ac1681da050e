// Node's event loop. A worker has its own, but that never says when a program has nothing left to do.
import type { Ending } from "./job";

type Callback = (...values: unknown[]) => void;
type Timer = { due: number; run(): void; keepsAlive: boolean };

const TURNS_BETWEEN_CLOCK_READINGS = 1024;
const sleep = setTimeout.bind(globalThis);
const now = performance.now.bind(performance);

/** Thrown to unwind a program that has ended. */
const UNWIND = Symbol("the program has ended");

/** Rejected on purpose. The browser reports rejections in order, once every promise job has run. */
class Marker {
  constructor(public onReported: () => void) {}
}

export function isMarker(reason: unknown): reason is Marker {
  return reason instanceof Marker;
}

export class EventLoop {
  /** Set once, by whatever ends the program first. */
  ending?: Ending;
  #started = now();
  #deadline: number;
  #timers = new Set<Timer>();
  #ticks: (() => void)[] = [];
  #turnsLeft = 0;

  constructor(seconds: number) {
    this.#deadline = this.#started + 1000 * seconds;
  }

  get seconds(): number {
    return (now() - this.#started) / 1000;
  }

  end(ending: Ending): never {
    this.ending ??= ending;
    this.#turnsLeft = 0;
    throw UNWIND;
  }

  /** Each turn of a loop in the program calls this, so that no `catch` can keep an ended program going. */
  checkTime = () => {
    if (--this.#turnsLeft > 0) return;
    if (this.ending || now() > this.#deadline) this.end({ exitCode: 1, exceeded: "time-limit" });
    this.#turnsLeft = TURNS_BETWEEN_CLOCK_READINGS;
  };

  nextTick = (callback: Callback, ...values: unknown[]) => {
    if (this.#ticks.push(() => callback(...values)) === 1) queueMicrotask(() => this.#runTicks());
  };

  timers = {
    setTimeout: (callback: Callback, delay = 1, ...values: unknown[]) =>
      this.#schedule(() => callback(...values), Math.max(1, delay || 1)),
    setInterval: (callback: Callback, delay = 1, ...values: unknown[]) =>
      this.#schedule(() => callback(...values), Math.max(1, delay || 1), { repeats: true }),
    setImmediate: (callback: Callback, ...values: unknown[]) => this.#schedule(() => callback(...values), 0),
    clearTimeout: (timer: Timer) => void this.#timers.delete(timer),
    clearInterval: (timer: Timer) => void this.#timers.delete(timer),
    clearImmediate: (timer: Timer) => void this.#timers.delete(timer),
  };

  /** Runs the task and all that follows from it. What it throws goes to the worker's `error` event. */
  async run(task: () => void) {
    await this.#runTask(task);
    while (!this.ending && [...this.#timers].some((timer) => timer.keepsAlive)) {
      const next = [...this.#timers].reduce((first, timer) => (timer.due < first.due ? timer : first));
      const wait = Math.min(next.due, this.#deadline) - now();
      if (wait > 0) await new Promise((wake) => sleep(wake, wait));
      if (Math.max(next.due, now()) > this.#deadline) this.ending = { exitCode: 1, exceeded: "time-limit" };
      else await this.#runTask(next.run);
    }
  }

  #runTask(task: () => void): Promise<void> {
    return new Promise((done) => {
      queueMicrotask(() => {
        task();
        this.#runTicks();
      });
      // The first marker may be reported ahead of a rejection that a promise job makes, and the second cannot.
      Promise.reject(new Marker(() => Promise.reject(new Marker(done))));
    });
  }

  #runTicks() {
    while (this.#ticks.length && !this.ending) {
      this.checkTime();
      this.#ticks.shift()?.();
    }
  }

  #schedule(callback: () => void, delay: number, { repeats = false } = {}) {
    const timer = {
      due: now() + delay,
      keepsAlive: true,
      run: () => {
        if (repeats) timer.due = now() + delay;
        else this.#timers.delete(timer);
        callback();
      },
      ref: () => Object.assign(timer, { keepsAlive: true }),
      unref: () => Object.assign(timer, { keepsAlive: false }),
    } as Timer;
    this.#timers.add(timer);
    return timer;
  }
}
