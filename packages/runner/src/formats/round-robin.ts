import type { Qualifier } from "@arena/game/internal/results";
import { type Measure, placedBy } from "./places";
import type { FormatRules, TournamentSoFar } from "./scheduler";
import { byHeadToHead, byPoints, bySonnebornBerger, byWins, Scoreboard } from "./scoreboard";

/** Fewer bots than a pool process keeps loaded. */
const BAND = 24;

/** Every pair once. One band of bots at a time meets the rest, since loading a bot can cost more than its match. */
export function* allPairs(names: readonly string[]): Generator<[string, string]> {
  for (let start = 0; start < names.length; start += BAND) {
    for (let b = start + 1; b < names.length; b++) {
      for (let a = start; a < Math.min(start + BAND, b); a++) yield [names[a], names[b]];
    }
  }
}

/** What separates bots that are level on points, in the order in which each is tried. */
export function tieBreaks(board: Scoreboard): [Qualifier["tieBreak"], Measure][] {
  return [
    ["head-to-head", byHeadToHead(board)],
    ["sonneborn-berger", bySonnebornBerger(board)],
    ["wins", byWins(board)],
  ];
}

export function roundRobinMeasures({ stages }: TournamentSoFar): Measure[] {
  const board = new Scoreboard(stages[0]);
  return [byPoints(board), ...tieBreaks(board).map(([, measure]) => measure)];
}

/** Every bot meets every other. */
export const roundRobin = {
  next: ({ names, stages }) => (stages.length > 0 ? null : { name: "round robin", pairs: allPairs(names) }),
  meetings: (bots) => (bots * (bots - 1)) / 2,
  ...placedBy(roundRobinMeasures),
} satisfies FormatRules;
