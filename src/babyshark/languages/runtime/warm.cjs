// Runs a CommonJS program on many inputs in one Node, each time in a new context with its own copies of the modules.
// Each line on standard input asks for a run, whose streams are the files ../stdin, ../stdout and ../stderr.
// The reply is its exit code. To end without a reply leaves that run to a fresh process.
const { Console } = require("console");
const { EventEmitter } = require("events");
const fs = require("fs");
const { Readable, Writable } = require("stream");
const vm = require("vm");

const scripts = process.argv.slice(2).map((filename) => {
  const code = fs.readFileSync(filename, "utf8").replace(/^#!.*/, "");
  return new vm.Script(`(function (exports, require, module, __filename, __dirname, bs_watch) {${code}\n})`, { filename });
});
const KNOWN_MODULES = /^(node:)?(fs|readline|path|os|util|module)$/;
const giveUp = () => process.reallyExit(0);
class Exit {}

async function run() {
  const files = ["stdin", "stdout", "stderr"].map((name, number) => fs.openSync(`../${name}`, number ? "a" : "r"));
  let exitCode;
  const mapped = (use) => (file, ...rest) => use(files[file] ?? file, ...rest);
  const write = (number, data) => exitCode === undefined && fs.writeSync(files[number], data);
  const [stdout, stderr] = [1, 2].map((number) => new Writable({ write: (data, _, done) => done(void write(number, data)) }));
  const stdin = Object.assign(new Readable({ read() { this.push(fs.readFileSync(files[0])); this.push(null); } }), { fd: 0 });
  const end = (code) => (exitCode ??= Number(Boolean(code)));
  const exit = (code) => { end(code); throw new Exit(); };
  const own = Object.assign(new EventEmitter(), { stdin, stdout, stderr, exit, platform: "linux", env: { ...process.env }, argv: ["node", "judged.js"] });
  const modules = { fs: { ...fs, ...Object.fromEntries(["readFileSync", "readSync", "writeSync", "writeFileSync"].map((name) => [name, mapped(fs[name])])) } };
  const load = (name) => (KNOWN_MODULES.test(name) ? (modules[name.replace("node:", "")] ??= { ...require(name) }) : giveUp());
  const context = vm.createContext({ console: new Console(stdout, stderr), process: own, Buffer, setTimeout: giveUp, setImmediate: giveUp });
  const crash = (error) => { if (!(error instanceof Exit)) write(2, `${error?.stack ?? error}\n`); end(1); };
  process.removeAllListeners("uncaughtException").on("uncaughtException", crash);
  try {
    load.main = { exports: {} };
    vm.runInContext("globalThis.global = globalThis", context);
    // The probes are handed in, since a context's globals are slow to read.
    for (const script of scripts) script.runInContext(context)(load.main.exports, load, load.main, "judged.js", __dirname, context.bs_watch);
  } catch (error) {
    crash(error);
  }
  for (let turn = 0; turn < 3; turn++) await new Promise(setImmediate);
  own.emit("exit", end(own.exitCode));
  files.forEach((file) => fs.closeSync(file));
  return exitCode;
}

(async () => {
  fs.writeSync(1, "ready\n");
  while (fs.readSync(0, Buffer.alloc(1))) fs.writeSync(1, `${await run()}\n`);
})();
