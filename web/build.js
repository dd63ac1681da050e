// Writes the whole site to dist/. It needs Python 3.10 or later, with pip.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { loadPyodide } from "pyodide";

const PYTHON = process.env.PYTHON ?? (process.platform === "win32" ? "py" : "python3");
const COPIED = [
  "pyodide/pyodide.asm.wasm",
  "pyodide/pyodide-lock.json",
  "web-tree-sitter/web-tree-sitter.wasm",
  "tree-sitter-python/tree-sitter-python.wasm",
  "tree-sitter-javascript/tree-sitter-javascript.wasm",
];

/** @param {string[]} words */
function pip(...words) {
  execFileSync(PYTHON, ["-m", "pip", "--quiet", "--disable-pip-version-check", ...words], { stdio: "inherit" });
}

/**
 * Pyodide does the packing, since bytecode fits only the Python that made it.
 * @param {string} packages
 */
async function packTheJudge(packages) {
  const pyodide = await loadPyodide();
  pyodide.mountNodeFS("/packages", packages);
  pyodide.runPython("import sys; sys.path.insert(0, '/packages')");
  const packing = pyodide.pyimport("browser.packing");
  writeFileSync("dist/index.html", packing.index_page());
  writeFileSync("dist/judge.bin", packing.judge("/packages").toJs());
  writeFileSync("dist/library.bin", packing.standard_library().toJs());
}

process.chdir(fileURLToPath(new URL(".", import.meta.url)));
rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
const packages = mkdtempSync(join(tmpdir(), "babyshark-site-"));
try {
  pip("wheel", "--no-deps", "--wheel-dir", "dist", "..");
  const [wheel] = readdirSync("dist");
  pip("install", "--no-deps", "--no-compile", "--target", packages, "-r", "requirements.txt", `dist/${wheel}`);
  cpSync("python", packages, { recursive: true, filter: (path) => basename(path) !== "__pycache__" });
  await packTheJudge(packages);
} finally {
  rmSync(packages, { recursive: true, force: true });
}
for (const file of COPIED) cpSync(`node_modules/${file}`, `dist/${basename(file)}`);

// With no input, Node's standard input is a file, as it is under the command.
const nodeNames = execFileSync(process.execPath, ["--no-warnings", "node-names.js"], { stdio: ["ignore", "pipe"] });
await build({
  entryPoints: { page: "src/page/index.ts", judge: "src/judge/worker.ts", node: "src/node/worker.ts" },
  outdir: "dist",
  bundle: true,
  minify: true,
  target: "es2022",
  platform: "browser",
  alias: { process: "./src/node/process-of-ports.cjs" },
  external: ["node:*", "ws", "fs/promises", "module"], // which Pyodide and tree-sitter import only under Node
  define: { NODE_NAMES: nodeNames.toString(), "import.meta.url": '"file:///"' },
});
