// Waiting, waking and stopping.
import { setMaxListeners } from "node:events";

/** A promise that also fails as soon as `signal` is aborted. */
export function unlessAborted<T>(promise: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  if (!signal) return promise;
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

/** A controller that is also aborted, with the same reason, when one of `signals` is. Abort it when its work is done. */
export function abortedBy(...signals: (AbortSignal | undefined)[]): AbortController {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  // `AbortSignal.any` would do, but Node 20 never frees what it adds to a long-lived signal.
  for (const signal of signals) {
    if (!signal || controller.signal.aborted) continue;
    const follow = (): void => controller.abort(signal.reason);
    signal.addEventListener("abort", follow);
    controller.signal.addEventListener("abort", () => signal.removeEventListener("abort", follow));
    if (signal.aborted) follow();
  }
  return controller;
}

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

/** Yields results as they come. At most `limit()` items are started and not yet consumed, so `items` may be endless. */
export async function* mapConcurrently<Item, Result>(
  items: Iterable<Item>,
  limit: () => number,
  work: (item: Item) => Promise<Result>,
  signal?: AbortSignal,
): AsyncIterable<Result> {
  const iterator = items[Symbol.iterator]();
  const settled: Promise<Result>[] = [];
  let outstanding = 0;
  let exhausted = false;
  const wakeup = new Wakeup();
  signal?.addEventListener("abort", wakeup.wake);
  try {
    for (;;) {
      signal?.throwIfAborted();
      while (!exhausted && outstanding < limit()) {
        const next = iterator.next();
        exhausted = next.done === true;
        if (next.done) break;
        outstanding++;
        const promise = work(next.value);
        const settle = (): void => {
          settled.push(promise);
          wakeup.wake();
        };
        promise.then(settle, settle);
      }
      if (outstanding === 0) return;
      const ready = settled.shift();
      if (ready) {
        outstanding--;
        yield await ready;
      } else await wakeup.wait();
    }
  } finally {
    signal?.removeEventListener("abort", wakeup.wake);
  }
}
