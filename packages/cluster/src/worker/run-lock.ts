/**
 * Gives the machine to one run at a time. Each run has processes enough for every core, so two playing at once would
 * exceed the worker's number of jobs, and eat into each other's clocks.
 */
export class RunLock {
  #current: object | undefined;
  #playing = 0;
  /** The batches that are held back, by run, in the order that the runs came. */
  readonly #waiting = new Map<object, (() => void)[]>();

  /** Does `work` while no other run's work is being done. */
  async hold<T>(run: object, work: () => Promise<T>): Promise<T> {
    if (this.#playing === 0 || (this.#current === run && this.#waiting.size === 0)) {
      this.#current = run;
      this.#playing++;
    } else {
      await new Promise<void>((start) => this.#waiting.set(run, [...(this.#waiting.get(run) ?? []), start]));
    }
    try {
      return await work();
    } finally {
      if (--this.#playing === 0) this.#passOn();
    }
  }

  #passOn(): void {
    const [next] = this.#waiting;
    if (!next) return;
    const [run, starts] = next;
    this.#waiting.delete(run);
    this.#current = run;
    this.#playing = starts.length;
    for (const start of starts) start();
  }
}
