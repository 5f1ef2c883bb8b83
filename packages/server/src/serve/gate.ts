import type { IncomingMessage } from "node:http";

/** Holds requests back while the season changes, so that each is carried out wholly in one season. */
export class Gate {
  /** The requests under way that may change something. */
  readonly #changing = new Map<IncomingMessage, Promise<void>>();
  #closed: Promise<unknown> | undefined;

  get isClosed(): boolean {
    return this.#closed !== undefined;
  }

  async pass(request: IncomingMessage, answer: () => Promise<void>): Promise<void> {
    await this.opened();
    const answering = answer().finally(() => this.#changing.delete(request));
    if (request.method !== "GET") this.#changing.set(request, answering);
    await answering;
  }

  async opened(): Promise<void> {
    while (this.#closed) await this.#closed;
  }

  /**
   * Does `work` once the changes under way have ended.
   *
   * @param own - A request that is not waited for.
   * @param patienceMs - A request that has still not arrived whole by then is cut off, and its sender sees it fail.
   */
  whileClosed(own: IncomingMessage, patienceMs: number, work: () => Promise<void>): Promise<void> {
    const others = [...this.#changing].filter(([request]) => request !== own);
    const timer = setTimeout(() => {
      for (const [request] of others) if (!request.complete) request.destroy();
    }, patienceMs);
    const working = Promise.allSettled(others.map(([, answering]) => answering))
      .then(work)
      .finally(() => {
        clearTimeout(timer);
        this.#closed = undefined;
      });
    this.#closed = working.catch(() => {});
    return working;
  }
}
