import { createHash } from "node:crypto";
import type { Pair, Seat } from "@arena/game";
import { deriveNumber, deriveSeed } from "@arena/game/internal";
import type { Job, JobPlayer, JobResult } from "../execute/executor";
import { compareText } from "../system/paths";

/** A match that a scheduler has asked for. */
export type Fixture = Omit<Job, "id">;

/** How a match went. Here `replay` is a file, relative to the results folder. */
export type Played = Omit<JobResult, "id">;

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

/** Two things in seat order, given the seat of the first. */
export function seated<T>(seat: Seat, first: T, second: T): Pair<T> {
  return seat === 0 ? [first, second] : [second, first];
}

/** 1 for a win, a half for a draw. */
export function pointsOf({ winner }: Played, seat: Seat): number {
  return winner === null ? 0.5 : Number(winner === seat);
}

/** A seat's lead in score, or null after a forfeit, which stops the scores part-way. */
export function marginOf({ scores, faults }: Played, seat: Seat): number | null {
  return faults[0] || faults[1] ? null : scores[seat] - scores[otherSeat(seat)];
}

/** The seeds and seats of two bots' matches. They follow from the run's seed and the names alone. */
export class Series {
  readonly #names: string[];
  readonly #firstSeat: number;

  constructor(
    private readonly runSeed: string,
    a: string,
    b: string,
  ) {
    this.#names = [a, b].sort();
    // A lot decides who sits first, or an odd number of rounds would favour names early in the alphabet.
    this.#firstSeat = (deriveNumber(runSeed, ...this.#names, "seat") % 2) + this.#names.indexOf(a);
  }

  seed(round: number): string {
    return deriveSeed(this.runSeed, ...this.#names, round);
  }

  /** Where `a` sits. */
  seat(round: number): Seat {
    return (this.#firstSeat + round) % 2 === 0 ? 0 : 1;
  }
}

/** A player without whatever else the object holds, so that only this much is stored or sent to a worker. */
export function barePlayer({ name, hash, params }: JobPlayer): JobPlayer {
  const sorted = Object.entries(params).sort(([x], [y]) => compareText(x, y));
  return { name, hash, params: Object.fromEntries(sorted) };
}

export function playersByName(players: readonly JobPlayer[]): JobPlayer[] {
  return players.map(barePlayer).sort((x, y) => compareText(x.name, y.name));
}

/** A hash of everything that decides a match. The players must be {@link barePlayer}s. */
export function matchKey(conditions: string, { seed, players }: Fixture): string {
  return createHash("sha256")
    .update(JSON.stringify([conditions, seed, players]))
    .digest("hex")
    .slice(0, 32);
}
