import { Interrupted } from "../core/failures";
import { isSeasonOver } from "../core/season";
import type { Services } from "../core/services";
import { Thread } from "../threads/thread";
import type * as jobs from "./jobs";
import type { LadderTables } from "./queries";

/** The pause after a fit is this many times its length, so that a large ladder leaves the cores to its matches. */
const PAUSE_FACTOR = 4;

/** Fits the ratings again after results have come in. */
export class Refits {
  readonly #thread: Thread<typeof jobs>;
  #isWanted: boolean;
  #notBefore = 0;

  constructor(private readonly services: Services<LadderTables>) {
    this.#thread = new Thread(services);
    // Results may have been stored just before the last stop.
    this.#isWanted = services.store.matches.lastId() > 0;
  }

  want(): void {
    this.#isWanted = true;
  }

  tick(): void {
    const { config, alerts } = this.services;
    if (this.#isWanted && config.clock.now() >= this.#notBefore && !alerts.isHeldBack("ratings"))
      void this.#refit();
  }

  close(): Promise<void> {
    return this.#thread.close();
  }

  async #refit(): Promise<void> {
    const { store, changes, alerts } = this.services;
    const { clock } = this.services.config;
    const startedAt = clock.now();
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
    if (isSeasonOver(store.state.get())) await this.#thread.end();
    const now = clock.now();
    this.#notBefore = now + Math.max(clock.timing.refitMs, PAUSE_FACTOR * (now - startedAt));
  }
}
