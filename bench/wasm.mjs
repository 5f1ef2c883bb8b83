// Compares `--isolation wasm` with bubblewrap, through the command. Usage: node bench/wasm.mjs [light] [computing] [ts] [py] [cpp]
//
// It needs Linux, GNU time, bubblewrap, Python, g++ and `arena add cpp`.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { WALKERS } from "./throughput/bots.mjs";
import { arena, medians, playTournament, scratch, write } from "./throughput/measure.mjs";
import { round, row } from "./throughput/table.mjs";
import { COMPUTING_BOTS } from "./wasm/computing-bots.mjs";

/** `searches` makes a match of about a second as WebAssembly. */
const LANGUAGES = {
  ts: { title: "TypeScript", target: 5, searches: 15 },
  py: { title: "Python", target: 1.5, searches: 25 },
  cpp: { title: "C++", target: 3, searches: 4000 },
};
/** An order on every tick makes a queue grow all through the match, and each view holds all of it. */
const HABITS = { "When the botlet is idle": true, "On every tick": false };
/** Matches in a short tournament and a long one. The quicker level needs more of them for a steady figure. */
const LENGTHS = { sandbox: [10, 70], wasm: [40, 240] };

function chosen(names) {
  const named = names.filter((name) => process.argv.includes(name));
  return named.length > 0 ? named : names;
}

/** The time that each further match adds to a tournament on one job. */
function matchMs(bots, isolation) {
  const play = (rounds) =>
    playTournament("toonsplat", bots, "out", "--rounds", rounds, "--jobs", 1, "--isolation", isolation).ms;
  const [few, many] = LENGTHS[isolation];
  play(2);
  return (play(many) - play(few)) / (many - few);
}

function light() {
  row("Light bots", "Give an order", "A match under bubblewrap", "As WebAssembly", "Times as fast", "Target");
  row(...Array(6).fill("---"));
  for (const ending of chosen(Object.keys(LANGUAGES))) {
    const { title, target } = LANGUAGES[ending];
    for (const [habit, onlyIfIdle] of Object.entries(HABITS)) {
      const bots = [0, 1].map((botlet) =>
        write(`walker${botlet}.${ending}`, WALKERS[ending](botlet, onlyIfIdle)),
      );
      const { native, wasm } = medians({
        native: () => matchMs(bots, "sandbox"),
        wasm: () => matchMs(bots, "wasm"),
      });
      row(title, habit, `${round(native)} ms`, `${round(wasm)} ms`, round(native / wasm), target);
    }
  }
}

/** One match: how long the command took, and what the bot's clock read at its end. */
function playOne(bot, isolation) {
  const flags = ["--set", "games=20,practice=true", "--time", "100", "--replay", "replay.json"];
  const { ms } = arena("match", "boulders", bot, "constant", "--isolation", isolation, ...flags);
  const [{ fault, clock }] = JSON.parse(readFileSync(join(scratch, "replay.json"), "utf8")).players;
  if (fault) throw new Error(`${bot} forfeited: ${fault.message}`);
  return { ms, clockMs: clock.usedMs };
}

function computing() {
  row("A bot that computes", "Its clock under bubblewrap", "As WebAssembly", "It pays", "Real time taken");
  row(...Array(5).fill("---"));
  for (const ending of chosen(Object.keys(LANGUAGES))) {
    const { title, searches } = LANGUAGES[ending];
    const [idle, busy] = [0, searches].map((count) =>
      write(`bot${count}.${ending}`, COMPUTING_BOTS[ending](count)),
    );
    const { clockMs } = playOne(busy, "wasm");
    const { native, idleMs, busyMs } = medians({
      native: () => playOne(busy, "sandbox").clockMs,
      idleMs: () => playOne(idle, "wasm").ms,
      busyMs: () => playOne(busy, "wasm").ms,
    });
    const times = [native, clockMs, busyMs - idleMs].map((ms) => `${round(ms)} ms`);
    row(title, times[0], times[1], `${round(clockMs / native)}x`, times[2]);
  }
}

const PARTS = { light, computing };
for (const name of chosen(Object.keys(PARTS))) {
  PARTS[name]();
  console.log();
}
