// Prints, as JSON, the names that this Node offers a program. With them the page can tell a learner's misspelling,
// which is a crash, from a part of Node that the page lacks.
import { builtinModules, createRequire } from "node:module";
import { createInterface } from "node:readline";
import { PassThrough } from "node:stream";

const require = createRequire(import.meta.url);
const ROOT_PROTOTYPES = [null, Object.prototype, Function.prototype];

/** @param {Record<string, unknown>} object */
function namesIn(object) {
  const names = new Set();
  for (let holder = object; !ROOT_PROTOTYPES.includes(holder); holder = Object.getPrototypeOf(holder)) {
    for (const name of Object.getOwnPropertyNames(holder)) names.add(name);
  }
  const offered = [...names].filter((name) => !name.startsWith("_") && isSet(object, name));
  return {
    functions: offered.filter((name) => typeof object[name] === "function"),
    values: offered.filter((name) => typeof object[name] !== "function"),
  };
}

/**
 * @param {Record<string, unknown>} object
 * @param {string} name
 */
function isSet(object, name) {
  try {
    return name === "undefined" || object[name] !== undefined;
  } catch {
    return false; // such as a function's `caller`
  }
}

/** @param {Record<string, object>} objects */
function namesInAll(objects) {
  return Object.fromEntries(Object.entries(objects).map(([name, object]) => [name, namesIn(Object(object))]));
}

const publicModules = builtinModules.filter((name) => !/^_|^node:/.test(name));
console.log(
  JSON.stringify({
    modules: namesInAll(Object.fromEntries(publicModules.map((name) => [name, require(name)]))),
    objects: namesInAll({
      globalThis,
      Buffer,
      "Buffer.prototype": Buffer.alloc(0),
      "process.stdin": process.stdin,
      "process.stdout": process.stdout,
      "readline.Interface": createInterface(new PassThrough()),
    }),
  }),
);
