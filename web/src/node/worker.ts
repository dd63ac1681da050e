// A worker that runs one JavaScript program, as Node would. Its first message is the program, and each later one a job.
import { Buffer } from "buffer";
import { ScriptNames } from "./errors";
import { isMarker } from "./event-loop";
import type { Job, Script } from "./job";
import { takeNodeGlobals, withStandIns } from "./lacks";
import { type Loaded, NodeRun } from "./run";

declare function importScripts(address: string): void;

// The sandbox has no network, so these could only fail in a way that looks like the learner's fault.
const UNUSABLE_GLOBALS = ["fetch", "WebSocket", "EventSource", "navigator"];

const reply = postMessage.bind(globalThis);
const names = new ScriptNames();
let scripts: Loaded[] | undefined;
let globalsBefore: PropertyDescriptorMap;
let current: NodeRun | undefined;

function load(script: Script): Loaded {
  const address = URL.createObjectURL(
    new Blob([`globalThis.loadedScript = ${script.code}`], { type: "text/javascript" }),
  );
  names.set(address, script.name);
  importScripts(address);
  return { ...script, start: Reflect.get(globalThis, "loadedScript") };
}

function becomeNode() {
  withStandIns(Buffer, "Buffer");
  withStandIns(Buffer.prototype, "Buffer.prototype");
  Object.assign(globalThis, { global: globalThis, Buffer, process: undefined, setImmediate: 0, clearImmediate: 0 });
  takeNodeGlobals(UNUSABLE_GLOBALS);
  globalsBefore = Object.getOwnPropertyDescriptors(globalThis);
}

/** A program that declares no variable leaves it behind as a global one. */
function forgetItsGlobals() {
  for (const name of Object.keys(globalThis)) {
    if (name in globalsBefore) Object.defineProperty(globalThis, name, globalsBefore[name]);
    else Reflect.deleteProperty(globalThis, name);
  }
}

addEventListener("message", async ({ data }: MessageEvent<Script[] | Job>) => {
  if (Array.isArray(data)) {
    scripts = data.map(load);
    becomeNode();
    return reply("ready");
  }
  current = new NodeRun(scripts ?? [], names, data);
  const run = await current.toItsEnd();
  current = undefined;
  forgetItsGlobals();
  reply(run);
});

addEventListener("error", (event) => {
  if (!current) return;
  event.preventDefault();
  current.onUncaught(event.error, event);
});

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  if (isMarker(event.reason)) event.reason.onReported();
  else if (current) current.onUncaught(event.reason);
  else reportError(event.reason);
});
