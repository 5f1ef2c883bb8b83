import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "@arena/game";
import { codeOf, explainStorage } from "./errors";
import { loadSqlite, type Sqlite } from "./sqlite";

const RETRY_MS = 50;

/**
 * Takes a lock, or throws SQLITE_BUSY. The lock is the operating system's, by way of an empty database, so it ends
 * with the process however that dies. A file holding a process id could go stale.
 *
 * @returns The function that releases it.
 */
export function lock(sqlite: Sqlite, path: string): () => void {
  const connection = new sqlite(path);
  try {
    connection.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
  } catch (error) {
    connection.close();
    throw error;
  }
  return () => connection.close();
}

/** Takes the folder for this run alone. @returns The function that gives it up. */
export function lockFolder(sqlite: Sqlite, folder: string): () => void {
  return lock(sqlite, join(folder, "results.lock"));
}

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
      // The driver's own error for a file that it cannot make has no code.
      if (!existsSync(join(folder, "site.lock"))) writeFileSync(join(folder, "site.lock"), "", { flag: "a" });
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
