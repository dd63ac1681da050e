// The judge's worker, inside the sandbox. It runs the Python package, and lends it what python/host.pyi lists.
import type { Downloads, Reply, Request } from "../messages";
import { compile } from "./compile";
import { JavaScriptRunner } from "./javascript";
import { loadParser } from "./parser";
import { heapBytes, setAlarm, startPython } from "./python";

/** WebAssembly never gives memory back, so past this the worker is replaced. */
const ROOMY_BYTES = 512 << 20;

/** With JavaScript Promise Integration, Python can wait for another worker. A static host allows no other way. */
const CAN_WAIT = "Suspending" in WebAssembly;

async function start(downloads: Downloads, tell: (reply: Reply) => void) {
  const [pyodide, parse] = await Promise.all([startPython(downloads), loadParser(downloads)]);
  const javascript = new JavaScriptRunner(downloads["node.js"]);
  pyodide.registerJsModule("host", {
    can_wait: CAN_WAIT,
    parse,
    compile_javascript: (text: string, isModule: boolean) => JSON.stringify(compile(text, isModule)),
    add_javascript: (scripts: string) => javascript.add(JSON.parse(scripts)),
    run_javascript: async (number: number, job: string, isWarm: boolean) =>
      JSON.stringify(await javascript.run(number, JSON.parse(job), isWarm)),
    tell: (reply: string) => tell(JSON.parse(reply)),
    heap_bytes: () => heapBytes(pyodide),
    set_alarm: (isOn: boolean) => setAlarm(pyodide, isOn),
  });
  pyodide.unpackArchive(downloads["judge.bin"], "xztar", { extractDir: "/packages" });
  pyodide.runPython("import sys; sys.path.insert(0, '/packages')");
  const { answer } = pyodide.pyimport("browser.requests");
  tell({ kind: "ready" });
  return async (request: Request) => {
    if (CAN_WAIT) await answer.callPromising(JSON.stringify(request));
    else answer(JSON.stringify(request));
    javascript.forgetAll();
    tell({ kind: "done", needsReplacing: heapBytes(pyodide) > ROOMY_BYTES });
  };
}

self.onmessage = ({ data: downloads, ports: [page] }: MessageEvent<Downloads>) => {
  const tell = (reply: Reply) => page.postMessage(reply);
  const die = (error: unknown) => tell({ kind: "died", reason: String(error) });
  const started = start(downloads, tell);
  started.catch(die);
  page.onmessage = ({ data: request }) => started.then((answer) => answer(request)).catch(die);
};
