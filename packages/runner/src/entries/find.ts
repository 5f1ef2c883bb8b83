import { existsSync, lstatSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "@arena/game";
import { nearest, suggest } from "@arena/game/internal/text";
import { isKitFile } from "../games/kits";
import type { LoadedGame } from "../games/load-game";
import type { LeftOut, PassedOver } from "../run-options";
import { splitCommandLine } from "./command-line";
import { readFolder } from "./folders";
import { parseEntry } from "./parse-entry";
import { describeFileError, SOURCE_ENDINGS } from "./sources";

/** Where a bot's content is. */
export type Place =
  | { kind: "house"; name: string }
  | { kind: "command"; line: string; words: string[] }
  | { kind: "file"; path: string }
  | { kind: "folder"; path: string; main: string };

/** One bot that an entry names. */
export interface Found {
  /** The bot as the user would write it, without a name or parameters. */
  entry: string;
  place: Place;
  name: string | undefined;
  params: Record<string, number>;
}

export interface Search {
  game: LoadedGame;
  cwd: string;
  sandboxed: boolean;
  /** Collects the bots in a folder that cannot be made out. */
  broken: LeftOut[];
  passedOver: PassedOver[];
  /** Set once an entry has turned out to be a folder of bots. */
  sawFolderOfBots: boolean;
}

/** Notes why an entry cannot play. An error that is not the entry's fault is thrown again. */
export function noteBroken(search: Search, entry: string, error: unknown): void {
  if (error instanceof InputError) search.broken.push({ entry, reason: error.message });
  else if (typeof Object(error).syscall === "string")
    search.broken.push({ entry, reason: `cannot read it: ${describeFileError(error)}.` });
  else throw error;
}

function explainMissing(search: Search, bot: string): string {
  const path = resolve(search.cwd, bot);
  const neighbours = statSync(dirname(path), { throwIfNoEntry: false })?.isDirectory()
    ? readdirSync(dirname(path))
    : [];
  const houseBots = [...search.game.houseBots.keys()];
  const close = nearest(
    basename(bot),
    neighbours
      .filter((name) => name !== basename(bot) && !isKitFile(search.game.package, name))
      .sort((a, b) => a.length - b.length),
  );
  if (/[./\\]/.test(bot) || (close && !nearest(bot, houseBots))) {
    const advice = close
      ? `Did you mean ${join(dirname(bot), close)}?`
      : `A bot is a ${SOURCE_ENDINGS} file, a program, a folder or a house bot.`;
    return `there is no such file or folder. ${advice}`;
  }
  return `there is no such house bot or file. ${suggest(bot, houseBots, "house bots")}`;
}

function placeOf(search: Search, entry: string, depth: number): Place | string[] {
  const path = resolve(search.cwd, entry);
  const contents = statSync(path, { throwIfNoEntry: false })?.isDirectory()
    ? readFolder(search.game.package, path, depth)
    : undefined;
  for (const [name, omission] of contents?.passedOver ?? [])
    search.passedOver.push({ entry: join(entry, name), ...omission });
  if (contents && "members" in contents) return contents.members;
  if (search.sandboxed && lstatSync(path).isSymbolicLink()) {
    throw new InputError(
      "it is a symbolic link, which the sandbox does not follow: it could lead to another entry.",
    );
  }
  return contents ? { kind: "folder", path, main: contents.main } : { kind: "file", path };
}

/** The bots that one entry names: one, or if `mayBeMany`, all those in a folder. */
export function findBots(search: Search, text: string, mayBeMany: boolean): Found[] {
  const exists = (path: string): boolean => existsSync(resolve(search.cwd, path));
  const { name, bot, params } = parseEntry(text, exists);
  const one = (place: Place): Found[] => [{ entry: bot, place, name, params }];

  if (bot.startsWith("cmd:")) {
    const line = bot.slice("cmd:".length).trim();
    return one({ kind: "command", line, words: splitCommandLine(line) });
  }
  // A house bot wins over a file of the same name, which can be written as ./random.
  const house = [...search.game.houseBots.keys()].find(
    (known) => known === bot || (known === bot.toLowerCase() && !exists(bot)),
  );
  if (house) return one({ kind: "house", name: house });
  const found = [bot, `${bot}.exe`].find(exists);
  if (found === undefined) throw new InputError(explainMissing(search, bot));

  const isOne = !mayBeMany || name !== undefined || Object.keys(params).length > 0;
  const place = placeOf(search, found, isOne ? 1 : 0);
  if (!Array.isArray(place)) return one(place);

  search.sawFolderOfBots = true;
  if (place.length === 0)
    throw new InputError(
      `the folder holds no bots. A bot is a ${SOURCE_ENDINGS} file, a program or a folder with one.`,
    );
  return place.flatMap((member) => {
    const entry = join(bot, member);
    try {
      return { entry, place: placeOf(search, entry, 1) as Place, name: undefined, params: {} };
    } catch (error) {
      noteBroken(search, entry, error);
      return [];
    }
  });
}
