// The page's hold on the judge: starts its sandbox, stops it, and replaces it if a program has taken it down.
import type { Downloads, News, Reply, Request } from "../messages";
import { download, Sandbox } from "./sandbox";

export type Phase = "loading" | "working" | "idle" | "stopped" | "failed";
export type Listener = {
  news(news: News, request: Request): void;
  phase(phase: Phase, detail?: number | string): void;
};

/** A run is stopped from inside at its time limit. If no word comes after that, the sandbox is stuck or gone. */
const GRACE_SECONDS = 3;
/** Between two runs the judge itself never thinks for this long, even on a slow phone. */
const LONGEST_SILENCE_SECONDS = 60;

export class Judge {
  #downloads?: Downloads;
  #isDownloading = false;
  #sandbox?: Sandbox;
  #isReady = false;
  #request?: Request;
  #hasVerdict = false;
  #runs = 0;
  #watchdog?: ReturnType<typeof setTimeout>;

  constructor(private listener: Listener) {
    this.#start();
  }

  /** A request replaces any that is still being answered. */
  ask(request: Request) {
    if (this.#request && this.#isReady) this.#end();
    [this.#request, this.#hasVerdict, this.#runs] = [request, false, 0];
    if (this.#isReady) this.#send(request);
    else if (!this.#sandbox) this.#start();
  }

  stop() {
    this.#end();
    this.listener.phase("stopped");
  }

  async #start() {
    this.listener.phase("loading", 0);
    if (this.#isDownloading) return;
    this.#isDownloading = true;
    try {
      this.#downloads ??= await download((share) => this.#isDownloading && this.listener.phase("loading", share));
      this.#sandbox = new Sandbox(this.#downloads, (reply) => this.#hear(reply));
    } catch (error) {
      this.listener.phase("failed", String(error));
    } finally {
      this.#isDownloading = false;
    }
  }

  #end() {
    clearTimeout(this.#watchdog);
    this.#sandbox?.close();
    [this.#sandbox, this.#request, this.#isReady] = [undefined, undefined, false];
  }

  #send(request: Request) {
    this.listener.phase("working", 0);
    this.#expectWordWithin(LONGEST_SILENCE_SECONDS);
    this.#sandbox?.send(request);
  }

  #expectWordWithin(seconds: number) {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.#cutOff(""), 1000 * seconds);
  }

  #hear(reply: Reply) {
    switch (reply.kind) {
      case "ready":
        this.#isReady = true;
        return this.#request ? this.#send(this.#request) : this.listener.phase("idle");
      case "running":
        return this.#expectWordWithin(reply.seconds + GRACE_SECONDS);
      case "ran":
        this.#expectWordWithin(LONGEST_SILENCE_SECONDS);
        return this.listener.phase("working", ++this.#runs);
      case "news":
        this.#hasVerdict = true;
        return this.#request && this.listener.news(reply.news, this.#request);
      case "done":
        clearTimeout(this.#watchdog);
        this.#request = undefined;
        if (reply.needsReplacing) this.#end();
        return this.listener.phase("idle");
      case "died":
        return this.#cutOff(reply.reason);
    }
  }

  /** A new sandbox says what became of the program that took this one with it. */
  #cutOff(reason: string) {
    const [request, hasVerdict, wasReady] = [this.#request, this.#hasVerdict, this.#isReady];
    this.#end();
    if (reason) console.warn(reason);
    const wasJudging = wasReady && (request?.kind === "judge" || request?.kind === "try");
    if (wasJudging) this.ask({ kind: "cut-off", program: request.program, has_verdict: hasVerdict });
    else this.listener.phase("failed", reason);
  }
}
