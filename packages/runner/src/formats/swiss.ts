import { InputError, type Pair } from "@arena/game";
import { drawLots, placedBy } from "./places";
import type { FormatRules, TournamentSoFar } from "./scheduler";
import { byBuchholz, byHeadToHead, byShare, Scoreboard } from "./scoreboard";

/** Searching for pairs without a rematch can take exponential time, so it gives up after this many tries. */
const MAX_TRIES = 20_000;

/** Ranks bots that met different opponents, and perhaps different numbers of them. */
export const unevenRanking = {
  ...placedBy(({ stages }) => {
    const board = new Scoreboard(stages.flat());
    return [byShare(board), byBuchholz(board), byHeadToHead(board)];
  }),
  figures({ stages }) {
    const board = new Scoreboard(stages.flat());
    return (name) => ({ share: board.share(name), buchholz: board.buchholz(name) });
  },
} satisfies Partial<FormatRules>;

/** Pairs each bot, from the top, with the nearest one below that it has not met, backtracking at dead ends. */
function pairOff(
  order: string[],
  met: Map<string, Set<string>>,
  budget: { tries: number },
): Pair<string>[] | null {
  if (order.length === 0) return [];
  const [top, ...rest] = order;
  for (const opponent of rest) {
    if (met.get(top)?.has(opponent)) continue;
    if (budget.tries-- <= 0) break;
    const remaining = rest.filter((name) => name !== opponent);
    const others = pairOff(remaining, met, budget);
    if (others) return [[top, opponent], ...others];
  }
  return null;
}

/** The last resort: each bot takes the nearest one that it has not met, or failing that the nearest of all. */
function pairGreedily([top, ...rest]: string[], met: Map<string, Set<string>>): Pair<string>[] {
  if (top === undefined) return [];
  const opponent = rest.find((name) => !met.get(top)?.has(name)) ?? rest[0];
  const remaining = rest.filter((name) => name !== opponent);
  return [[top, opponent], ...pairGreedily(remaining, met)];
}

function pairStage(soFar: TournamentSoFar): Pair<string>[] {
  const order = drawLots(unevenRanking.rank(soFar), soFar.seed);
  const board = new Scoreboard(soFar.stages.flat());
  const met = new Map(order.map((name) => [name, new Set(board.opponents(name))]));
  // The bye goes to the lowest bot that has had none, or to the next one up if that avoids a rematch.
  const neverRested = order.filter((name) => board.opponents(name).length === soFar.stages.length);
  const byes = order.length % 2 === 0 ? [null] : neverRested.reverse();
  const lineUps = byes.map((bye) => order.filter((name) => name !== bye));
  const budget = { tries: MAX_TRIES };
  for (const lineUp of lineUps) {
    const pairs = pairOff(lineUp, met, budget);
    if (pairs) return pairs;
  }
  return pairGreedily(lineUps[0], met);
}

function stageName(index: number): string {
  return `stage ${index + 1}`;
}

/** In each stage, bots with like results meet. Without `stages`, it plays one more than it takes to find a winner. */
export function swiss(stages?: number): FormatRules {
  const stageCount = (bots: number): number => {
    const most = bots % 2 === 0 ? bots - 1 : bots;
    // Up to half as many stages as bots can always be paired without a rematch, and so can 3 stages of 4 bots.
    const safe = Math.min(most, Math.max(3, Math.ceil(bots / 2)));
    if (stages === undefined) return Math.min(safe, Math.ceil(Math.log2(bots)) + 1);
    if (stages <= most) return stages;
    throw new InputError(
      `${bots} bots have all met after ${most} stages, so stages cannot be ${stages}.`,
      "bad-option",
    );
  };
  return {
    next(soFar) {
      if (soFar.stages.length >= stageCount(soFar.names.length)) return null;
      return { name: stageName(soFar.stages.length), pairs: pairStage(soFar) };
    },
    meetings: (bots) => stageCount(bots) * Math.floor(bots / 2),
    ...unevenRanking,
    stages: ({ names, stages }) =>
      stages.map((meetings, index) => {
        const played = new Set(meetings.flatMap(({ a, b }) => [a, b]));
        return {
          name: stageName(index),
          meetings: [...meetings],
          byes: names.filter((name) => !played.has(name)),
        };
      }),
    explain: ({ names }) =>
      names.length % 2 === 0 ? [] : ["One bot sat out each stage, so bots are ranked by points per match."],
  };
}
