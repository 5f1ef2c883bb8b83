import type { Base } from "../core/services";
import { Interrupted, Thread } from "../threads/thread";

/** The pause after a fit is this many times its length, so that a large ladder leaves the cores to its matches. */
const PAUSE_FACTOR = 4;

/** Fits the ratings again after results have come in. */
export class Refits {
  readonly #thread: Thread;
  #isWanted: boolean;
  #notBefore = 0;

  constructor(private readonly base: Base) {
    this.#thread = new Thread(base);
    // Results may have been stored just before the last stop.
    this.#isWanted = base.store.matches.lastId() > 0;
  }

  want(): void {
    this.#isWanted = true;
  }

  tick(): void {
    if (
      this.#isWanted &&
      this.base.config.clock.now() >= this.#notBefore &&
      !this.base.alerts.isHeldBack("ratings")
    )
      void this.#refit();
  }

  close(): Promise<void> {
    return this.#thread.close(0);
  }

  async #refit(): Promise<void> {
    const { store, changes, alerts } = this.base;
    const startedAt = this.base.config.clock.now();
    this.#isWanted = false;
    this.#notBefore = Number.POSITIVE_INFINITY;
    try {
      store.ratings.save(await this.#thread.call("refit"));
      alerts.clear("ratings");
      changes.tell("ladder");
    } catch (error) {
      this.#isWanted = true;
      if (!(error instanceof Interrupted)) alerts.fail("ratings", error);
    }
    const now = this.base.config.clock.now();
    this.#notBefore = now + Math.max(this.base.config.clock.timing.refitMs, PAUSE_FACTOR * (now - startedAt));
  }
}
