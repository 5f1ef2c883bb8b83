import { readdirSync, statSync } from "node:fs";
import { basename, dirname, extname, join, parse, resolve } from "node:path";
import { type GamePackage, InputError } from "@arena/game";
import { readLimited } from "@arena/support/files";
import { decodeText, quote } from "@arena/support/text";
import { blameReading } from "../languages/blame";
import { quotedTexts } from "../languages/data-paths";
import { isBuildOutput, isSource, sourceLanguageOf } from "../languages/drivers";
import { FileSet } from "../languages/file-set";
import type { Snapshot } from "../languages/snapshot";
import { MAX_BOT_BYTES } from "../system/limits";
import { withScratchFolder } from "../system/scratch-folder";
import { isClutter } from "./clutter";
import { siblingsUsed } from "./listing";
import { BOT_ZIP, isZip, unpackZip, unwrapped } from "./zip/unpack";

function isNotOwn(game: GamePackage | undefined, path: string): boolean {
  return isClutter(game, path) || isBuildOutput(path);
}

/** A folder's files by relative path, without the kit and what tools leave there. */
export function readOwnFolder(game: GamePackage | undefined, folder: string): Snapshot["files"] {
  const files = new FileSet(folder);
  files.addFolder(folder, (path) => isNotOwn(game, path));
  return files.relativeTo(folder).files;
}

/**
 * A source with the files and folders beside it that it uses, directly or through one another, by relative path. The
 * kit is left out.
 */
export function readSourceWithHelpers(game: GamePackage | undefined, main: string): Snapshot["files"] {
  const folder = dirname(main);
  const files = new FileSet(folder);
  const reached = new Set([main]);
  for (const source of reached) {
    const text = decodeText(files.add(source));
    // A header has no language of its own, so every text is read in the main file's.
    const stems = siblingsUsed(main, text);
    const paths = quotedTexts(text).map((quoted) => quoted.replace(/^\.[\\/]+/, "").split(/[\\/]/));
    for (const name of readdirSync(folder)) {
      const path = join(folder, name);
      // A bare word is too often the name of a folder or a program that the bot has nothing to do with.
      const isData =
        !isSource(name) &&
        paths.some(([first, ...rest]) => first === name && (rest.length > 0 || extname(name) !== ""));
      if (!(isData || stems.includes(parse(name).name)) || isNotOwn(game, path)) continue;
      if (statSync(path).isDirectory()) files.addFolder(path, (below) => isNotOwn(game, below));
      else if (sourceLanguageOf(name) === sourceLanguageOf(main)) reached.add(path);
      else if (extname(name) !== "" && text.includes(name)) files.add(path);
    }
  }
  return files.relativeTo(main).files;
}

/**
 * The bytes that an author made, by relative path: a lone file, or a folder's or a zip's files without the kit and
 * what tools leave there.
 *
 * @param game - Without it, the kit cannot be told from the rest.
 * @throws An `InputError` for a bad zip, or for more than a bot may hold.
 */
export async function readOwnFiles(game: GamePackage | undefined, path: string): Promise<Snapshot["files"]> {
  try {
    if (statSync(path).isDirectory()) return readOwnFolder(game, path);
    if (!isZip(path)) return { [basename(path)]: readLimited(path, basename(path), MAX_BOT_BYTES) };
    return await withScratchFolder(async (scratch) => {
      await unpackZip(path, scratch, BOT_ZIP);
      return readOwnFolder(game, unwrapped(scratch));
    });
  } catch (error) {
    throw blameReading(error);
  }
}

/** The files of a bot that has several: a folder's own, or a source with what it uses. A lone file gives nothing. */
export async function readFilesToZip(
  game: GamePackage | undefined,
  path: string,
): Promise<Snapshot["files"] | undefined> {
  if (statSync(path).isDirectory()) {
    const files = await readOwnFiles(game, resolve(path));
    if (Object.keys(files).length === 0) throw new InputError(`the folder ${quote(path)} holds no bot.`);
    return files;
  }
  const files = isSource(path) ? readSourceWithHelpers(game, resolve(path)) : {};
  return Object.keys(files).length > 1 ? files : undefined;
}
