// Submissions read /dev/stdin, often only when the platform says "linux". Windows has neither.
const fs = require("fs");
const { readFileSync } = fs;
fs.readFileSync = (path, ...rest) => readFileSync(/^\.?\/?dev\/stdin$/.test(path) ? 0 : path, ...rest);
require("module").syncBuiltinESMExports();
if (process.platform !== "linux") {
  // Node opens these on first use, in a way that depends on the platform.
  void [process.stdout, process.stderr];
  Object.defineProperty(process, "platform", { value: "linux" });
}
