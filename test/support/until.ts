import { setTimeout } from "node:timers/promises";
import { vi } from "vitest";

const LONGEST_PAUSE_MS = 400;

/** A check that is made less often the longer it has failed, since asking takes the processor from what is waited for. */
export function backingOff(check) {
  let startedAt: number | undefined;
  return async () => {
    if (startedAt) await setTimeout(Math.min((Date.now() - startedAt) / 8, LONGEST_PAUSE_MS));
    startedAt ??= Date.now();
    return check();
  };
}

/** Waits until `check` stops throwing, and gives its value. The limit guards against hangs; it measures nothing. */
export const until = (check, interval = 20) => vi.waitFor(backingOff(check), { timeout: 180_000, interval });
