import type { Pair } from "@arena/game";
import type { Meeting } from "@arena/game/internal/results";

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
