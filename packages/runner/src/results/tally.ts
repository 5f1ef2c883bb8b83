import type { Seat } from "@arena/game";
import { SEATS } from "@arena/game/internal";
import type { ClockSummary, Pairing } from "@arena/game/internal/results";
import type { Pairing as Evidence } from "@arena/ratings";
import { type MatchOutcome, marginOf, type PlannedMatch, pointsOf } from "./match";
import { Repeats } from "./repeats";

/** Wins, draws and losses, as they add up. */
export class Outcomes {
  wins = 0;
  draws = 0;
  losses = 0;

  add(points: number): void {
    if (points === 1) this.wins++;
    else if (points === 0) this.losses++;
    else this.draws++;
  }

  get matches(): number {
    return this.wins + this.draws + this.losses;
  }
}

const MARGIN_UNITS = 2 ** 20;

/** A mean of margins. It adds whole numbers, since a sum of floats would depend on which match finished first. */
export class MeanMargin {
  #total = 0n;
  #count = 0;

  add(margin: number | null): void {
    if (margin === null) return;
    this.#total += BigInt(Math.sign(margin) * Math.round(Math.abs(margin) * MARGIN_UNITS));
    this.#count++;
  }

  get value(): number | null {
    return this.#count === 0 ? null : Number(this.#total) / MARGIN_UNITS / this.#count;
  }
}

/** Joins the two matches of each deal, in whatever order they finish. */
class Deals {
  /** How many deals gave 0, 0.5, 1, 1.5 and 2 points. */
  readonly counts: [number, number, number, number, number] = [0, 0, 0, 0, 0];
  readonly #halfPlayed = new Map<string, number>();

  add(seed: string, points: number): void {
    const other = this.#halfPlayed.get(seed);
    if (other === undefined) this.#halfPlayed.set(seed, points);
    else {
      this.#halfPlayed.delete(seed);
      this.counts[2 * (points + other)]++;
    }
  }
}

/** All the matches of two bots, from `a`'s side, in constant memory. */
export class PairResults {
  readonly outcomes = new Outcomes();
  readonly #margin = new MeanMargin();
  readonly #repeats: Repeats;
  readonly #deals: Deals | undefined;
  /** What `a` last took in each seat. If the two only repeat themselves, that is all there is to know. */
  readonly #pointsBySeat = [0, 0];

  constructor(
    readonly a: string,
    readonly b: string,
    paired = false,
  ) {
    this.#repeats = new Repeats(paired);
    this.#deals = paired ? new Deals() : undefined;
  }

  /** @param seat - Where `a` sat. */
  add(outcome: MatchOutcome, seat: Seat, seed: string): void {
    this.#pointsBySeat[seat] = pointsOf(outcome, seat);
    this.outcomes.add(this.#pointsBySeat[seat]);
    this.#margin.add(marginOf(outcome, seat));
    this.#repeats.add(outcome, seat);
    this.#deals?.add(seed, this.#pointsBySeat[seat]);
  }

  /** Every match, and what statistics must know of how they hang together. No deal may be half played. */
  evidence(): Evidence {
    const { distinct } = this.#repeats;
    const all = { a: this.a, b: this.b, ...this.outcomes };
    return distinct === null ? { ...all, pairs: this.#deals?.counts } : { ...all, distinct, certain: true };
  }

  /** The distinct matches alone, if the two only repeat themselves. */
  withoutRepeats(): Outcomes | null {
    const { distinct } = this.#repeats;
    if (distinct === null) return null;
    const once = new Outcomes();
    for (const points of this.#pointsBySeat.slice(0, distinct)) once.add(points);
    return once;
  }

  pairing(): Pairing {
    const { wins, draws, losses, matches } = this.outcomes;
    const distinct = this.#repeats.distinct ?? matches;
    return { a: this.a, b: this.b, wins, draws, losses, margin: this.#margin.value, distinct };
  }
}

/** All the matches of one bot. */
class BotTally {
  readonly outcomes = new Outcomes();
  readonly margin = new MeanMargin();
  #totalMs = 0;
  #mostMs = 0;
  #slowestTurnMs = 0;

  constructor(readonly name: string) {}

  add(outcome: MatchOutcome, seat: Seat): void {
    this.outcomes.add(pointsOf(outcome, seat));
    this.margin.add(marginOf(outcome, seat));
    const { usedMs, slowestMs } = outcome.clocks[seat];
    this.#totalMs += usedMs;
    this.#mostMs = Math.max(this.#mostMs, usedMs);
    this.#slowestTurnMs = Math.max(this.#slowestTurnMs, slowestMs);
  }

  clock(): ClockSummary {
    const meanMs = Math.round((1000 * this.#totalMs) / Math.max(1, this.outcomes.matches)) / 1000;
    return { name: this.name, meanMs, mostMs: this.#mostMs, slowestTurnMs: this.#slowestTurnMs };
  }
}

/** A whole tournament's matches, in memory that follows the number of pairings. */
export class TournamentTally {
  readonly #bots: Map<string, BotTally>;
  readonly #pairs = new Map<string, Map<string, PairResults>>();

  constructor(
    private readonly names: readonly string[],
    private readonly paired = false,
  ) {
    this.#bots = new Map(names.map((name) => [name, new BotTally(name)]));
    for (const name of names) this.#pairs.set(name, new Map());
  }

  bot(name: string): BotTally {
    return this.#bots.get(name) as BotTally;
  }

  pair(one: string, other: string): PairResults {
    const [a, b] = one < other ? [one, other] : [other, one];
    const row = this.#pairs.get(a) as Map<string, PairResults>;
    const pair = row.get(b) ?? new PairResults(a, b, this.paired);
    row.set(b, pair);
    return pair;
  }

  add({ players: [first, second], seed }: PlannedMatch, outcome: MatchOutcome): void {
    this.pair(first.name, second.name).add(outcome, first.name < second.name ? 0 : 1, seed);
    for (const seat of SEATS) this.bot((seat === 0 ? first : second).name).add(outcome, seat);
  }

  /** Every pair that met, in the order of the names. */
  pairs(): PairResults[] {
    return this.names.flatMap((a) => this.names.flatMap((b) => this.#pairs.get(a)?.get(b) ?? []));
  }
}
