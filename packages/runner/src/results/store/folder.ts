import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "@arena/game";
import { isFolder } from "@arena/support/files";
import { loadSqlite, lock } from "@arena/support/sqlite";
import { codeOf, explainStorage } from "./errors";
import { isReplayFile } from "./replays";
import { DATABASE_FILE } from "./tables";

/** What a finished tournament writes over, and how to know each for ours. The site is `@arena/viewer`'s work. */
const OUTPUTS: Record<string, (path: string, hasDatabase: boolean) => boolean> = {
  "index.html": (path) => readFileSync(path).includes('content="@arena/viewer"'),
  site: (path) =>
    existsSync(join(path, "arena-site.txt")) || readdirSync(path).every((name) => name[0] === "."),
  "standings.csv": (path, hasDatabase) =>
    hasDatabase || readFileSync(path).includes("rank,name,points,wins,"),
  "matches.csv": (path, hasDatabase) => hasDatabase || readFileSync(path).includes("stage,round,name_0,"),
};

/** Refuses before the first match what would otherwise be overwritten, or fail, after the last. */
export function refuseStrangersFiles(folder: string, names: string[] = Object.keys(OUTPUTS)): void {
  const hasDatabase = existsSync(join(folder, DATABASE_FILE));
  for (const name of names) {
    const path = join(folder, name);
    if (!existsSync(path) || OUTPUTS[name](path, hasDatabase)) continue;
    throw new InputError(`${path} exists, and Arena did not write it. Move it.`, "folder-taken");
  }
}

/** Whether the database's file has anything in it. Opening an empty or missing one would change the folder. */
export function hasDatabaseFile(folder: string): boolean {
  return Boolean(statSync(join(folder, DATABASE_FILE), { throwIfNoEntry: false })?.size);
}

/** For a folder whose database holds nothing: refuses it if it shows that matches were played there. */
export function refuseLostDatabase(folder: string): void {
  const isOurs = (name: string) => existsSync(join(folder, name)) && OUTPUTS[name](join(folder, name), false);
  const replays = join(folder, "replays");
  const hasReplays = () =>
    isFolder(replays) && readdirSync(replays).some((name) => isReplayFile(`replays/${name}`));
  const sign = ["standings.csv", "matches.csv", "index.html"].find(isOurs) ?? (hasReplays() && "replays");
  if (!sign) return;
  const state = existsSync(join(folder, DATABASE_FILE)) ? "empty" : "missing";
  throw new InputError(
    `${DATABASE_FILE} in ${folder} is ${state}, though the folder has a tournament's ${sign}. Nothing was changed. ` +
      "Restore it from a copy.",
    "damaged-results",
  );
}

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
