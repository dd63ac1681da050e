// What the judge's worker and a program's worker say to each other. python/browser/javascript.py has the same shapes.

/** A file of the program, which judge/compile.ts has wrapped in a function. */
export type Script = { name: string; code: string; isModule: boolean };

export type Job = {
  stdin: string;
  files: Record<string, string>;
  /** The names of the files to send back. */
  collect: string[];
  seconds: number;
  outputBytes: number;
};

/** Something of Node's that the page cannot give. */
export type Lack = { kind: "module" | "function" | "stack" | "memory"; name: string };

/** How the browsers word a stack overflow. */
export const TOO_DEEP = /Maximum call stack|too much recursion|too many (function )?arguments/;

export type Ending = { exitCode: number; exceeded?: "time-limit" | "output-limit" | "disk-limit"; lack?: Lack };

export type Run = Ending & { stdout: string; stderr: string; collected: Record<string, string>; seconds: number };
