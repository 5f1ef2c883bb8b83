import { vi } from "vitest";

/** Waits until `check` stops throwing, and gives its value. The limit guards against hangs; it measures nothing. */
export const until = (check, interval = 20) => vi.waitFor(check, { timeout: 120_000, interval });
