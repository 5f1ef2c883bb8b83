import { existsSync, lstatSync, readdirSync } from "node:fs";
import { basename, dirname, isAbsolute, join, normalize, resolve, sep } from "node:path";
import { InputError } from "@arena/game";
import { isFolder } from "@arena/support/files";
import { compareText, nearest, suggest } from "@arena/support/text";
import { isKitFile } from "../games/kits";
import type { LoadedGame } from "../games/load-game";
import { splitCommandLine } from "../languages/command";
import { SOURCE_ENDINGS } from "../languages/drivers";
import { brokenBot } from "../languages/errors";
import { MAX_BOTS } from "../system/limits";
import { readFolder, readMembers, readOneBotFolder } from "./folders";
import { fetchOldVersion, type OldVersion } from "./history/old-version";
import { blameEntry, type LeftOut, type PassedOver } from "./left-out";
import { parseEntry } from "./parse-entry";

/** How the reason for a missing entry starts. */
export const NO_SUCH_FILE = "there is no such file or folder.";

/** What entries are looked up against. */
export interface EntryContext {
  game: LoadedGame;
  cwd: string;
  sandboxed: boolean;
}

/** Entries as they were typed, which have one role in a run: the field of a tournament, or a comparison's new version. */
export interface EntryGroup {
  entries: readonly string[];
  /** Whether an entry may be a folder of bots. */
  allowFolders?: boolean;
}

/** Where a bot's content is. */
export type BotLocation =
  | { kind: "house"; name: string }
  | { kind: "command"; line: string; words: string[] }
  | { kind: "file"; path: string }
  | { kind: "folder"; path: string; main: string; reason: string };

/** One bot that an entry names. */
export interface FoundBot {
  /** The bot as the user would write it, without a name or parameters. */
  entry: string;
  group: EntryGroup;
  location: BotLocation;
  /** The name that the user gave it. */
  givenName: string | undefined;
  params: Record<string, number>;
  /** Whether it was found in a folder of bots or by a pattern, and so was not asked for by name. */
  isMember?: boolean;
  /** For a `git:` entry, what it was found in. `location` then lies in that copy. */
  oldVersion?: OldVersion;
}

type UnplacedBot = Omit<FoundBot, "location">;

/** What some entries turned out to be. */
export interface Findings {
  bots: FoundBot[];
  /** Entries, and bots in folders, that cannot be made out. */
  broken: LeftOut[];
  passedOver: PassedOver[];
  hasFolderOfBots: boolean;
}

const NOTHING: Findings = { bots: [], broken: [], passedOver: [], hasFolderOfBots: false };

function merge(all: readonly Findings[]): Findings {
  return {
    bots: all.flatMap(({ bots }) => bots),
    broken: all.flatMap(({ broken }) => broken),
    passedOver: all.flatMap(({ passedOver }) => passedOver),
    hasFolderOfBots: all.some(({ hasFolderOfBots }) => hasFolderOfBots),
  };
}

function asBroken(entry: string, error: unknown): Findings {
  return { ...NOTHING, broken: [blameEntry(entry, error)] };
}

/** One bot of a folder or a pattern. If it cannot be made out, that is no reason to give up on the others. */
function findMember(context: EntryContext, bot: UnplacedBot, path: string): Findings {
  try {
    return findAtPath(context, { ...bot, isMember: true }, path, false);
  } catch (error) {
    return asBroken(bot.entry, error);
  }
}

function explainMissing({ game, cwd }: EntryContext, bot: string): string {
  const path = resolve(cwd, bot);
  const neighbours = isFolder(dirname(path)) ? readdirSync(dirname(path)) : [];
  const houseBots = [...game.houseBots.keys()];
  const close = nearest(
    basename(bot),
    neighbours
      .filter((name) => name !== basename(bot) && !isKitFile(game.package, name))
      .sort((a, b) => a.length - b.length),
  );
  if (/[./\\]/.test(bot) || (close && !nearest(bot, houseBots))) {
    const advice = close
      ? `Did you mean ${join(dirname(bot), close)}?`
      : `A bot is a ${SOURCE_ENDINGS} file, a program, a folder or a house bot.`;
    return `${NO_SUCH_FILE} ${advice}`;
  }
  return `there is no such house bot or file. ${suggest(bot, houseBots, "house bots")}`;
}

/** The bot at a path or, if `mayBeMany`, all those in a folder. */
function findAtPath(context: EntryContext, bot: UnplacedBot, path: string, mayBeMany: boolean): Findings {
  const contents = isFolder(path)
    ? (mayBeMany ? readFolder : readOneBotFolder)(context.game.package, path)
    : undefined;
  const passedOver = [...(contents?.passedOver ?? [])].map(([name, omission]) => ({
    entry: join(bot.entry, name),
    ...omission,
  }));
  if (contents && "members" in contents) {
    const members = contents.members.map((name) =>
      findMember(context, { ...bot, entry: join(bot.entry, name) }, join(path, name)),
    );
    const reason = `the folder holds no bots. A bot is a ${SOURCE_ENDINGS} file, a program or a folder with one.`;
    const broken = members.length === 0 ? [{ entry: bot.entry, reason }] : [];
    return merge([{ bots: [], broken, passedOver, hasFolderOfBots: true }, ...members]);
  }
  if (context.sandboxed && lstatSync(path).isSymbolicLink()) {
    throw brokenBot(
      "it is a symbolic link, which the sandbox does not follow: it could lead to another entry.",
    );
  }
  const location: BotLocation = contents
    ? { kind: "folder", path, main: contents.main, reason: contents.reason }
    : { kind: "file", path };
  return { ...NOTHING, bots: [{ ...bot, location }], passedOver };
}

/** The files and folders that a pattern matches, in order. Only `*`, `**` and `?` are special in it. */
async function expandPattern(pattern: string, cwd: string): Promise<string[]> {
  const { globSync } = await import("tinyglobby");
  const portable = pattern.split(sep).join("/");
  // Brackets are common in the names of downloads, such as "class (1)".
  const matches = globSync(portable.replace(/[()[\]{}!+@|]/g, "\\$&"), {
    cwd,
    absolute: isAbsolute(pattern),
    onlyFiles: false,
    expandDirectories: false,
  });
  return matches.map((path) => normalize(path.replace(/\/$/, ""))).sort(compareText);
}

/** The bots that a pattern matches. What a folder of bots would pass over, such as a kit file, it does too. */
async function findMatches(context: EntryContext, bot: UnplacedBot): Promise<Findings> {
  const matches = await expandPattern(bot.entry, context.cwd);
  if (matches.length === 0) throw brokenBot("no file or folder matches this pattern.");
  const omissions = new Map(
    [...new Set(matches.map(dirname))].map((folder) => [
      folder,
      readMembers(context.game.package, resolve(context.cwd, folder)).passedOver,
    ]),
  );
  const all = matches.map((entry): Findings => {
    const omission = omissions.get(dirname(entry))?.get(basename(entry));
    if (omission) return { ...NOTHING, passedOver: [{ entry, ...omission }] };
    return findMember(context, { ...bot, entry }, resolve(context.cwd, entry));
  });
  return { ...merge(all), hasFolderOfBots: true };
}

function findInHistory(context: EntryContext, bot: UnplacedBot, mayBeMany: boolean): Findings {
  const oldVersion = fetchOldVersion(bot.entry, context.cwd);
  const old = { ...bot, entry: oldVersion.path, oldVersion };
  const found = findAtPath(context, old, oldVersion.copy, mayBeMany);
  const asTyped = <T extends { entry: string }>(one: T): T => ({
    ...one,
    entry: `git:${oldVersion.revision}:${one.entry}`,
  });
  return {
    ...found,
    bots: found.bots.map(asTyped),
    broken: found.broken.map(asTyped),
    passedOver: found.passedOver.map(asTyped),
  };
}

async function findEntry(context: EntryContext, text: string, group: EntryGroup): Promise<Findings> {
  const exists = (path: string): boolean => existsSync(resolve(context.cwd, path));
  const { name: givenName, bot: entry, params } = parseEntry(text, exists);
  const bot = { entry, group, givenName, params };
  const one = (location: BotLocation): Findings => ({ ...NOTHING, bots: [{ ...bot, location }] });

  if (entry.startsWith("cmd:")) {
    const line = entry.slice("cmd:".length).trim();
    return one({ kind: "command", line, words: splitCommandLine(line) });
  }
  // A house bot wins over a file of the same name, which can be written as ./random.
  const house = [...context.game.houseBots.keys()].find(
    (known) => known === entry || (known === entry.toLowerCase() && !exists(entry)),
  );
  if (house) return one({ kind: "house", name: house });
  const path = [entry, `${entry}.exe`].find(exists);
  const mayBeMany =
    Boolean(group.allowFolders) && givenName === undefined && Object.keys(params).length === 0;
  if (path !== undefined) return findAtPath(context, bot, resolve(context.cwd, path), mayBeMany);
  if (entry.startsWith("git:")) return findInHistory(context, bot, mayBeMany);
  if (mayBeMany && /[*?]/.test(entry)) return findMatches(context, bot);
  throw brokenBot(explainMissing(context, entry));
}

/** Finds the bots that entries name. It reads little and runs nothing. */
export async function findBots(context: EntryContext, groups: readonly EntryGroup[]): Promise<Findings> {
  const all: Findings[] = [];
  let count = 0;
  for (const group of groups) {
    for (const entry of group.entries) {
      const findings = await findEntry(context, entry, group).catch((error) => asBroken(entry, error));
      all.push(findings);
      count += findings.bots.length;
      if (count > MAX_BOTS)
        throw new InputError(`there are more than the limit of ${MAX_BOTS} bots.`, "too-large");
    }
  }
  return merge(all);
}
