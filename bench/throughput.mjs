// Times what people wait for, each beside a floor, and writes the table into docs/performance.md.
//
//   npm run bench                       Every row. It needs a quiet machine with Linux, and the programs in bench/README.md.
//   npm run bench -- NAME...            Only prints these rows. With --write, it also replaces them in the page.
//   npm run bench -- --processor-time   For a busy machine: commands give their processor time. Nothing is written.
//   npm run bench -- --usual            Leaves out the larger sizes. Nothing is written.
import { parseArgs } from "node:util";
import { AUTHOR } from "./throughput/author.mjs";
import { CONTEST } from "./throughput/contest.mjs";
import { LEARNING } from "./throughput/learning.mjs";
import { clock } from "./throughput/measure.mjs";
import { ORGANISER } from "./throughput/organiser.mjs";
import { PAGES } from "./throughput/pages.mjs";
import { HEADING, linesOf, writeTable } from "./throughput/waits-table.mjs";

/**
 * Each has a `name`, a `title`, a `floor` in words, and perhaps a `target` for its ratio. `sizes` has a value for each
 * size's label: the usual one, and then ten times that unless `grows` is false. `measure` takes that value, and gives `ms`,
 * `floorMs` and `peakMb`.
 */
const WAITS = [...AUTHOR, ...ORGANISER, ...PAGES, ...CONTEST, ...LEARNING];

const { values: flags, positionals: chosen } = parseArgs({
  options: { write: { type: "boolean" }, usual: { type: "boolean" }, "processor-time": { type: "boolean" } },
  allowPositionals: true,
});
const names = WAITS.map(({ name }) => name);
const unknown = chosen.find((name) => !names.includes(name));
if (unknown) throw new Error(`There is no row "${unknown}". The rows are: ${names.join(", ")}.`);
clock.isProcessorTime = flags["processor-time"] ?? false;

console.log(HEADING.join("\n"));
const measured = new Map();
for (const wait of WAITS.filter(({ name }) => chosen.length === 0 || chosen.includes(name))) {
  try {
    const figures = [];
    for (const [size, value] of Object.entries(wait.sizes ?? { "": undefined }).slice(
      0,
      flags.usual ? 1 : undefined,
    ))
      figures.push({ size, ...(await wait.measure(value)) });
    measured.set(wait.name, linesOf(wait, figures));
    console.log(measured.get(wait.name).join("\n"));
  } catch (error) {
    // The other rows are still worth their minutes.
    console.error(`The row ${wait.name} failed:`, error);
    measured.set(wait.name, [`| \`${wait.name}\` | ${wait.title} | Not measured | | | | | | |`]);
    process.exitCode = 1;
  }
}
console.log(`\nThat took ${Math.round(process.uptime())} s.`);
if (!clock.isProcessorTime && !flags.usual && (flags.write || chosen.length === 0))
  writeTable(names, measured);
