import { existsSync, mkdirSync, readdirSync, statfsSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "@arena/game";
import { describeFileError, isDiskFull } from "@arena/support/files";
import { loadSqlite, lock } from "@arena/support/sqlite";

/** What a contest's folder holds. */
export const LAYOUT = {
  database: "contest.db",
  lock: "contest.lock",
  /** A folder with a random name for each version, with the upload in it. */
  uploads: "uploads",
  /** For each of those folders, a line that says whose it is. */
  receipts: "receipts",
  /** Uploads that are damaged, or that the database does not name. Arena deletes nothing here. */
  setAside: "set-aside",
  /** The ladder's and the challenges', gzipped. */
  replays: "replays",
  /** The finalists' entries, the tournament's file, its results folder, and the site for the public. */
  finals: "finals",
  /** What is kept of the options and of somebody's own game, for when the season is over. */
  game: "game",
  /** A contest's folder for each season that is over, by its number. */
  seasons: "seasons",
  /** Bots' builds, and uploads and downloads that are on their way. It is emptied at each start. */
  scratch: "scratch",
  /** It is there until the server stops in good order. */
  running: "scratch/running",
  /** Compilers' output, so that a restart need not build every bot again. */
  cache: "cache",
};

export function measureDisk(folder: string): { freeBytes: number; totalBytes: number } {
  const { bavail, blocks, bsize } = statfsSync(folder);
  return { freeBytes: bavail * bsize, totalBytes: blocks * bsize };
}

/** Waits until a file's content, or a folder's list of names, is on the disk. Windows can do so only for files. */
export async function flush(path: string, kind: "file" | "folder"): Promise<void> {
  if (kind === "folder" && process.platform === "win32") return;
  const handle = await open(path, kind === "file" ? "r+" : "r");
  await handle.sync().finally(() => handle.close());
}

export function damagedContest(folder: string, cause: string): InputError {
  const problem = `${LAYOUT.database} in ${folder} is damaged (${cause})`;
  return new InputError(`${problem}. Unzip a backup into a new folder, and serve that.`, "damaged-contest");
}

/** Turns a failure to open the folder into advice. Anything else is our bug, and comes back as it is. */
export function explainOpening(error: unknown, folder: string): unknown {
  const { code = "", syscall, message } = Object(error);
  if (code.startsWith("SQLITE_BUSY"))
    return new InputError(`another server is using ${folder}. Stop it first.`, "contest-in-use");
  if (/^SQLITE_(CORRUPT|NOTADB|ERROR)/.test(code)) return damagedContest(folder, message);
  if (!syscall && !code.startsWith("SQLITE_")) return error;
  const cause = isDiskFull(error) ? "the disk is full" : describeFileError(error);
  return new InputError(`cannot keep the contest in ${folder}: ${cause}.`, "cannot-write");
}

/** Takes a folder for this server alone, having made it if need be. @returns The function that gives it up. */
export async function claimFolder(folder: string): Promise<() => void> {
  // It holds everyone's source, so other users of the machine are kept out.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const [stranger] = readdirSync(folder).filter((name) => !/^(\.|contest\.lock$|lost\+found$)/.test(name));
  if (stranger && !existsSync(join(folder, LAYOUT.database)))
    throw new InputError(
      `${folder} holds other files, such as ${stranger}, and no contest.`,
      "not-a-contest",
    );
  return lock(await loadSqlite(), join(folder, LAYOUT.lock));
}
