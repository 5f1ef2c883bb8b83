import { MAX_BATCH_MATCHES } from "../wire/messages";

/** Long enough that a trip to Redis is a small part of it, and short enough that little is lost with it. */
const BATCH_MS = 100;
const MAX_WINDOW_BATCHES = 10_000;
const MAX_WINDOW_MATCHES = 100_000;
/** How much of what earlier batches showed is kept when another comes in. */
const MEMORY = 0.8;

/** Decides how much to put in the queue, from how long matches have been taking. */
export class BatchSizer {
  #matches = 0;
  #elapsedMs = 0;

  record(matches: number, elapsedMs: number): void {
    this.#matches = this.#matches * MEMORY + matches;
    this.#elapsedMs = this.#elapsedMs * MEMORY + elapsedMs;
  }

  /** How many batches may be out: for each slot, one being played and one waiting. */
  window(slots: number): number {
    return Math.min(2 * slots + 2, MAX_WINDOW_BATCHES);
  }

  /** How many matches go in a batch. It starts at 1, and never outgrows the number that have been timed. */
  batchSize(slots: number): number {
    const fitting = (BATCH_MS * this.#matches) / (this.#elapsedMs || 1);
    const limit = Math.min(MAX_BATCH_MATCHES, MAX_WINDOW_MATCHES / this.window(slots));
    return Math.max(1, Math.floor(Math.min(fitting, this.#matches, limit)));
  }
}
