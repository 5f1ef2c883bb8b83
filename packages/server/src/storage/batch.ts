import { setImmediate } from "node:timers/promises";

/**
 * Stores what is asked for in one turn of the event loop in one transaction, so that it all waits for the disk only once.
 * The slower the disk is, the more each batch holds.
 */
export class Batch {
  #waiting: (() => void)[] = [];
  #stored: Promise<void> | undefined;

  constructor(private readonly store: { transaction(work: () => void): void }) {}

  /** @returns What `work` gave, once the batch is on the disk. If any work throws, none of the batch is stored. */
  async add<T>(work: () => T): Promise<T> {
    let result: T | undefined;
    this.#waiting.push(() => {
      result = work();
    });
    this.#stored ??= setImmediate().then(() => {
      const batch = this.#waiting;
      [this.#waiting, this.#stored] = [[], undefined];
      this.store.transaction(() => {
        for (const one of batch) one();
      });
    });
    await this.#stored;
    return result as T;
  }
}
