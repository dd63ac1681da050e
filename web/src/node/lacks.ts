// Stands in for each part of Node that the page does not have, so that using it ends the run with its name.
import type { Lack } from "./job";

type Names = { functions: string[]; values: string[] };

/** What node-names.js printed when the site was built. */
declare const NODE_NAMES: { modules: Record<string, Names>; objects: Record<string, Names> };

const { modules, objects } = NODE_NAMES;
const { defineProperty, getOwnPropertyNames, getPrototypeOf } = Object;

let endRun: (lack: Lack) => never;

export function onLack(listener: (lack: Lack) => never) {
  endRun = listener;
}

export function lacks(kind: Lack["kind"], name: string): never {
  return endRun({ kind, name });
}

export function isNodeModule(name: string): boolean {
  return Object.hasOwn(modules, name);
}

/** A missing function counts only when it is called, since editors add imports that nothing uses. */
export function withStandIns<Port extends object>(port: Port, nodeName: string): Port {
  const { functions, values } = modules[nodeName] ?? objects[nodeName];
  const prefix = nodeName === "globalThis" ? "" : `${nodeName}.`;
  for (const name of functions.filter((name) => !(name in port))) {
    function standIn() {
      lacks("function", prefix + name);
    }
    defineProperty(port, name, { value: standIn, configurable: true, writable: true });
  }
  for (const name of values.filter((name) => !(name in port))) {
    defineProperty(port, name, {
      configurable: true,
      get: () => lacks("function", prefix + name),
      set: (value) => defineProperty(port, name, { value, writable: true }),
    });
  }
  return port;
}

/**
 * Leaves the worker with Node's global names and no others: a learner's undeclared `location` or `name` must be a
 * plain variable. This is for likeness only. What keeps a program in is the sandbox.
 */
export function takeNodeGlobals(unusable: string[]) {
  const { functions, values } = objects.globalThis;
  const kept = new Set([...functions, ...values].filter((name) => !unusable.includes(name)));
  for (let holder = globalThis; holder !== Object.prototype; holder = getPrototypeOf(holder)) {
    for (const name of getOwnPropertyNames(holder)) {
      if (!kept.has(name)) Reflect.deleteProperty(holder, name);
    }
  }
  withStandIns(globalThis, "globalThis");
}
