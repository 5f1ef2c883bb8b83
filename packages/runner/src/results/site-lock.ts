import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "@arena/game";
import { loadSqlite, lock } from "@arena/support/sqlite";
import { codeOf, explainStorage } from "./store/errors";

const RETRY_MS = 50;

/**
 * Does `work` while nobody else writes the folder's site and CSV files. This lock is apart from the run's, so that
 * a report neither waits for a tournament's matches nor keeps one from starting.
 */
export async function withSiteLock<T>(
  folder: string,
  { waitMs, signal }: { waitMs: number; signal?: AbortSignal },
  work: () => Promise<T>,
): Promise<T> {
  const sqlite = await loadSqlite();
  const deadline = performance.now() + waitMs;
  let unlock: (() => void) | undefined;
  while (!unlock) {
    signal?.throwIfAborted();
    try {
      unlock = lock(sqlite, join(folder, "site.lock"));
    } catch (error) {
      if (!codeOf(error).startsWith("SQLITE_BUSY")) throw explainStorage(error, folder);
      if (performance.now() > deadline) {
        throw new InputError(
          `another command is still writing the site in ${folder}, after a wait of ${waitMs / 1000} s. ` +
            "All matches are saved. Run this again when it has ended.",
          "site-in-use",
        );
      }
      await sleep(RETRY_MS);
    }
  }
  try {
    return await work();
  } finally {
    unlock();
  }
}
