import type { Meeting, Qualifier, Tie } from "@arena/game/internal/results";
import { describePlace, drawLots, type Measure, placedBy } from "./places";
import { allPairs, roundRobin, roundRobinMeasures, tieBreaks } from "./round-robin";
import type { FormatRules, TournamentSoFar } from "./scheduler";
import { Scoreboard } from "./scoreboard";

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
  const places = roundRobin.rank(finished);
  const reasonOf = placedBy(roundRobinMeasures, true).reasons(finished);
  return seeded.map((name, index) => {
    const { figure, tieBreak } = reasonOf(name);
    const isByLot = places.some((level) => level.length > 1 && level.includes(name));
    const reason = { figure, tieBreak: isByLot ? `${tieBreak} Its seed was drawn by lot.` : tieBreak };
    const qualifier = { seed: index + 1, name, points: board.points(name), reason };
    const level = seeded.filter((other) => board.points(other) === qualifier.points);
    const next = seeded[index + 1];
    if (!level.includes(next)) return qualifier;
    const group = new Set(level);
    const decisive = tieBreaks(board).find(([, { score }]) => score(name, group) !== score(next, group));
    return { ...qualifier, tieBreak: decisive?.[0] ?? "lot" };
  });
}

const STAGE_NAMES: Record<number, string> = { 2: "final", 4: "semi-finals", 8: "quarter-finals" };

/** @param ties - How many the round has. */
function roundName(ties: number): string {
  return STAGE_NAMES[2 * ties] ?? `last ${2 * ties}`;
}

/** The tie that a bot lost, or else the final, from that bot's side. */
function lastTie(bracket: readonly Tie[][], name: string) {
  const ties = bracket.findLast((round) => round.some(({ names }) => names.includes(name))) as Tie[];
  const { names, points, seeds, winner } = ties.find((tie) => tie.names.includes(name)) as Tie;
  const side = names.indexOf(name);
  return {
    round: roundName(ties.length),
    hasWon: winner === name,
    score: `${points[side]}–${points[1 - side]}`,
    isLevel: points[0] === points[1],
    seeds: [seeds[side], seeds[1 - side]],
    opponent: names[1 - side],
  };
}

function measuresOf(finished: TournamentSoFar): Measure[] {
  const { bracket } = follow(finished);
  const qualifying = roundRobin.rank(finished);
  return [
    {
      score: (name) => bracket.flat().filter(({ winner }) => winner === name).length,
      describe(name) {
        const { round, hasWon, score, isLevel } = lastTie(bracket, name);
        const fate = hasWon ? "Won" : round === "final" ? "Lost" : "Out in";
        return `${fate} the ${round}${isLevel ? ` on seeding, after ${score}` : `, ${score}`}`;
      },
      sameAs: "Out in the same round as",
    },
    {
      score: (name) => -qualifying.findIndex((level) => level.includes(name)),
      describe: (name) => `because it came ${describePlace(qualifying, name)} in qualifying`,
    },
  ];
}

const { rank, reasons } = placedBy(measuresOf, true);

/** A qualifying round robin seeds a bracket, in which the loser of each meeting is out. */
export const knockout: FormatRules = {
  next(soFar) {
    if (soFar.stages.length === 0) return { name: "qualifying", pairs: allPairs(soFar.names) };
    const { seeded, alive } = follow(soFar);
    if (alive.length === 1) return null;
    const pairs = neighbours(alive)
      .filter(([, worse]) => worse <= seeded.length)
      .map(([better, worse]) => [seeded[better - 1], seeded[worse - 1]] as const);
    return { name: roundName(alive.length / 2), pairs };
  },
  meetings: (bots) => roundRobin.meetings(bots) + bots - 1,
  rank,
  reasons(finished) {
    const [{ bracket }, reasonOf] = [follow(finished), reasons(finished)];
    return (name) => {
      const { figure, tieBreak } = reasonOf(name);
      const { isLevel, seeds, opponent } = lastTie(bracket, name);
      if (!isLevel) return { figure, tieBreak };
      const onSeeding = `It was seed ${seeds[0]}, and ${opponent} was seed ${seeds[1]}.`;
      return { figure, tieBreak: tieBreak ? `${onSeeding} ${tieBreak}` : onSeeding };
    };
  },
  bracket: (finished) => follow(finished).bracket,
  seeding,
  explain: () => [
    "Bots are ranked by how far they went, then by their place in qualifying. Points and ratings count every match.",
  ],
};
