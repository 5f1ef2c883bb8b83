// Tells a folder that is one bot from a folder of bots, and finds the bots among whatever else is there.
import { closeSync, existsSync, openSync, readdirSync, readSync, statSync } from "node:fs";
import { basename, join, parse } from "node:path";
import { InputError } from "@arena/game";
import type { GamePackage } from "../games/game-package";
import { isKitFile } from "../games/kits";
import { compareText } from "../system/paths";
import { siblingsUsed } from "./local-imports";
import { describeFileError, languageOf, MAX_FILES, readSource } from "./sources";

const CLUTTER =
  /^(\..*|__MACOSX|__pycache__|node_modules|venv|arena-results|arena-rerun|Thumbs\.db|desktop\.ini|.*\.dSYM)$/i;
const TEST_OR_TOOLING =
  /(\.(test|spec|config|d)\.[cm]?[jt]s|_test\.(py|cpp)|^test_.*\.py|^(__init__|setup|conftest)\.py)$/i;
const MAX_DEPTH = 4;

/** Whether a folder holds a tournament's results or its published site. */
function holdsResults(path: string): boolean {
  return ["results.db", "site/arena-site.txt"].some((mark) => existsSync(join(path, mark)));
}

/** Whether something in a bot's folder is no part of the bot. */
export function isClutter(game: GamePackage, path: string): boolean {
  const name = basename(path);
  return CLUTTER.test(name) || isKitFile(game, name) || holdsResults(path);
}

/** Whether a file starts as a program does: a "#!" line, ELF, Mach-O or a Windows executable. */
export function looksLikeProgram(path: string): boolean {
  const start = Buffer.alloc(4);
  try {
    const fd = openSync(path, "r");
    readSync(fd, start);
    closeSync(fd);
  } catch {
    return false;
  }
  const isProgram = /^(2321|efbbbf23|7f454c46|cffaedfe|cafebabe|4d5a)/.test(start.toString("hex"));
  return isProgram && !/\.(o|so|dll|dylib|class|node)$/i.test(path);
}

interface Listing {
  sources: string[];
  programs: string[];
  folders: string[];
  /** Why each other name is no bot. */
  others: Map<string, string>;
}

function list(game: GamePackage, folder: string): Listing {
  const listing: Listing = { sources: [], programs: [], folders: [], others: new Map() };
  let names: string[];
  try {
    names = readdirSync(folder).sort(compareText);
  } catch (error) {
    throw new InputError(`cannot read the folder: ${describeFileError(error)}.`);
  }
  if (names.length > MAX_FILES)
    throw new InputError(`the folder holds ${names.length} files, and the limit is ${MAX_FILES}.`);
  for (const name of names) {
    const stats = statOrNothing(join(folder, name));
    if (isKitFile(game, name)) listing.others.set(name, "a kit file");
    else if (CLUTTER.test(name) || TEST_OR_TOOLING.test(name)) listing.others.set(name, "not a bot");
    else if (holdsResults(join(folder, name))) listing.others.set(name, "results");
    else if (stats?.isDirectory()) listing.folders.push(name);
    else if (languageOf(name)) listing.sources.push(name);
    else if (stats?.isFile() && looksLikeProgram(join(folder, name))) listing.programs.push(name);
    else
      listing.others.set(
        name,
        /\.(zip|tar|gz|tgz|7z|rar)$/i.test(name) ? "an archive: unpack it" : "not a bot",
      );
  }
  setAsideParts(folder, listing);
  return listing;
}

function statOrNothing(path: string): ReturnType<typeof statSync> {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

const BOT_SIGNS =
  /export\s+default|module\.exports\s*=\s*class|__main__|^run\(|\b(main|tick|play)\s*\([^)]*\)\s*\{/m;

/** Takes out of a listing what belongs to one of its sources: helper files, and programs built from it. */
function setAsideParts(folder: string, listing: Listing): void {
  const texts = new Map<string, string>();
  for (const name of listing.sources) {
    try {
      texts.set(name, readSource(join(folder, name), name));
    } catch {
      // It stays a bot, and is refused with its reason when it is read again.
    }
  }
  const users = new Map<string, string>();
  for (const [name, text] of texts) {
    for (const stem of siblingsUsed(name, text)) if (stem !== parse(name).name) users.set(stem, name);
  }
  const keep = (
    names: string[],
    reasonToDrop: (name: string, stem: string) => string | undefined,
  ): string[] =>
    names.filter((name) => {
      const reason = reasonToDrop(name, parse(name).name);
      if (reason) listing.others.set(name, reason);
      return !reason;
    });
  listing.sources = keep(listing.sources, (name, stem) => {
    const user = users.get(stem);
    // A source that looks like a bot stays one, so that no entrant can knock a rival out by importing it.
    const isPart = user && languageOf(user) === languageOf(name) && !BOT_SIGNS.test(texts.get(name) ?? "");
    return isPart ? `a part of ${user}` : undefined;
  });
  listing.programs = keep(listing.programs, (_, stem) => {
    const source = listing.sources.find((name) => parse(name).name === stem);
    return source && `built from ${source}`;
  });
}

/** What a folder holds: one bot's main file, or the names of several bots and of what was passed over. */
export type FolderContents = { main: string } | { members: string[]; passedOver: Map<string, string> };

function mainOf(game: GamePackage, folder: string, listing: Listing, depth: number): string | undefined {
  for (const files of [listing.sources, listing.programs]) {
    for (const stem of ["bot", "main"]) {
      const named = files.filter((name) => parse(name).name.toLowerCase() === stem);
      if (named.length === 1) return named[0];
      if (named.length > 1) {
        throw new InputError(
          `the folder holds both ${named[0]} and ${named[1]}. Keep one, or name the file that you mean.`,
        );
      }
    }
  }
  // One source beside entrants' folders or programs is one entry among several.
  const candidates = [...listing.sources, ...listing.programs];
  if (candidates.length !== 1) return undefined;
  const used = listing.sources.flatMap((name) => siblingsUsed(name, readSource(join(folder, name), name)));
  const rivals = listing.folders.filter(
    (name) => !used.includes(name) && holdsBots(game, join(folder, name), depth + 1),
  );
  return rivals.length === 0 || depth > 0 ? candidates[0] : undefined;
}

function holdsBots(game: GamePackage, folder: string, depth: number): boolean {
  if (depth > MAX_DEPTH) return false;
  try {
    const { sources, programs, folders } = list(game, folder);
    return (
      sources.length + programs.length > 0 ||
      folders.some((name) => holdsBots(game, join(folder, name), depth + 1))
    );
  } catch {
    return true;
  }
}

/** @param depth - 0 for a folder that may hold many bots. Below that, a folder is one entrant's. */
export function readFolder(game: GamePackage, folder: string, depth: number): FolderContents {
  const listing = list(game, folder);
  const main = mainOf(game, folder, listing, depth);
  if (main) return { main };
  const withBots = listing.folders.filter((name) => holdsBots(game, join(folder, name), depth + 1));
  const members = [...listing.sources, ...listing.programs, ...withBots].sort(compareText);
  if (depth === 0) {
    for (const name of listing.folders)
      if (!withBots.includes(name)) listing.others.set(name, "a folder with no bot in it");
    return { members, passedOver: listing.others };
  }
  // An unpacked archive often has one more folder around the bot, and a project often has src/.
  const inner = members.length === 1 ? members[0] : members.find((name) => name === "src");
  if (inner && withBots.includes(inner) && depth < MAX_DEPTH) {
    return { main: join(inner, (readFolder(game, join(folder, inner), depth + 1) as { main: string }).main) };
  }
  const own = members.filter((name) => parse(name).name === basename(folder) && !withBots.includes(name));
  if (own.length === 1) return { main: own[0] };
  if (members.length === 0) throw new InputError("the folder holds no bot.");
  throw new InputError(
    `the folder should hold one bot, but could mean ${members.slice(0, 5).join(", ")}. Name the main file bot.* or main.*.`,
  );
}
