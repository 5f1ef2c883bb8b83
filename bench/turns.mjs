// What a turn costs once a match is going, beside floors and peers. It needs Linux, gcc, g++ and a quiet machine.
// Usage, after a build: node bench/turns.mjs [PART...], with parts from the list at the end of this file.
import { existsSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { NPM, node as runScript } from "../scripts/npm.mjs";
import { typescriptBots } from "./throughput/bots.mjs";
import { ARENA, here, medians, node, numbers, run, scratch, tournament } from "./throughput/measure.mjs";
import { has, round, row } from "./throughput/table.mjs";

function peer(name, ...args) {
  if (!existsSync(here("../peers/node_modules")))
    runScript(NPM, ["ci", "--prefix", here("../peers"), "--ignore-scripts", "--silent"]);
  return numbers(node(here(`../peers/${name}.cjs`), ...args))[0];
}

function cppBots() {
  if (!existsSync(join(scratch, "grader.cpp"))) {
    node(ARENA, "new", "boulders", "starter.cpp");
    for (const [name, move] of Object.entries({ two: "2", cycle: "1 << state.game % 3" })) {
      const source = `#include "boulders.h"\nvoid init() {}\nint play(const State& state) { return ${move}; }\n`;
      writeFileSync(join(scratch, `${name}.cpp`), source);
      run("g++", "-O2", `${name}.cpp`, "grader.cpp", "-o", name);
    }
  }
  return ["./two", "./cycle"];
}

function inProcess() {
  const bots = typescriptBots(8);
  const { ours, other } = medians({
    ours: () => tournament(bots, { rounds: 60 }).turnNs,
    other: () => peer("boardgame"),
  });
  const times = [`${round(ours)} ns a turn`, `${round(other / 1000)} µs`];
  row(
    "A TypeScript round robin, against boardgame.io",
    ...times,
    `${round(other / ours)}x the speed`,
    "1,000x",
  );
}

function definedGames() {
  const example = (name) => [name, here(`../../examples/${name}.ts`), {}];
  const nim = (stones) => [`nim with ${stones} stones`, here("nim.ts"), { stones }];
  const games = [...["four-in-a-row", "light-cycles", "briscola"].map(example), nim(21), nim(5000)];
  for (const [name, file, settings] of games) {
    const [whole, bare] = numbers(node(here("defined-game.mjs"), file, scratch, JSON.stringify(settings)));
    const times = [`${round(whole)} ns a turn`, `${round(bare)} ns`];
    row(`${name}, against a bare loop`, ...times, `${round(whole / bare)}x the time`, "3x");
  }
}

function pipes() {
  const bots = cppBots();
  run("gcc", "-O2", here("driver.c"), "-o", "driver");
  run("g++", "-O2", here("../peers/agent.cpp"), "-o", "agent");
  const { driver, one, two, other } = medians({
    driver: () => numbers(run("./driver", 200_000, ...bots))[0] / 1000,
    one: () => tournament(bots, { rounds: 24 }).turnNs / 1000,
    two: () => tournament(bots, { rounds: 24, jobs: 2 }).turnNs / 1000,
    other: () => peer("dimensions", join(scratch, "agent")) / 1000,
  });
  row(
    "Two C++ bots, against a C driver",
    `${round(one)} µs a turn`,
    `${round(driver)} µs`,
    `${round(one / driver)}x the time`,
    "under 2x",
  );
  row("The same, against dimensions-ai", "", `${round(other)} µs`, `${round(other / one)}x the speed`, "10x");
  row(
    "The same on 2 jobs, against 1",
    `${round(two)} µs a turn`,
    "",
    `${round(one / two)}x the speed`,
    "1.7x",
  );
}

/** Builds a bot that steps the C++ kit's Position, and gives the function that runs it. */
function kitStep([size, botlets, rollouts]) {
  node(ARENA, "new", "toonsplat", "kit/bot.cpp");
  run("g++", "-O2", "-Ikit", here("kit-step.cpp"), "kit/grader.cpp", "-o", "kit-step");
  writeFileSync(
    join(scratch, "start.txt"),
    `arena 1 toonsplat\nstart 1 0 ${size} ${botlets} 20 rollouts=${rollouts}\n`,
  );
  // What a bot prints goes to standard error, after the kit's own lines.
  return () =>
    numbers({ stdout: run("sh", "-c", "./kit-step < start.txt").stderr.trim().split("\n").at(-1) });
}

function forwardModel() {
  run("g++", "-O2", here("step.cpp"), "-o", "step");
  const work = [10, 8, 200_000];
  const [ours, theirs] = [
    () => numbers(node(here("step.mjs"), ...work)),
    () => numbers(run("./step", ...work)),
  ];
  const [, checksum, bytes] = ours();
  if (checksum !== theirs()[1]) throw new Error("the two forward models disagree");
  const kit = kitStep(work);
  if (checksum !== kit()[1]) throw new Error("the C++ kit's forward model disagrees");
  const { typescript, cpp, cppKit } = medians(
    { typescript: () => ours()[0], cpp: () => theirs()[0], cppKit: () => kit()[0] },
    5,
  );
  row(
    "Forward model, against C++",
    `${round(typescript)} ns and ${bytes.toFixed(3)} bytes a step`,
    `${round(cpp)} ns`,
    `${round(typescript / cpp)}x the time`,
    "under 3x",
  );
  row(
    "The C++ kit's forward model, against the same",
    `${round(cppKit)} ns a step`,
    `${round(cpp)} ns`,
    `${round(cppKit / cpp)}x the time`,
    "under 1.2x",
  );
}

function sandbox() {
  if (!has("bwrap")) return row("The sandbox", "not measured: install bubblewrap", "", "", "");
  for (const [language, bots, rounds] of [
    ["C++", cppBots(), 100],
    ["TypeScript", typescriptBots(2), 30],
  ]) {
    const perMatch = (isolation) => () => tournament(bots, { games: 1, rounds, isolation }).matchMs;
    const perTurn = (isolation) => () =>
      tournament(bots, { games: 200_000, rounds: 1, isolation }).turnNs / 1000;
    const match = medians({ boxed: perMatch("sandbox"), open: perMatch("process") });
    const turn = medians({ boxed: perTurn("sandbox"), open: perTurn("process") }, 5);
    row(
      `A ${language} match in the sandbox, against \`process\``,
      `${round(match.boxed)} ms`,
      `${round(match.open)} ms`,
      `${round(match.boxed - match.open)} ms more`,
      "under 30 ms",
    );
    row(
      `A ${language} turn in the sandbox, against \`process\``,
      `${round(turn.boxed)} µs`,
      `${round(turn.open)} µs`,
      `${round(turn.boxed / turn.open)}x the time`,
      "under 1.1x",
    );
  }
}

const PARTS = { inProcess, definedGames, pipes, forwardModel, sandbox };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = chosen.find((name) => !Object.hasOwn(PARTS, name));
if (unknown)
  throw new Error(`There is no part "${unknown}". The parts are: ${Object.keys(PARTS).join(", ")}.`);

console.log(`${cpus().length} cores of ${cpus()[0].model.trim()}, Node ${process.versions.node}\n`);
row("Work", "Arena", "Floor or peer", "Ratio", "Target");
row(...new Array(5).fill("---"));
for (const name of chosen) await PARTS[name]();
