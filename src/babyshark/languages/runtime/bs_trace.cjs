// Writes down what a traced JavaScript program does, as tracing/recording.py describes.
{
  const { closeSync, openSync, readFileSync, writeSync } = require("fs");
  const NO_NUMBER = -1e9; // in place of an item that is no number
  const MOST_ITEMS = 8; // a longer array is a queue or a row, and no cell

  const options = readFileSync("trace-options", "utf8").split(" ").map(Number);
  const [probes, mostIterations, mostEvents, mostPerProbe, resetProbe, edit, ...overwrites] = options;
  const file = openSync("events", "w");
  const counts = Array(probes).fill(0);
  const written = Array(probes).fill(0);
  let lines = [];
  let eventsLeft = mostEvents;
  let iterations = 0;
  let nextReport = 256;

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
    for (let at = 0; at < overwrites.length; at += 4) {
      if (overwrites[at] !== probe) continue;
      const [, index, firing, number] = overwrites.slice(at, at + 4);
      if (firing && firing !== counts[probe]) continue;
      const [holder, key] = placesIn(thing)[index] ?? [];
      if (holder) holder[key] = number;
      else thing = number;
    }
    return thing;
  }

  function value(probe, thing) {
    counts[probe]++;
    thing = overwritten(probe, thing);
    if (probe === resetProbe) written.fill(0);
    if (eventsLeft && written[probe] < mostPerProbe) {
      written[probe]++;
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
    writeSync(file, [...lines, `counts ${counts.join(" ")}`, ""].join("\n"));
    lines = [];
  }

  process.on("exit", () => {
    report();
    closeSync(file);
  });
  globalThis.bs_trace = { value, loop, edit: () => edit };
}
