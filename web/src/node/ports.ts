// npm's ports of Node's own modules. Each is loaded when it is first asked for, since most runs need none.
// biome-ignore-all lint/style/useNodejsImportProtocol: these are the ports, and not Node's modules

export const ports = {
  assert: () => require("assert/"),
  buffer: () => require("buffer/"),
  events: () => require("events/"),
  inspect: () => require("node-inspect-extracted"),
  path: () => require("path-browserify"),
  stream: () => require("readable-stream"),
  string_decoder: () => require("string_decoder/"),
  util: () => require("util/"),
};
