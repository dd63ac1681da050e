// What the ports get when they ask for `process`. They are loaded once, and each run has a process of its own.
module.exports = new Proxy({}, { get: (_, name) => Reflect.get(globalThis.process, name) });
