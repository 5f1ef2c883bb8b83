import { compileFunction } from "node:vm";
import { playMatch, Random } from "@arena/bot-sdk";
import { header, row } from "./measure";

function cpuMicroseconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

/** The median, and the range. */
function formatSpread(values: number[]): string {
  const sorted = values.toSorted((a, b) => a - b).map((value) => value.toFixed(1));
  return `${sorted[sorted.length >> 1]} (${sorted[0]} to ${sorted.at(-1)})`;
}

/** Times each bot against a random script, with its module evaluated afresh for each match as the runner does. */
export function printSpeed(bundleBot: (name: string) => string, lengths: number[]): void {
  const random = new Random(1);
  const script = Array.from({ length: 25_000 }, () => random.pick([1, 2, 4]));
  header("Bot", "First start, ms", ...lengths.map((games) => `µs a game, ${games} games`));
  for (const name of ["random", "equilibrium", "champion"]) {
    const code = bundleBot(name);
    let evaluate: (module: object) => void;
    const play = (games: number) => {
      const module = { exports: { default: undefined as never } };
      evaluate(module);
      const moves = games === 1 ? [1] : script.slice(0, games);
      playMatch(module.exports.default, moves, { settings: { games, practice: true } });
    };
    const start = cpuMicroseconds(() => {
      evaluate = compileFunction(code, ["module"]) as typeof evaluate;
      play(1);
    });
    // The engine compiles the bot several times over in its first matches, mostly on other threads.
    for (let match = 0; match < 15; match++) play(5000);
    // The lengths take turns, so that a busy spell of the machine slows them all alike.
    const rounds = Array.from({ length: 7 }, () =>
      lengths.map((games) => cpuMicroseconds(() => play(games)) / games),
    );
    const perGame = lengths.map((_, column) => formatSpread(rounds.map((round) => round[column])));
    row(`\`${name}\``, (start / 1000).toFixed(1), ...perGame);
  }
}
