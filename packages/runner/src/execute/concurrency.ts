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
  let wake: (value?: unknown) => void = () => {};
  const onAbort = (): void => wake();
  signal?.addEventListener("abort", onAbort);
  try {
    for (;;) {
      signal?.throwIfAborted();
      while (!exhausted && outstanding < limit()) {
        const next = iterator.next();
        exhausted = next.done === true;
        if (next.done) break;
        outstanding++;
        const promise = work(next.value);
        const settle = (): void => wake(settled.push(promise));
        promise.then(settle, settle);
      }
      if (outstanding === 0) return;
      const ready = settled.shift();
      if (ready) {
        outstanding--;
        yield await ready;
      } else {
        await new Promise((resolve) => {
          wake = resolve;
        });
      }
    }
  } finally {
    signal?.removeEventListener("abort", onAbort);
  }
}
