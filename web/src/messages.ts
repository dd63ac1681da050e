// What the page and the judge's worker say to each other. python/browser/requests.py answers each Request.

/** The page fetches these and hands them over, since the sandbox has no network. */
export const DOWNLOADS = [
  "judge.js",
  "judge.bin",
  "library.bin",
  "node.js",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "web-tree-sitter.wasm",
  "tree-sitter-python.wasm",
  "tree-sitter-javascript.wasm",
] as const;
export type Downloads = Record<(typeof DOWNLOADS)[number], ArrayBuffer>;

/** `name` is that of the file that it was opened from, if any. */
export type Program = { code: string; language: string; name: string };

/** The fault that the last verdict was about, and the board that showed it. */
export type LastTry = { fault: string; board: string };

export type Request =
  | { kind: "judge"; program: Program; hint: string; last: LastTry }
  | { kind: "try"; program: Program; hint: string; board: string }
  | { kind: "replay"; board: string }
  | { kind: "open"; name: string; data: number[] }
  | { kind: "cut-off"; program: Program; has_verdict: boolean };

/** Each field that is there replaces what the page shows. */
export type News = {
  status?: string;
  report?: string;
  /** What the page could not judge, and the way on. */
  notice?: string;
  lines?: number[];
  code?: string;
  language?: string;
  hint?: string;
  hasMore?: boolean;
  last?: LastTry;
  /** The command's line of JSON. */
  result?: object;
};

export type Reply =
  | { kind: "ready" }
  | { kind: "running"; seconds: number }
  | { kind: "ran" }
  | { kind: "news"; news: News }
  | { kind: "done"; needsReplacing: boolean }
  | { kind: "died"; reason: string };
