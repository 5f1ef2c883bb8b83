// The table of docs/performance.md.
import { readFileSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { here } from "./measure.mjs";
import { round } from "./table.mjs";

const PAGE = here("../../docs/performance.md");
const [START, END] = ["<!-- npm run bench writes from here -->", "<!-- to here -->"];

const line = (...cells) => `| ${cells.join(" | ")} |`;
const time = (ms) => (ms < 999.5 ? `${round(ms)} ms` : `${round(ms / 1000)} s`);

export const HEADING = [
  line("Row", "Wait", "Size", "Time", "Memory", "Growth", "Floor", "Ratio", "The floor is"),
  line(...new Array(9).fill("---")),
];

/** How many times the usual size's time and memory the larger size takes. */
const growth = (usual, large) =>
  ["ms", "peakMb"].map((name) => `${(large[name] / usual[name]).toFixed(1)}x`).join(", ");

/** A line for each size. A target is for the size that `targetSize` names, or else for the first. */
export function linesOf({ name, title, floor, target, targetSize, grows = true }, figures) {
  return figures.map(({ size, ms, floorMs, peakMb }, index) => {
    const hasTarget = target && (targetSize ? size === targetSize : index === 0);
    const verdict = hasTarget ? ` (target ${round(target)}x${ms / floorMs > target ? ", missed" : ""})` : "";
    const grown = grows && index > 0 ? growth(figures[0], figures[index]) : "";
    const cells = [
      size,
      time(ms),
      `${Math.round(peakMb)} MB`,
      grown,
      time(floorMs),
      `${round(ms / floorMs)}x${verdict}`,
    ];
    return index === 0 ? line(`\`${name}\``, title, ...cells, floor) : line("", "", ...cells, "");
  });
}

/** Rows that were not measured stay as the page has them. */
export function writeTable(names, measured) {
  const [before, table, after] = readFileSync(PAGE, "utf8").split(new RegExp(`${START}|${END}`));
  const kept = table.trim().split(/\n(?=\| `)/);
  const lines = names.flatMap(
    (name) => measured.get(name) ?? kept.filter((row) => row.startsWith(`| \`${name}\``)),
  );
  const machine = `These are from ${cpus().length} cores (${cpus()[0].model.trim()}), with Linux and Node ${process.versions.node}.`;
  writeFileSync(PAGE, [before + START, "", machine, "", ...HEADING, ...lines, "", END + after].join("\n"));
}
