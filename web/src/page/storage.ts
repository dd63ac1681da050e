// Keeps the learner's code in the browser. Tabs share one store, so a tab sets aside what another wrote there
// before it writes over it.

/** These two are from the report's scripts/page.js. `remember` returns null if the browser refuses. */
declare function recall(key: string): string | null;
declare function remember(key: string, value: string): undefined | null;

const CODE = "code";
const SET_ASIDE = "code set aside";

export const stored = { get: (key: string) => recall(key), set: (key: string, value: string) => remember(key, value) };

export class CodeStore {
  /** What this tab last read from the store, or wrote to it. */
  code = recall(CODE) ?? "";

  get setAside(): string[] {
    return JSON.parse(recall(SET_ASIDE) ?? "[]");
  }

  /** Returns whether the browser took it. */
  save(code: string): boolean {
    const inStore = recall(CODE) ?? "";
    if (inStore !== this.code) {
      // This tab's own earlier version, which another tab may have set aside, is what `code` has grown from.
      const others = [inStore, ...this.setAside].filter((other) => other !== this.code && other !== code);
      if (!this.#keepAside(others)) return false;
    }
    if (remember(CODE, code) === null) return false;
    this.code = code;
    return true;
  }

  /** Sets `current` aside in place of `wanted`, which the caller then puts in the editor. */
  swap(wanted: string, current: string) {
    this.#keepAside([current, ...this.setAside.filter((other) => other !== wanted)]);
    this.code = wanted;
  }

  discard(unwanted: string) {
    this.#keepAside(this.setAside.filter((other) => other !== unwanted));
  }

  #keepAside(versions: string[]): boolean {
    return remember(SET_ASIDE, JSON.stringify([...new Set(versions)].filter((code) => code.trim()))) !== null;
  }
}
