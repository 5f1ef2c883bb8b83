import type { Pair, Seat } from "@arena/game";
import { deriveNumber, deriveSeed } from "@arena/game/internal";

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

/** Two things in seat order, given the seat of the first. */
export function seated<T>(seat: Seat, first: T, second: T): Pair<T> {
  return seat === 0 ? [first, second] : [second, first];
}

/** The seeds and seats of two bots' matches. They follow from the run's seed and the names alone. */
export class PairSchedule {
  readonly #names: string[];
  readonly #firstSeat: number;

  constructor(
    private readonly runSeed: string,
    a: string,
    b: string,
    /** Plays each seed twice. The bots' random numbers go with the seats, so equal bots split every pair. */
    private readonly paired = false,
  ) {
    this.#names = [a, b].sort();
    // A lot decides who sits first, or an odd number of rounds would favour names early in the alphabet.
    this.#firstSeat = (deriveNumber(runSeed, ...this.#names, "seat") % 2) + this.#names.indexOf(a);
  }

  seed(round: number): string {
    return deriveSeed(this.runSeed, ...this.#names, this.paired ? round - (round % 2) : round);
  }

  /** Where `a` sits. */
  seat(round: number): Seat {
    return (this.#firstSeat + round) % 2 === 0 ? 0 : 1;
  }
}
