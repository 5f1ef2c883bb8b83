// Sorts what one folder holds into sources, programs, folders and the rest.
import { closeSync, existsSync, openSync, readdirSync, readSync, statSync } from "node:fs";
import { basename, join, parse } from "node:path";
import { InputError } from "@arena/game";
import type { GamePackage } from "../games/game-package";
import { isKitFile } from "../games/kits";
import type { PassedOver } from "../run-options";
import { compareText } from "../system/paths";
import { siblingsUsed } from "./local-imports";
import { describeFileError, languageOf, MAX_FILES, readSource, SOURCE_ENDINGS } from "./sources";

const CLUTTER =
  /^(\..*|__MACOSX|__pycache__|node_modules|venv|arena-results|arena-rerun|Thumbs\.db|desktop\.ini|.*\.dSYM)$/i;
const TEST_OR_TOOLING =
  /(\.(test|spec|config|d)\.[cm]?[jt]s|_test\.(py|cpp)|^test_.*\.py|^(__init__|setup|conftest)\.py)$/i;
const ARCHIVE = /\.(zip|tar|gz|tgz|7z|rar)$/i;
const OTHER_CODE =
  /\.(c|java|jar|class|kt|cs|go|rs|rb|lua|hs|swift|sh|bat|ipynb|tsx|jsx)$|\.(ts|js|cpp|py)\.\w+$/i;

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

/** Why something is no bot, and whether somebody may have handed it in as one. */
export type Omission = Omit<PassedOver, "entry">;

export interface Listing {
  sources: string[];
  programs: string[];
  folders: string[];
  /** Why each other name is no bot. */
  others: Map<string, Omission>;
  /** The sources that read like a bot's main file. */
  botLike: Set<string>;
}

function omissionOf(name: string): Omission {
  if (ARCHIVE.test(name)) return { reason: "an archive: unpack it", mayBeEntry: true };
  if (!OTHER_CODE.test(name)) return { reason: "not a bot", mayBeEntry: false };
  return {
    reason: `not a ${SOURCE_ENDINGS} file, nor a program or a script with a "#!" line`,
    mayBeEntry: true,
  };
}

export function list(game: GamePackage, folder: string): Listing {
  const listing: Listing = { sources: [], programs: [], folders: [], others: new Map(), botLike: new Set() };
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
    const omit = (reason: string, mayBeEntry = false): unknown =>
      listing.others.set(name, { reason, mayBeEntry });
    if (isKitFile(game, name)) omit("a kit file");
    else if (isClutter(game, join(folder, name))) omit("not a bot");
    else if (TEST_OR_TOOLING.test(name)) omit("named like a test or a tool's settings", name.endsWith(".py"));
    else if (!stats && name.includes("\uFFFD")) omit("its name is not UTF-8: rename it", true);
    else if (stats?.isDirectory()) listing.folders.push(name);
    else if (languageOf(name)) listing.sources.push(name);
    else if (stats?.isFile() && looksLikeProgram(join(folder, name))) listing.programs.push(name);
    else listing.others.set(name, omissionOf(name));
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
  /export\s+default|module\.exports\s*=\s*class|__main__|^run\(|["']ready\b|\b(main|tick|play)\s*\([^)]*\)\s*\{/m;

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
    if (BOT_SIGNS.test(text)) listing.botLike.add(name);
    for (const stem of siblingsUsed(name, text)) if (stem !== parse(name).name) users.set(stem, name);
  }
  const keep = (
    names: string[],
    reasonToDrop: (name: string, stem: string) => string | undefined,
  ): string[] =>
    names.filter((name) => {
      const reason = reasonToDrop(name, parse(name).name);
      if (reason) listing.others.set(name, { reason, mayBeEntry: false });
      return !reason;
    });
  listing.sources = keep(listing.sources, (name, stem) => {
    const user = users.get(stem);
    // A source that looks like a bot stays one, so that no entrant can knock a rival out by importing it.
    const isPart = user && languageOf(user) === languageOf(name) && !listing.botLike.has(name);
    return isPart ? `a part of ${user}` : undefined;
  });
  listing.programs = keep(listing.programs, (_, stem) => {
    const source = listing.sources.find((name) => parse(name).name === stem);
    return source && `built from ${source}`;
  });
}
