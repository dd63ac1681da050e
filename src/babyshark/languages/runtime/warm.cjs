// Runs a CommonJS program on many inputs in one Node, each time in a new context with its own copies of the modules.
// Each line on standard input asks for a run, whose streams are the files ../stdin, ../stdout and ../stderr.
// The reply is its exit code. To end without a reply leaves that run to a fresh process.
const { Console } = require("console");
const { EventEmitter } = require("events");
const fs = require("fs");
const { Readable, Writable } = require("stream");
const vm = require("vm");

const SUPPORTED_MODULES = /^(node:)?(fs|readline|path|os|util|module)$/;
const CALLS_WITH_A_DESCRIPTOR = ["readFileSync", "readSync", "writeSync", "writeFileSync"];
const TURNS_TO_SETTLE = 3; // of the event loop, in which the input's events all come

// The tracer is a parameter, since a context's globals are slow to read.
const PARAMETERS = "exports, require, module, __filename, __dirname, bs_trace";
const scripts = process.argv.slice(2).map((filename) => {
  const code = fs.readFileSync(filename, "utf8").replace(/^#!.*/, "");
  return new vm.Script(`(function (${PARAMETERS}) {${code}\n})`, { filename });
});

const leaveToAFreshProcess = () => process.reallyExit(0);

/** Thrown to unwind a program that calls `process.exit`. */
class Exit {}

class Run {
  exitCode = undefined;
  files = [fs.openSync("../stdin", "r"), fs.openSync("../stdout", "a"), fs.openSync("../stderr", "a")];

  async toItsEnd() {
    const ownProcess = this.createProcess();
    const context = vm.createContext({
      console: new Console(ownProcess.stdout, ownProcess.stderr),
      process: ownProcess,
      Buffer,
      setTimeout: leaveToAFreshProcess,
      setImmediate: leaveToAFreshProcess,
    });
    process.removeAllListeners("uncaughtException").on("uncaughtException", (error) => this.crash(error));
    try {
      this.start(context);
    } catch (error) {
      this.crash(error);
    }
    for (let turn = 0; turn < TURNS_TO_SETTLE; turn++) await new Promise(setImmediate);
    this.end(ownProcess.exitCode);
    ownProcess.emit("exit", this.exitCode);
    for (const file of this.files) fs.closeSync(file);
    return this.exitCode;
  }

  start(context) {
    const module = { exports: {} };
    const ownRequire = Object.assign(this.createRequire(), { main: module });
    vm.runInContext("globalThis.global = globalThis", context);
    for (const script of scripts) {
      script.runInContext(context)(module.exports, ownRequire, module, "judged.js", __dirname, context.bs_trace);
    }
  }

  createProcess() {
    const [input] = this.files;
    const stdin = new Readable({
      read() {
        this.push(fs.readFileSync(input));
        this.push(null);
      },
    });
    return Object.assign(new EventEmitter(), {
      stdin: Object.assign(stdin, { fd: 0 }),
      stdout: this.createOutput(1),
      stderr: this.createOutput(2),
      platform: "linux",
      env: { ...process.env },
      argv: ["node", "judged.js"],
      exit: (code) => {
        this.end(code);
        throw new Exit();
      },
    });
  }

  createOutput(descriptor) {
    return new Writable({
      write: (data, _encoding, done) => {
        this.write(descriptor, data);
        done();
      },
    });
  }

  /** In its `fs`, the descriptors 0, 1 and 2 are this run's files. */
  createRequire() {
    const modules = { fs: { ...fs } };
    for (const name of CALLS_WITH_A_DESCRIPTOR) {
      modules.fs[name] = (file, ...rest) => fs[name](this.files[file] ?? file, ...rest);
    }
    return (name) => {
      if (!SUPPORTED_MODULES.test(name)) leaveToAFreshProcess();
      const plainName = name.replace("node:", "");
      modules[plainName] ??= { ...require(name) };
      return modules[plainName];
    };
  }

  write(descriptor, data) {
    if (this.exitCode === undefined) fs.writeSync(this.files[descriptor], data);
  }

  crash(error) {
    if (!(error instanceof Exit)) this.write(2, `${error?.stack ?? error}\n`);
    this.end(1);
  }

  end(code) {
    this.exitCode ??= code ? 1 : 0;
  }
}

async function serve() {
  fs.writeSync(1, "ready\n");
  while (fs.readSync(0, Buffer.alloc(1))) fs.writeSync(1, `${await new Run().toItsEnd()}\n`);
}

serve();
