// Counts false timeouts on a busy machine: short sandboxed matches of sound bots, on four times more jobs than cores.
// It needs Linux, bubblewrap, g++ and Python. Usage: node bench/busy-machine.mjs [MATCHES]
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { boulders } from "@arena/bots";
import { openSession } from "@arena/runner";
import { sdkBot } from "./throughput/strategies.mjs";

const count = Number(process.argv[2] ?? 20_000);
const jobs = 4 * availableParallelism();
// A hundredth of the usual bank, so that waits which a contest would not notice count here.
const time = "0.1+0.002";

const cpp = (start, turn) => `#include <ctime>
#include "boulders.h"
void burn(double seconds) { for (auto end = std::clock() + seconds * CLOCKS_PER_SEC; std::clock() < end;); }
void init() { burn(${start}); }
int play(const State& state) { burn(state.game == 5 ? ${turn} : 0); return 1 << state.game % 3; }
`;
const python = (start) => `import time
from boulders import Bot, run
while time.process_time() < ${start}: pass
class B(Bot):
    def play(self, view): return 2
run(B)
`;

/** The first whose `every` divides a match's number plays `quick.cpp` in it. Times are processor seconds. */
const BOTS = [
  { file: "starts-in-4s.cpp", every: 2000, source: cpp(4, 0) },
  { file: "starts-in-3s.py", every: 999, source: python(3) },
  { file: "quick.ts", every: 101, source: sdkBot("return 4;", 0) },
  { file: "uses-half-its-bank.cpp", every: 53, source: cpp(0, 0.05) },
  { file: "quick.py", every: 51, source: python(0) },
  { file: "quick.cpp", every: 1, source: cpp(0, 0) },
];

const cwd = mkdtempSync(join(tmpdir(), "arena-bench-"));
const session = await openSession({
  game: boulders,
  settings: { games: 10, practice: true },
  time,
  isolation: "sandbox",
  jobs,
  cwd,
});
try {
  for (const bot of BOTS) {
    writeFileSync(join(cwd, bot.file), bot.source);
    const verdict = await session.add(bot.file);
    if (!verdict.ok) throw new Error(verdict.reason);
    Object.assign(bot, {
      player: { name: bot.file, hash: verdict.hash, params: {} },
      matches: 0,
      forfeits: 0,
      late: 0,
    });
  }
  const botsOf = (id) => {
    const pair = [BOTS.find(({ every }) => id % every === 0), BOTS.at(-1)];
    return Math.floor(id / pair[0].every) % 2 ? pair.reverse() : pair;
  };
  const matches = Array.from({ length: count }, (_, id) => ({
    id,
    seed: `${id}`,
    players: botsOf(id).map(({ player }) => player),
    replay: "never",
  }));

  const startMs = performance.now();
  for await (const { id, faults, clocks } of session.play(matches)) {
    for (const [seat, bot] of botsOf(id).entries()) {
      bot.matches++;
      if (clocks[seat].startupMs > 10_000 || clocks[seat].usedMs > 120) bot.late++;
      if (!faults[seat]) continue;
      bot.forfeits++;
      console.error(`match ${id}, ${bot.file}: ${faults[seat].message}`);
      process.exitCode = 1;
    }
  }
  console.log(
    `${count} matches on ${jobs} jobs, at ${time}, in ${Math.round((performance.now() - startMs) / 1000)} s\n`,
  );
  console.log("| Bot | Seats played | Late by the wall clock | Forfeits |\n| --- | --- | --- | --- |");
  for (const { file, matches, late, forfeits } of BOTS)
    console.log(`| ${file} | ${matches} | ${late} | ${forfeits} |`);
} finally {
  await session.close();
  rmSync(cwd, { recursive: true });
}
