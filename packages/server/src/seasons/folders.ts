// The files' part in a change of season. The season that ends becomes a contest's folder of its own, in three steps:
// all that must be copied is copied, one transaction changes the season, and folders are moved. A kill before that
// transaction leaves the old season, and after it the next start moves what is left.

import { constants, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { copyFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { isFile, remove, rename } from "@arena/support/files";
import { randomKey } from "../core/secrets";
import { flush, LAYOUT } from "../storage/folder";
import type { UploadFile } from "../versions/upload-files";

/** In the folder of the season that ends, the next one's files. It is there until the change is complete. */
const NEXT = "next";
/** It names the present season's game, for those who must not open the database. */
const GAME_FILE = join(LAYOUT.seasons, "game.txt");
/** The first two hold the next season's files afterwards. */
const MOVED = [LAYOUT.uploads, LAYOUT.receipts, LAYOUT.replays, LAYOUT.finals, LAYOUT.game];

export const seasonFolder = (folder: string, number: number): string =>
  join(folder, LAYOUT.seasons, String(number));

/** Makes the folder of a season that is about to end, with copies of the uploads that go on. */
export async function prepareFolder(
  folder: string,
  number: number,
  uploads: readonly UploadFile[],
): Promise<void> {
  const ended = seasonFolder(folder, number);
  if (existsSync(ended)) {
    // An older database has been put in the contest's folder.
    mkdirSync(join(folder, LAYOUT.setAside), { recursive: true });
    rename(ended, join(folder, LAYOUT.setAside, `season-${number}-${randomKey().slice(0, 6)}`));
  }
  for (const name of MOVED.slice(0, 2))
    for (const parent of [folder, join(ended, NEXT)]) mkdirSync(join(parent, name), { recursive: true });
  for (const { path } of uploads)
    for (const file of [join(LAYOUT.uploads, path), join(LAYOUT.receipts, `${dirname(path)}.txt`)]) {
      // A lost upload is lost in both seasons, until it is handed in again.
      if (!isFile(join(folder, file))) continue;
      const copy = join(ended, NEXT, file);
      mkdirSync(dirname(copy), { recursive: true });
      await copyFile(join(folder, file), copy, constants.COPYFILE_FICLONE);
    }
}

/** Waits until all of that folder is on the disk. */
export async function flushFolder(folder: string, number: number): Promise<void> {
  const ended = seasonFolder(folder, number);
  const inside = readdirSync(ended, { recursive: true, encoding: "utf8" }).map((path) => join(ended, path));
  for (const path of [...inside, ended, dirname(ended), folder])
    await flush(path, isFile(path) ? "file" : "folder");
}

/**
 * Completes a change of season that the database has made, and clears away one that it has not.
 *
 * @param present - The number of the database's season.
 */
export function settleFolders(folder: string, present: number): void {
  const unmade = seasonFolder(folder, present);
  if (existsSync(join(unmade, NEXT)) && !existsSync(join(unmade, LAYOUT.uploads))) remove(unmade);

  const ended = seasonFolder(folder, present - 1);
  if (!existsSync(join(ended, NEXT))) return;
  for (const name of MOVED) {
    const [own, kept, next] = [join(folder, name), join(ended, name), join(ended, NEXT, name)];
    if (existsSync(own) && !existsSync(kept)) rename(own, kept);
    if (existsSync(next)) rename(next, own);
  }
  remove(join(ended, NEXT));
}

export function noteGame(folder: string, game: string): void {
  mkdirSync(join(folder, LAYOUT.seasons), { recursive: true });
  writeFileSync(join(folder, GAME_FILE), `${game}\n`);
}

/** The game of a contest's present season, if that is not its first. */
export function notedGame(folder: string): string | undefined {
  return isFile(join(folder, GAME_FILE)) ? readFileSync(join(folder, GAME_FILE), "utf8").trim() : undefined;
}
