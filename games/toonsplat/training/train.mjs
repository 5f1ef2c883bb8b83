// Compiles the trainer and runs it. It needs g++ 12 or later, and a processor with AVX2. README.md has more.
//
//   node games/toonsplat/training/train.mjs champion --out FILE.ts    trains the champion's value network again
//   node games/toonsplat/training/train.mjs --help                    lists the options for a run of your own
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const beside = (path) => fileURLToPath(new URL(path, import.meta.url));

/** The recipe of the champion's value network. It has no `out`: the trainer writes only where it is told to. */
const CHAMPION = {
  learn: "value",
  from: beside("../bots/network/trained-policy.ts"),
  matches: 4000,
  batch: 2,
  opponents: "self",
  rate: "0.003:0.0001",
  temperature: 1,
  "trace-decay": 0.55,
  forecast: 0.002,
  seed: 1,
};

// The compiler may neither reorder nor fuse arithmetic, which would make the weights depend on its choices.
const COMPILER_FLAGS =
  "-std=c++17 -O3 -march=native -ffp-contract=off -fno-math-errno -fno-trapping-math -fno-strict-aliasing";

/** Runs a program on this terminal, and returns its exit code. */
function run(program, args) {
  const { status, error } = spawnSync(program, args, { stdio: "inherit" });
  if (error) console.error(`train: cannot run ${program}: ${error.message}`);
  return status ?? 1;
}

const given = process.argv.slice(2);
const recipe = Object.entries(CHAMPION).flatMap(([name, value]) => [`--${name}`, String(value)]);
const folder = mkdtempSync(join(tmpdir(), "arena-training-"));
const trainer = join(folder, "train");
process.exitCode =
  run(process.env.CXX ?? "g++", [...COMPILER_FLAGS.split(" "), beside("train.cpp"), "-o", trainer]) ||
  run(trainer, given[0] === "champion" ? [...recipe, ...given.slice(1)] : given);
rmSync(folder, { recursive: true });
