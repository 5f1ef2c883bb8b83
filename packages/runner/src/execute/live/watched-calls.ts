import { setImmediate } from "node:timers/promises";
import { createContext, Script } from "node:vm";

/** One watchdog costs as much as a hundred quick turns, so it covers all the calls that start within this time. */
const SLICE_MS = 100;

/** Makes calls into code that may never return, on this thread. */
export class WatchedCalls {
  readonly #script = new Script("work()");
  readonly #context = createContext({ work: () => {} });

  /** @param timeoutMs - Undefined for code that is trusted to return. */
  constructor(private readonly timeoutMs: number | undefined) {}

  /** Calls `call` for each item. One that takes longer than the timeout is cut short, and gives undefined. */
  async map<Item, Result>(
    items: readonly Item[],
    call: (item: Item) => Result,
  ): Promise<(Result | undefined)[]> {
    if (this.timeoutMs === undefined) return items.map(call);
    const results: (Result | undefined)[] = [];
    let started = 0;
    this.#context.work = (): void => {
      const endMs = performance.now() + SLICE_MS;
      do results.push(call(items[started++]));
      while (started < items.length && performance.now() < endMs);
    };
    while (started < items.length) {
      // Lets the process hear that it should end.
      if (started > 0) await setImmediate();
      try {
        this.#script.runInContext(this.#context, { timeout: Math.ceil(this.timeoutMs) + SLICE_MS });
      } catch (error) {
        if (Object(error).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
        if (results.length < started) results.push(undefined);
      }
    }
    return results;
  }
}
