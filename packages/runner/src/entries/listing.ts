// Sorts what one folder holds into sources, programs, folders, zips and the rest.
import { readdirSync, statSync } from "node:fs";
import { join, parse, posix } from "node:path";
import type { GamePackage } from "@arena/game";
import { describeFileError, readLimited, throwIfMachineTrouble } from "@arena/support/files";
import { compareText, formatCount } from "@arena/support/text";
import { isKitFile } from "../games/kits";
import { blameReading } from "../languages/blame";
import type { FolderListing, Project } from "../languages/driver";
import { LANGUAGES, languageOf, SOURCE_ENDINGS } from "../languages/drivers";
import { brokenBot, isBotsFault } from "../languages/errors";
import { looksLikeProgram } from "../languages/executable";
import { readSource } from "../languages/file-set";
import { MAX_BOT_BYTES, MAX_FILES } from "../system/limits";
import { isClutter } from "./clutter";
import type { PassedOver } from "./left-out";
import { isUntouchedStarter, mayBeOwnBot } from "./starters";
import { isZip } from "./zip/unpack";

const MAX_LISTED = 2 * MAX_FILES;
const ARCHIVE = /\.(tar|gz|tgz|7z|rar)$/i;
const OTHER_CODE = /\.(c|jar|class|kt|cs|go|rb|lua|hs|swift|sh|bat|ipynb|tsx|jsx)$/i;

/** Why something is no bot, and whether somebody may have handed it in as one. */
export type Omission = Omit<PassedOver, "entry">;

export interface Listing extends FolderListing {
  /** Why each other name is no bot. */
  others: Map<string, Omission>;
  /** The zips that a source names, and so may read as data. */
  usedZips: Set<string>;
  /** The sources that are untouched starters. */
  starters: string[];
}

/** What to look for in a folder. */
export interface BotSearch {
  game: GamePackage;
  /** Leaves out untouched starters, and the sources and programs that show no sign of playing. */
  ownBotsOnly?: boolean;
}

/** Whether a file is an archive, of a kind that can be read or not. */
export function isArchive(name: string): boolean {
  return ARCHIVE.test(name) || isZip(name);
}

export function omissionOf(name: string): Omission {
  if (ARCHIVE.test(name)) return { reason: "an archive: unpack it", mayBeEntry: true };
  const stem = parse(name).name;
  if (languageOf(stem))
    return { reason: `a source with a second ending: rename it to ${stem}`, mayBeEntry: true };
  if (!OTHER_CODE.test(name)) return { reason: "not a bot", mayBeEntry: false };
  return {
    reason: `not a ${SOURCE_ENDINGS} file, nor a program or a script with a "#!" line. Another language needs a folder with a bot.toml`,
    mayBeEntry: true,
  };
}

function emptyListing(): Listing {
  return {
    sources: [],
    programs: [],
    folders: [],
    zips: [],
    others: new Map(),
    botLike: new Set(),
    usedZips: new Set(),
    starters: [],
  };
}

export function list(search: BotSearch, folder: string): Listing {
  const { game } = search;
  const listing = emptyListing();
  let names: string[];
  try {
    names = readdirSync(folder).sort(compareText);
  } catch (error) {
    throwIfMachineTrouble(error);
    throw brokenBot(`cannot read the folder: ${describeFileError(error)}.`);
  }
  // A bot's own files are counted as they are read. This only keeps a huge folder from being looked through.
  if (names.length > MAX_LISTED)
    throw brokenBot(
      `the folder holds ${formatCount(names.length)} files, and a bot may have ${formatCount(MAX_FILES)}.`,
    );
  for (const name of names) {
    const stats = statOrNothing(join(folder, name));
    const omit = (reason: string, mayBeEntry = false): unknown =>
      listing.others.set(name, { reason, mayBeEntry });
    if (isKitFile(game, name)) omit("a kit file");
    else if (isClutter(game, join(folder, name))) omit("not a bot");
    else if (languageOf(name)?.toolingFiles?.test(name))
      omit("named like a test or a tool's settings", languageOf(name)?.toolingMayBeBots);
    else if (!stats && name.includes("\uFFFD")) omit("its name is not UTF-8: rename it", true);
    else if (stats?.isDirectory()) listing.folders.push(name);
    else if (isZip(name)) listing.zips.push(name);
    else if (languageOf(name)) listing.sources.push(name);
    else if (stats?.isFile() && looksLikeProgram(join(folder, name))) listing.programs.push(name);
    else listing.others.set(name, omissionOf(name));
  }
  const texts = setAsideParts(game, folder, listing);
  if (search.ownBotsOnly) keepOwnBots(game, folder, listing, texts);
  return listing;
}

function statOrNothing(path: string): ReturnType<typeof statSync> {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** The names, without endings, of the files and folders beside it that a source refers to. */
export function siblingsUsed(name: string, text: string): string[] {
  const paths = languageOf(name)?.references?.(text) ?? [];
  return paths.map((path) => posix.parse(posix.normalize(path).split("/")[0]).name);
}

/**
 * Takes out of a listing what belongs to one of its sources: helper files, and programs built from it.
 *
 * @returns The sources' texts.
 */
function setAsideParts(game: GamePackage, folder: string, listing: Listing): Map<string, string> {
  const texts = new Map<string, string>();
  const users = new Map<string, string>();
  for (const name of listing.sources) {
    try {
      const text = readSource(join(folder, name), name);
      texts.set(name, text);
      if (languageOf(name)?.mainFileSigns?.test(text)) listing.botLike.add(name);
      if (isUntouchedStarter(game, name, text)) listing.starters.push(name);
      // A starter uses only the kit, whatever words it has in common with its author's files.
      else for (const stem of siblingsUsed(name, text)) if (stem !== parse(name).name) users.set(stem, name);
    } catch (error) {
      // It stays a bot, and is refused with its reason when it is read again.
      blameReading(error);
    }
  }
  const keep = (names: string[], reasonToDrop: (name: string, stem: string) => string | undefined) =>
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
  const isNamed = (zip: string): boolean => [...texts.values()].some((text) => text.includes(zip));
  listing.usedZips = new Set(listing.zips.filter(isNamed));
  return texts;
}

function keepOwnBots(game: GamePackage, folder: string, listing: Listing, texts: Map<string, string>): void {
  const isOwnBot = (name: string): boolean => {
    if (listing.starters.includes(name)) return false;
    const text = texts.get(name) ?? readLimited(join(folder, name), name, MAX_BOT_BYTES).toString("latin1");
    return mayBeOwnBot(game, name, text);
  };
  listing.sources = listing.sources.filter(isOwnBot);
  listing.programs = listing.programs.filter(isOwnBot);
  listing.botLike = new Set(listing.sources.filter((name) => listing.botLike.has(name)));
}

/**
 * The main file of a folder that is laid out as some language's projects are.
 *
 * @param isOneBot - Whether the folder is known to be one entrant's.
 */
export function findProject(search: BotSearch, path: string, isOneBot: boolean): Project | undefined {
  const top = list(search, path);
  const listBelow = (below: string): FolderListing => {
    try {
      return below === "" ? top : list(search, join(path, below));
    } catch (error) {
      // If that folder is a bot's, this comes up again when it is read.
      if (isBotsFault(error)) return emptyListing();
      throw error;
    }
  };
  for (const language of LANGUAGES) {
    const project = language.findProject?.({ path, isOneBot, list: listBelow });
    if (project) return project;
  }
  return undefined;
}
