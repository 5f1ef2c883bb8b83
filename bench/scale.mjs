// A round robin of 200 bots through the real command: is the main process's memory flat in rounds, and how long do
// the ratings take? Matches are short, so that the bookkeeping is what is measured.
// Usage, after a build: node bench/scale.mjs [BOTS] [ROUNDS]
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { eloRatings, findCycles, nashRatings, separation } from "@arena/ratings";

const [bots = 200, rounds = 11] = process.argv.slice(2).map(Number);
const arena = fileURLToPath(new URL("../apps/cli/bin/arena.cjs", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "arena-scale-"));

// The command runs inside this script, which then notes what that one process used, without its children.
const METER = `process.on("exit", () => require("node:fs").writeFileSync("usage.json", JSON.stringify(process.resourceUsage())));
require(${JSON.stringify(arena)});`;

/** Bots that lean toward one of the three positions, so that the field has cycles for Nash averaging to solve. */
function botSource(index) {
  const [favourite, lean] = [2 ** (index % 3), 0.1 + (0.5 * index) / bots];
  return `import { BouldersBot } from "@arena/bot-sdk";
export default class extends BouldersBot {
  play() { return this.random.chance(${lean}) ? ${favourite} : this.random.pick([1, 2, 4]); }
}`;
}

function measure(label, roundCount, out) {
  // In the sandbox that a folder gets by default, starting the bots would take nearly all the time.
  const fixed = "--isolation context --seed scale --set games=51,practice --json";
  const flags = ["--rounds", `${roundCount}`, "--out", out, ...fixed.split(" ")];
  const startMs = performance.now();
  const run = spawnSync(process.execPath, ["meter.cjs", "tournament", "boulders", "bots", ...flags], {
    cwd: folder,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (run.status !== 0) throw new Error(run.stderr);
  const seconds = (performance.now() - startMs) / 1000;
  const result = JSON.parse(run.stdout);
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(readFileSync(join(folder, "usage.json"), "utf8"));
  const cells = [
    label,
    result.matches.total.toLocaleString("en"),
    result.matches.played.toLocaleString("en"),
    `${Math.round(maxRSS / 1024)} MB`,
    `${((userCPUTime + systemCPUTime) / 1e6).toFixed(1)} s`,
    `${seconds.toFixed(1)} s`,
    `${Math.round(statSync(join(folder, out, "results.db")).size / 2 ** 20)} MB`,
  ];
  console.log(`| ${cells.join(" | ")} |`);
  return result;
}

try {
  writeFileSync(join(folder, "meter.cjs"), METER);
  mkdirSync(join(folder, "bots"));
  for (let index = 0; index < bots; index++)
    writeFileSync(join(folder, "bots", `b${index}.js`), botSource(index));

  console.log(`| ${bots} bots | Matches | Played | Peak memory | CPU time | Whole command | Database |`);
  console.log("| --- | --- | --- | --- | --- | --- | --- |");
  measure("2 rounds", 2, "short");
  const { standings, pairings } = measure(`${rounds} rounds`, rounds, "long");
  writeFileSync(join(folder, "bots", "b0.js"), botSource(1));
  measure("Again, with one bot edited", rounds, "long");

  const names = standings.map(({ name }) => name);
  const startMs = performance.now();
  for (const statistic of [eloRatings, nashRatings, findCycles, separation]) statistic(names, pairings);
  console.log(
    `\nElo, Nash averaging, cycles and separation: ${((performance.now() - startMs) / 1000).toFixed(2)} s`,
  );
} finally {
  rmSync(folder, { recursive: true, force: true });
}
