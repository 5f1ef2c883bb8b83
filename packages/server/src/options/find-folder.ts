import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError } from "@arena/game";
import { isFolder } from "@arena/support/files";
import { notedGame } from "../seasons/folders";
import { LAYOUT } from "../storage/folder";

const DEFAULT_PARENT = "arena-contest";

const hasContest = (folder: string): boolean => existsSync(join(folder, LAYOUT.database));

/** A default folder has the name of its first game, and keeps that when a later season has another. */
function defaultFolders(parent: string, game: string, isForNewSeason: boolean): string[] {
  const own = join(parent, game);
  const all = isFolder(parent)
    ? readdirSync(parent)
        .map((name) => join(parent, name))
        .filter(hasContest)
    : [];
  const playing = all.filter((folder) => (notedGame(folder) ?? (folder === own && game)) === game);
  if (playing.length > 0) return playing;
  return isForNewSeason && !hasContest(own) && all.length > 0 ? all : [own];
}

/** The contest's folder. A new season needs one that has a contest. */
export function findFolder(
  cwd: string,
  dir: string | undefined,
  game: string,
  isForNewSeason: boolean,
): string {
  const folders =
    dir === undefined
      ? defaultFolders(resolve(cwd, DEFAULT_PARENT), game, isForNewSeason)
      : [resolve(cwd, dir)];
  if (folders.length > 1)
    throw new InputError(`several contests may be meant: ${folders.join(", ")}.`, "which-contest");
  if (isForNewSeason && !hasContest(folders[0]))
    throw new InputError(
      `a new season needs a contest, and there is none in ${folders[0]}.`,
      "which-contest",
    );
  return folders[0];
}
