// Node's `console`, over Node's own formatter.
import { withStandIns } from "./lacks";
import { ports } from "./ports";

type Write = (text: string) => void;

function format(values: unknown[]): string {
  const [only] = values;
  // An answer is a lone number or string, which is not worth loading the formatter for.
  const isPlain =
    values.length === 1 && (typeof only === "string" || (typeof only === "number" && !Object.is(only, -0)));
  return isPlain ? String(only) : ports.inspect().format(...values);
}

/** Returns the rows in plain columns. Node also draws lines between them, which no verdict depends on. */
function table(rows: unknown): string {
  if (typeof rows !== "object" || rows === null) return format([rows]);
  const cellsOf = (row: unknown) => (typeof row === "object" && row !== null ? Object.values(row) : [row]);
  const lines = Object.entries(rows).map(([index, row]) => [index, ...cellsOf(row).map((cell) => format([cell]))]);
  return ["(index)", ...lines.map((cells) => cells.join("\t"))].join("\n");
}

export function createConsole(stdout: Write, stderr: Write) {
  const log = (...values: unknown[]) => stdout(`${format(values)}\n`);
  const error = (...values: unknown[]) => stderr(`${format(values)}\n`);
  const startTimes = new Map<string, number>();
  const timeLog = (label = "default") => {
    const started = startTimes.get(label);
    if (started !== undefined) log(`${label}: ${(performance.now() - started).toFixed(3)}ms`);
  };
  const console = {
    log,
    info: log,
    debug: log,
    error,
    warn: error,
    dir: (value: unknown, options?: object) => log(ports.inspect().inspect(value, options)),
    table: (rows: unknown) => log(table(rows)),
    assert: (condition: unknown, ...values: unknown[]) => void (condition || error("Assertion failed", ...values)),
    time: (label = "default") => void startTimes.set(label, performance.now()),
    timeLog,
    timeEnd: timeLog,
    clear() {}, // it clears only a terminal
  };
  return withStandIns(console, "console");
}
