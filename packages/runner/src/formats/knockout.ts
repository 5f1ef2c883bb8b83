import type { Meeting, Qualifier, Tie } from "@arena/game/internal/results";
import type { FormatRules } from "./format";
import { drawLots, rankBy, Scoreboard } from "./ranking";
import { allPairs, roundRobin, tieBreaks } from "./round-robin";
import type { TournamentSoFar } from "./scheduler";

/** Seeds from the top of the bracket down, such as 1 4 2 3. The best 2, 4, 8... meet as late as they can. */
function bracketOrder(bots: number): number[] {
  let seeds = [1];
  while (seeds.length < bots) seeds = seeds.flatMap((seed, _, all) => [seed, 2 * all.length + 1 - seed]);
  return seeds;
}

/** Neighbours in the bracket, the better seed first. */
function neighbours(seeds: readonly number[]): [number, number][] {
  return seeds.flatMap((seed, index) =>
    index % 2 ? [] : [[Math.min(seed, seeds[index + 1]), Math.max(seed, seeds[index + 1])]],
  );
}

/** Follows the bracket as far as it has been played. A seed past the number of bots is a bye. */
function follow(soFar: TournamentSoFar) {
  const seeded = drawLots(roundRobin.rank(soFar), soFar.seed);
  const decide = ([better, worse]: [number, number], meetings: readonly Meeting[]): Tie => {
    const a = seeded[better - 1];
    const meeting = meetings.find((candidate) => candidate.a === a);
    if (!meeting) return { names: [a, null], seeds: [better, null], points: [0, 0], winner: a };
    const { b, wins, draws, losses } = meeting;
    const points: Tie["points"] = [wins + draws / 2, losses + draws / 2];
    return { names: [a, b], seeds: [better, worse], points, winner: wins >= losses ? a : b };
  };
  let alive = bracketOrder(seeded.length);
  const bracket: Tie[][] = [];
  for (const meetings of soFar.stages.slice(1)) {
    const ties = neighbours(alive).map((pair) => decide(pair, meetings));
    alive = ties.map(({ winner }) => seeded.indexOf(winner) + 1);
    bracket.push(ties);
  }
  return { seeded, alive, bracket };
}

/** The qualifying table, with what separated each two neighbours that are level on points. */
function seeding(finished: TournamentSoFar): Qualifier[] {
  const { seeded } = follow(finished);
  const board = new Scoreboard(finished.stages[0]);
  return seeded.map((name, index) => {
    const qualifier = { seed: index + 1, name, points: board.points(name) };
    const level = seeded.filter((other) => board.points(other) === qualifier.points);
    const next = seeded[index + 1];
    if (!level.includes(next)) return qualifier;
    const group = new Set(level);
    const decisive = tieBreaks(board).find(([, measure]) => measure(name, group) !== measure(next, group));
    return { ...qualifier, tieBreak: decisive?.[0] ?? "lot" };
  });
}

const STAGE_NAMES: Record<number, string> = { 2: "final", 4: "semi-finals", 8: "quarter-finals" };

/** A qualifying round robin seeds a bracket, in which the loser of each meeting is out. */
export const knockout: FormatRules = {
  next(soFar) {
    if (soFar.stages.length === 0) return { name: "qualifying", pairs: allPairs(soFar.names) };
    const { seeded, alive } = follow(soFar);
    if (alive.length === 1) return null;
    const pairs = neighbours(alive)
      .filter(([, worse]) => worse <= seeded.length)
      .map(([better, worse]) => [seeded[better - 1], seeded[worse - 1]] as const);
    return { name: STAGE_NAMES[alive.length] ?? `last ${alive.length}`, pairs };
  },
  meetings: (bots) => roundRobin.meetings(bots) + bots - 1,
  rank(finished) {
    const ties = follow(finished).bracket.flat();
    const qualifying = roundRobin.rank(finished);
    return rankBy(finished.names, [
      (name) => ties.filter(({ winner }) => winner === name).length,
      (name) => -qualifying.findIndex((level) => level.includes(name)),
    ]);
  },
  bracket: (finished) => follow(finished).bracket,
  seeding,
  explain: () => [
    "Bots are ranked by how far they went, then by their place in qualifying. Points and ratings count every match.",
  ],
};
