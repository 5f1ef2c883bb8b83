import { setTimeout as delay } from "node:timers/promises";

/** How often each side gives a sign of life, and looks for the other's. */
export const TICK_MS = 1000;

/** Waits this long, or until `signal` is aborted. */
export function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return delay(ms, undefined, { signal }).catch(() => {});
}

/** Waits for tidying up that may fail or hang, since it needs a server that may be gone. */
export async function atMost(ms: number, work: Promise<unknown>): Promise<void> {
  const done = new AbortController();
  await Promise.race([work.catch(() => {}), pause(ms, done.signal)]);
  done.abort();
}
