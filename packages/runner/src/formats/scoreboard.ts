import type { Pair } from "@arena/game";
import type { Meeting } from "@arena/game/internal/results";
import { countOf, formatCount } from "@arena/support/text";
import type { Measure } from "./places";

/** One meeting from one bot's side. */
interface Encounter {
  opponent: string;
  points: number;
  wins: number;
  matches: number;
}

/** The numbers that bots are ranked on. None comes from scores, as forfeits leave those incomplete. */
export class Scoreboard {
  readonly #encounters = new Map<string, Encounter[]>();
  readonly #totals = new Map<string, { points: number; matches: number }>();

  constructor(meetings: Iterable<Meeting>) {
    for (const { a, b, wins, draws, losses } of meetings) {
      const matches = wins + draws + losses;
      this.#add(a, { opponent: b, points: wins + draws / 2, wins, matches });
      this.#add(b, { opponent: a, points: losses + draws / 2, wins: losses, matches });
    }
  }

  #add(name: string, encounter: Encounter): void {
    const encounters = this.#encounters.get(name) ?? [];
    encounters.push(encounter);
    this.#encounters.set(name, encounters);
    const { points = 0, matches = 0 } = this.#totals.get(name) ?? {};
    this.#totals.set(name, { points: points + encounter.points, matches: matches + encounter.matches });
  }

  #sum(name: string, value: (encounter: Encounter) => number): number {
    return (this.#encounters.get(name) ?? []).reduce((sum, encounter) => sum + value(encounter), 0);
  }

  opponents = (name: string): string[] => (this.#encounters.get(name) ?? []).map(({ opponent }) => opponent);

  points = (name: string): number => this.#totals.get(name)?.points ?? 0;

  matches = (name: string): number => this.#totals.get(name)?.matches ?? 0;

  wins = (name: string): number => this.#sum(name, ({ wins }) => wins);

  /** Points per match. A bot that has not played stands in the middle. */
  share = (name: string): number => {
    const total = this.#totals.get(name);
    return total ? total.points / total.matches : 0.5;
  };

  /** The points that it took from these bots, and those that they took from it. */
  pointsAgainst = (name: string, others: ReadonlySet<string>): Pair<number> => [
    this.#sum(name, ({ opponent, points }) => (others.has(opponent) ? points : 0)),
    this.#sum(name, ({ opponent, points, matches }) => (others.has(opponent) ? matches - points : 0)),
  ];

  /** Each point weighted by the points of the bot that it was taken from. */
  sonnebornBerger = (name: string): number =>
    this.#sum(name, ({ opponent, points }) => points * this.points(opponent));

  /** The mean share of its opponents, rounded so that the order of a sum cannot break a tie. */
  buchholz = (name: string): number => {
    const total = this.#sum(name, ({ opponent }) => this.share(opponent));
    return Math.round((1e9 * total) / Math.max(1, this.opponents(name).length)) / 1e9;
  };
}

// What bots are ranked on, each with its words for a reader who knows no tournament's rules.

/** A bot's average to three decimals, or to as many as it takes for no other average to look the same. */
function formatAverage(average: (name: string) => number, name: string, level: ReadonlySet<string>): string {
  const averages = [...new Set([...level].map(average))];
  const looks = (decimals: number) => new Set(averages.map((value) => value.toFixed(decimals))).size;
  let decimals = 3;
  while (decimals < 9 && looks(decimals) < averages.length) decimals++;
  return average(name).toFixed(decimals);
}

export function byPoints({ points }: Scoreboard): Measure {
  return { score: points, describe: (name) => countOf(points(name), "point") };
}

export function byShare({ share, points, matches }: Scoreboard): Measure {
  return {
    score: share,
    describe: (name, level) =>
      `${countOf(points(name), "point")} from ${countOf(matches(name), "match", "matches")}: ${formatAverage(share, name, level)} a match`,
  };
}

export function byHeadToHead({ pointsAgainst }: Scoreboard): Measure {
  return {
    score(name, level) {
      const [taken, given] = pointsAgainst(name, level);
      return taken - given;
    },
    describe(name, level) {
      const [taken, given] = pointsAgainst(name, level);
      const score = `${countOf(taken, "point")} for, ${formatCount(given)} against`;
      return `on the matches between them (${taken + given > 0 ? score : "it played in none"})`;
    },
  };
}

export function bySonnebornBerger({ sonnebornBerger }: Scoreboard): Measure {
  return {
    score: sonnebornBerger,
    describe: (name) =>
      `on the strength of the bots that it scored against (the points that it took from each, times that bot's total, add up to ${formatCount(sonnebornBerger(name))})`,
  };
}

export function byWins({ wins }: Scoreboard): Measure {
  return { score: wins, describe: (name) => `on matches won (${formatCount(wins(name))})` };
}

export function byBuchholz({ buchholz }: Scoreboard): Measure {
  return {
    score: buchholz,
    describe: (name, level) =>
      `on the strength of its opponents (they averaged ${formatAverage(buchholz, name, level)} points a match)`,
  };
}
