import { Wakeup } from "./wakeup";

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
