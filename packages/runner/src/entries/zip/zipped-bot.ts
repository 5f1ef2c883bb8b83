import { join, posix } from "node:path";
import type { GamePackage } from "@arena/game";
import { decodeText, quote } from "@arena/support/text";
import { withoutFolders } from "../../languages/blame";
import { quotedTexts } from "../../languages/data-paths";
import { isSource, languageOf } from "../../languages/drivers";
import { brokenBot, isBotsFault } from "../../languages/errors";
import { withScratchFolder } from "../../system/scratch-folder";
import type { BotLocation } from "../find";
import { readOneBotFolder } from "../folders";
import type { Omission } from "../listing";
import { readOwnFolder } from "../own-files";
import { mainFileOf } from "../take-snapshot";
import { badZip } from "./contents";
import { BOT_ZIP, isZip, unpackZip, unwrapped } from "./unpack";

// Windows writes a zip's names in the code page of its user's language, and the zip does not say which that was. They
// are read as code page 437, which is right for much of Western Europe. Elsewhere, only their ASCII survives.

/** A name's ASCII. The second byte of a Chinese, Japanese or Korean character may look like a letter, and goes too. */
function skeletonOf(name: string): string {
  return name.replace(/[^\0-\x7f][@-~]?/g, "\0").replace(/\0+/g, "\0");
}

/** The names of files and folders that a bot's sources spell out. */
function namesUsed(files: Record<string, Uint8Array>): Set<string> {
  const paths = Object.entries(files).flatMap(([path, content]) => {
    const text = isSource(path) || content[0] === "#".charCodeAt(0) ? decodeText(content) : "";
    const imports = languageOf(path)?.references?.(text) ?? [];
    // An import may leave out the ending.
    return [...quotedTexts(text), ...imports, ...imports.map((name) => name + posix.extname(path))];
  });
  return new Set(paths.flatMap((path) => path.normalize().split(/[\\/]/)));
}

/**
 * @param garbled - The paths in the zip that are not UTF-8, as they were read.
 * @param files - What was unpacked.
 * @throws An `InputError` if the bot asks for one of those by a name that it now does not have.
 */
function requireNamesIntact(garbled: readonly string[], files: Record<string, Uint8Array>): void {
  const used = namesUsed(files);
  const present = new Set(Object.keys(files).flatMap((path) => path.split("/")));
  const missing = new Map<string, string[]>();
  for (const name of used) {
    const skeleton = skeletonOf(name);
    if (skeleton === name || present.has(name)) continue;
    if (!missing.get(skeleton)?.push(name)) missing.set(skeleton, [name]);
  }
  // A character took one byte or two.
  const meaningOf = (part: string): string | undefined =>
    missing.get(skeletonOf(part))?.find(({ length }) => length <= part.length && part.length <= 2 * length);
  const sources = Object.keys(files).filter(isSource);

  for (const path of garbled) {
    if (languageOf(path)?.findsSourcesByContent) continue;
    const { dir, base, ext } = posix.parse(path);
    // A bare word would match much that the bot merely prints.
    const file = used.has(base) ? base : ext && meaningOf(base);
    const isAroundBot = (folder: string): boolean =>
      !present.has(folder) || sources.every((source) => source.split("/").includes(folder));
    const folders = dir.split("/").filter((folder) => !isAroundBot(folder));
    const wanted = file === base ? folders.map(meaningOf).find(Boolean) : file;
    if (!wanted) continue;
    throw badZip(
      `has its files' names in a Windows code page, and does not say which. So the bot would not find ${quote(wanted)}. Save the zip with UTF-8 names (in 7-Zip, with the parameter cu=on), or use only English letters in the names.`,
    );
  }
}

/** Whether a bot is a zip, or a folder that holds just a zip. */
export function isZipped(location: BotLocation): boolean {
  return isZip(mainFileOf(location) ?? "");
}

/** Unpacks one bot's zip into an empty folder, and gives the folder in it that the bot's paths start from. */
export async function unpackBot(game: GamePackage, zip: string, folder: string, signal?: AbortSignal) {
  const garbled = await unpackZip(zip, folder, BOT_ZIP, signal);
  const top = unwrapped(folder);
  if (garbled.length > 0) requireNamesIntact(garbled, readOwnFolder(game, top));
  return top;
}

/** Shows `work` a bot as plain files. A zip is unpacked for that long, and `work` hears what it passed over there. */
export function withUnpacked<T>(
  game: GamePackage,
  location: BotLocation,
  work: (location: BotLocation, passedOver: ReadonlyMap<string, Omission>) => Promise<T>,
): Promise<T> {
  if (!isZipped(location)) return work(location, new Map());
  return withScratchFolder(async (scratch) => {
    const path = await unpackBot(game, mainFileOf(location) as string, scratch);
    try {
      const { main, reason, passedOver } = readOneBotFolder(game, path);
      if (isZip(main)) throw brokenBot(`the zip holds another zip, ${main}, and no bot of its own.`);
      const inside = location.kind === "folder" ? location.main : "";
      const omissions = new Map([...passedOver].map(([name, omission]) => [join(inside, name), omission]));
      return await work({ kind: "folder", path, main, reason }, omissions);
    } catch (error) {
      if (isBotsFault(error)) error.message = withoutFolders(error.message, [path, scratch]);
      throw error;
    }
  });
}
