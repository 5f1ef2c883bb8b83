/** Wakes one sleeping loop. A call that comes while the loop is awake is kept for its next wait. */
export class Wakeup {
  #isDue = false;
  #resolve = (): void => {};

  readonly wake = (): void => {
    this.#isDue = true;
    this.#resolve();
  };

  async wait(): Promise<void> {
    if (!this.#isDue) {
      await new Promise<void>((resolve) => {
        this.#resolve = resolve;
      });
    }
    this.#isDue = false;
  }
}
