// This script is loaded before a traced JavaScript program, and logs what the program does.
//
// The program has been given probes: numbered calls of `value` around its expressions, and of `loop` in its loops. For
// an experiment, a probe can also hand the program another value. tracing/recording.py describes the two files.
{
  const { closeSync, openSync, readFileSync, writeSync } = require("fs");
  const NO_NUMBER = -1e9; // in place of an item that is no number
  const MOST_ITEMS = 8; // a longer array is a queue or a row of the board, and not a cell's coordinates
  const OVERWRITE_FIELDS = 4; // the probe, which of its numbers, at which firing (0 for all), and the new number

  const options = readFileSync("trace-options", "utf8").split(" ").map(Number);
  const [probeCount, mostIterations, mostEvents, mostPerProbe, resetProbe, edit, ...overwrites] = options;
  const file = openSync("events", "w");
  const timesFired = Array(probeCount).fill(0);
  const loggedSinceReset = Array(probeCount).fill(0);
  let lines = [];
  let eventsLeft = mostEvents;
  let iterations = 0;
  let nextReport = 256; // it doubles, so that a few reports show which loop keeps running in a hang

  const isNumber = (thing) => Number.isSafeInteger(thing) || typeof thing === "boolean";

  /** Returns [holder, key] for each item of a short array or a small object, and of those inside it. */
  function placesIn(thing, depth = 2) {
    if (!thing || typeof thing !== "object" || thing.length > MOST_ITEMS) return [];
    const keys = Object.keys(thing);
    if (keys.length > MOST_ITEMS) return [];
    const places = keys.flatMap((key) => {
      const inner = depth > 1 ? placesIn(thing[key], 1) : [];
      return inner.length ? inner : [[thing, key]];
    });
    return places.slice(0, MOST_ITEMS);
  }

  function numbersIn(thing) {
    if (isNumber(thing)) return [Number(thing)];
    const numbers = placesIn(thing).map(([holder, key]) => (isNumber(holder[key]) ? Number(holder[key]) : NO_NUMBER));
    if (numbers.length === 1) numbers.push(NO_NUMBER); // so that an array of one number is not taken for that number
    return numbers;
  }

  function overwritten(probe, thing) {
    for (let at = 0; at < overwrites.length; at += OVERWRITE_FIELDS) {
      if (overwrites[at] !== probe) continue;
      const [, index, firing, number] = overwrites.slice(at, at + OVERWRITE_FIELDS);
      if (firing && firing !== timesFired[probe]) continue;
      const [holder, key] = placesIn(thing)[index] ?? [];
      if (holder) holder[key] = number;
      else thing = number;
    }
    return thing;
  }

  function value(probe, thing) {
    timesFired[probe]++;
    thing = overwritten(probe, thing);
    if (probe === resetProbe) loggedSinceReset.fill(0);
    if (eventsLeft && loggedSinceReset[probe] < mostPerProbe) {
      loggedSinceReset[probe]++;
      eventsLeft--;
      lines.push(eventsLeft ? [probe, ...numbersIn(thing)].join(" ") : "full");
    }
    return thing;
  }

  function loop(probe) {
    value(probe);
    if (++iterations === nextReport) {
      nextReport *= 2;
      report();
    }
    if (iterations >= mostIterations) {
      lines.push("cut");
      process.exit(1);
    }
  }

  function report() {
    writeSync(file, [...lines, `counts ${timesFired.join(" ")}`, ""].join("\n"));
    lines = [];
  }

  process.on("exit", () => {
    report();
    closeSync(file);
  });
  globalThis.bs_trace = { value, loop, edit: () => edit };
}
