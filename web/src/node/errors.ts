// Turns a browser's errors into Node's, in which the judge finds a crash's line.
import { type Lack, TOO_DEEP } from "./job";
import { ports } from "./ports";

const NO_MEMORY = /out of memory|allocation (failed|size overflow)/i;

/** The program's files are loaded from blobs, so a browser knows them by those addresses. */
export class ScriptNames extends Map<string, string> {
  /** Returns the places in the program's own files that a stack names, innermost first, as "judged.js:12". */
  placesIn(stack: string): string[] {
    const frames = [...stack.matchAll(/(blob:[^\s()]+?):(\d+):\d+/g)].filter(([, address]) => this.has(address));
    return frames.map(([, address, line]) => `${this.get(address)}:${line}`);
  }

  /** Returns printed text without the page's own frames, for a program that prints an error that it caught. */
  withoutOurFrames(text: string): string {
    if (!text.includes("blob:")) return text;
    const ownFrames = (line: string) => this.placesIn(line).map((place) => `    at ${place}\n`);
    return text.replace(/^.*blob:.*\n?/gm, (line) => ownFrames(line).join(""));
  }

  /** As in Node, the place of the `throw` comes first, if the browser gave it. */
  describe(error: unknown, thrownAt?: ErrorEvent): string {
    const places = error instanceof Error ? this.placesIn(error.stack ?? "") : [];
    const thrown = this.placesIn(`${thrownAt?.filename}:${thrownAt?.lineno}:0`);
    const summary = error instanceof Error ? String(error) : `Uncaught ${ports.inspect().inspect(error)}`;
    return [...thrown, summary, ...places.map((place) => `    at ${place}`), ""].join("\n");
  }

  /** Returns the limit that the error comes from, if it is the browser's and Node's is wider. */
  limitBehind(error: unknown): Lack | undefined {
    const line = this.placesIn(error instanceof Error ? (error.stack ?? "") : "")[0]?.split(":")[1];
    if (TOO_DEEP.test(String(error))) return { kind: "stack", name: line ?? "?" };
    if (NO_MEMORY.test(String(error))) return { kind: "memory", name: "" };
  }
}
