// Writes down what a watched JavaScript program does, as observe/recording.py describes.
{
  const { closeSync, openSync, readFileSync, writeSync } = require("fs");
  const NOTHING = -1e9; // in place of a part that is no number
  let [probes, mostTurns, mostEvents, cap, tick, focus, ...overwrites] = readFileSync("watching", "utf8").split(" ").map(Number);
  const file = openSync("events", "w"), counts = Array(probes).fill(0), written = Array(probes).fill(0);
  let lines = [], turns = 0, nextReport = 256;

  const isNumber = (thing) => Number.isSafeInteger(thing) || typeof thing === "boolean";
  /** Where its numbers are: [holder, key] for each. */
  function places(thing, depth = 2) {
    const keys = thing && typeof thing === "object" && !(thing.length > 8) ? Object.keys(thing) : [];
    const inside = (key) => (depth > 1 && places(thing[key], 1).length ? places(thing[key], 1) : [[thing, key]]);
    return keys.length > 8 ? [] : keys.flatMap(inside).slice(0, 8);
  }
  function numbers(thing) {
    const found = places(thing).map(([holder, key]) => (isNumber(holder[key]) ? +holder[key] : NOTHING));
    return isNumber(thing) ? [+thing] : found.length === 1 ? [...found, NOTHING] : found;
  }
  function report(...more) {
    writeSync(file, [...lines, `counts ${counts.join(" ")}`, ...more, ""].join("\n"));
    lines = [];
  }
  function value(probe, thing) {
    counts[probe]++;
    for (let at = 0; at < overwrites.length; at += 4) {
      if (overwrites[at] !== probe) continue;
      const [, part, nth, number] = overwrites.slice(at, at + 4);
      if (nth && nth !== counts[probe]) continue;
      const place = places(thing)[part];
      if (place) place[0][place[1]] = number;
      else thing = number;
    }
    if (probe === tick) written.fill(0);
    if (mostEvents && (written[probe] < cap || counts[tick] === focus)) {
      written[probe]++;
      lines.push(--mostEvents ? [probe, ...numbers(thing)].join(" ") : "full");
    }
    return thing;
  }
  function turn(probe) {
    value(probe);
    if (++turns === nextReport) {
      nextReport *= 2;
      report();
    }
    if (turns < mostTurns) return;
    lines.push("cut");
    process.exit(1);
  }
  process.on("exit", () => { report(); closeSync(file); });
  globalThis.bs_watch = { value, turn, edit: () => focus }; // in a copy that holds many edits, the one to make
}
