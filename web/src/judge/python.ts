// Starts Pyodide from the files that the page has handed over, and lends it an alarm and a memory limit.
import { loadPyodide, type PyodideAPI } from "pyodide";
// @ts-expect-error: this file of Pyodide's comes with no types
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import type { Downloads } from "../messages";

const SIGALRM = 14;
const ALARM_MILLISECONDS = 10;
const POLLS_BETWEEN_CLOCK_READINGS = 16;
/** A program's 1056 MB, the judge's own share of the heap, and room to notice that the first is spent. */
const MOST_BYTES = 1400 << 20;
const BYTES_IN_A_PAGE = 1 << 16;

export async function startPython(downloads: Downloads): Promise<PyodideAPI> {
  const library = new Blob([downloads["library.bin"]]).stream().pipeThrough(new DecompressionStream("gzip"));
  const files: Record<string, Response> = {
    "pyodide.asm.wasm": new Response(downloads["pyodide.asm.wasm"], {
      headers: { "Content-Type": "application/wasm" },
    }),
    "pyodide-lock.json": new Response(downloads["pyodide-lock.json"]),
    "python_stdlib.zip": new Response(library),
  };
  // Pyodide takes its files only by `fetch`, and the sandbox has no network.
  const { fetch } = globalThis;
  globalThis.fetch = async (address) => files[String(address).replace(/.*\//, "")];
  capMemory();
  try {
    return await loadPyodide({ indexURL: "file:///", createPyodideModule, env: { PYTHONHASHSEED: "0" } });
  } finally {
    globalThis.fetch = fetch;
  }
}

export function heapBytes(pyodide: PyodideAPI): number {
  return Reflect.get(pyodide, "_module").HEAP8.length;
}

/** Python polls item 0 of its interrupt buffer for a signal. A getter there needs no memory shared with the page. */
export function setAlarm(pyodide: PyodideAPI, isOn: boolean) {
  let polls = 0;
  let due = performance.now() + ALARM_MILLISECONDS;
  function poll() {
    if (++polls % POLLS_BETWEEN_CLOCK_READINGS || performance.now() < due) return 0;
    due = performance.now() + ALARM_MILLISECONDS;
    return SIGALRM;
  }
  const buffer = isOn ? Object.defineProperty({}, 0, { get: poll, set: () => {} }) : undefined;
  pyodide.setInterruptBuffer(buffer as Uint8Array);
}

/** Pyodide has no setting for this, and a few large allocations could take 4 GB between two alarms. */
function capMemory() {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (pages: number) {
    if (this.buffer.byteLength + pages * BYTES_IN_A_PAGE > MOST_BYTES) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}
