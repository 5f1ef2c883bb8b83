// The contest server under load, against its targets, with the sandbox on and every default. It fails if one is missed. It needs
// Linux, bubblewrap and Python. Usage, after a build: node bench/server.mjs [rush] [size] [school]
import { loadavg } from "node:os";
import { rush } from "./server/rush.mjs";
import { school } from "./server/school.mjs";
import { size } from "./server/size.mjs";

const BENCHMARKS = { rush, size, school };

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown)
  throw new Error(`There is no benchmark "${unknown}", only ${Object.keys(BENCHMARKS).join(", ")}.`);

const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

/** Prints a figure, and holds it to its limit if it has one. */
function report(what, figure, unit, limit) {
  const isMissed = limit !== undefined && !(figure <= limit);
  const withUnit = (number) => `${Number(number.toFixed(1)).toLocaleString("en")} ${unit}`.trim();
  row(what, withUnit(figure), limit === undefined ? "" : `${withUnit(limit)}${isMissed ? ", missed" : ""}`);
  if (isMissed) process.exitCode = 1;
}

console.log(`The load at the start is ${loadavg()[0].toFixed(1)}.\n`);
row("Work", "Figure", "At most");
row("---", "---", "---");
for (const name of names) await BENCHMARKS[name](report);
