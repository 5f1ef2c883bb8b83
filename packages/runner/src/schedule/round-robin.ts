import type { FormatRules } from "./format";
import { rankBy, Scoreboard } from "./ranking";

export function* allPairs(names: readonly string[]): Generator<[string, string]> {
  for (const [index, a] of names.entries()) for (const b of names.slice(index + 1)) yield [a, b];
}

/** Every bot meets every other. */
export const roundRobin = {
  next: ({ names, stages }) => (stages.length > 0 ? null : { name: "round robin", pairs: allPairs(names) }),
  meetings: (bots) => (bots * (bots - 1)) / 2,
  rank({ names, stages }) {
    const board = new Scoreboard(stages[0]);
    return rankBy(names, [board.points, board.headToHead, board.sonnebornBerger, board.wins]);
  },
} satisfies FormatRules;
