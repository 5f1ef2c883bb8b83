import { readdirSync, readFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { parseReplay, type Replay } from "@arena/game";
import { remove } from "@arena/support/files";
import type { Database } from "@arena/support/sqlite";
import { LAYOUT } from "../storage/folder";

/** Pruning makes this much of the quota free, so that it is not needed after every match. */
const HEADROOM = 0.02;
/** Any other file among the replays is somebody's own. */
const OWN_NAME = /^[\da-f]{32}\.json\.gz$/;

/** The ladder's are gzipped, and the finals' are not. */
export function readStoredReplay(file: string): Replay {
  const bytes = readFileSync(file);
  return parseReplay(String(file.endsWith(".gz") ? gunzipSync(bytes) : bytes));
}

/** Which matches have a replay. A file is written before its row, and removed after it. */
export class ReplayStore {
  #bytes: number | undefined;

  constructor(
    private readonly database: Database,
    private readonly folder: string,
  ) {}

  /** The size of those that count against the quota. */
  get bytes(): number {
    this.#bytes ??= this.database.number("SELECT sum(bytes) FROM replays");
    return this.#bytes;
  }

  /** @param bytes - Null keeps it for good. */
  add(match: number, path: string, bytes: number | null, { isLastToGo = false } = {}): void {
    this.database.run("INSERT INTO replays VALUES (?, ?, ?, ?)", match, path, bytes, Number(isLastToGo));
    if (this.#bytes !== undefined) this.#bytes += bytes ?? 0;
  }

  /** Those that count against the quota. */
  paths(): string[] {
    return this.#paths("SELECT path FROM replays WHERE bytes IS NOT NULL");
  }

  /** The paths of the newest, whether or not they count against the quota. */
  latest(count: number): string[] {
    return this.database
      .all<{ path: string }>("SELECT path FROM replays ORDER BY match DESC LIMIT ?", count)
      .map(({ path }) => path);
  }

  /** The version of the rules in the newest replay that can be read. */
  findRulesVersion(): number | undefined {
    for (const path of this.#paths("SELECT path FROM replays ORDER BY match DESC")) {
      try {
        return readStoredReplay(join(this.folder, path)).rulesVersion;
      } catch {
        // An older one may be whole.
      }
    }
    return undefined;
  }

  /** Removes the oldest, if all together are past the quota. Those that a mark rests on go last. */
  async prune(limitBytes: number): Promise<void> {
    if (this.bytes <= limitBytes) return;
    const gone = this.#paths(
      `DELETE FROM replays WHERE match IN (
         SELECT match FROM (SELECT match, sum(bytes) OVER (ORDER BY isLastToGo DESC, match DESC) AS kept FROM replays WHERE bytes IS NOT NULL)
         WHERE kept > ?) RETURNING path`,
      limitBytes * (1 - HEADROOM),
    );
    await this.removeFiles(gone);
  }

  /** Removes the files of rows that have been deleted. */
  async removeFiles(paths: readonly string[]): Promise<void> {
    this.#bytes = undefined;
    for (const path of paths) await rm(join(this.folder, path), { force: true });
  }

  /** Makes rows and files agree, after a crash between the two or the restoring of a backup. */
  reconcile(): void {
    const names = readdirSync(join(this.folder, LAYOUT.replays)).filter((name) => OWN_NAME.test(name));
    const files = new Set(names.map((name) => `${LAYOUT.replays}/${name}`));
    const rows = this.database.all<{ match: number; path: string }>(
      "SELECT match, path FROM replays WHERE bytes IS NOT NULL",
    );
    this.database.transaction(() => {
      for (const { match, path } of rows)
        if (!files.delete(path)) this.database.run("DELETE FROM replays WHERE match = ?", match);
    });
    for (const path of files) remove(join(this.folder, path));
  }

  #paths(sql: string, ...values: number[]): string[] {
    return this.database.all<{ path: string }>(sql, ...values).map(({ path }) => path);
  }
}
