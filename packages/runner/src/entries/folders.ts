// Tells a folder that is one bot from a folder of bots.
import { basename, join, parse } from "node:path";
import { compareText } from "@arena/game/internal/text";
import type { GamePackage } from "../games/game-package";
import { brokenBot } from "../languages/errors";
import { readSource } from "../languages/file-set";
import { type Listing, list, type Omission, siblingsUsed } from "./listing";

const MAX_DEPTH = 4;

/** What a folder holds: one bot's main file or the names of several bots, and what was passed over. */
export type FolderContents = ({ main: string } | { members: string[] }) & {
  passedOver: Map<string, Omission>;
};

/** Whether there is a source or a program in or below a folder. With `plainly`, a source must read like a bot. */
function holdsBots(game: GamePackage, folder: string, depth: number, plainly = false): boolean {
  if (depth > MAX_DEPTH) return false;
  try {
    const { sources, botLike, programs, folders } = list(game, folder);
    if ((plainly ? botLike.size : sources.length) + programs.length > 0) return true;
    return folders.some((name) => holdsBots(game, join(folder, name), depth + 1, plainly));
  } catch {
    return true;
  }
}

function namedMain({ sources, programs }: Listing): string | undefined {
  for (const files of [sources, programs]) {
    for (const stem of ["bot", "main"]) {
      const named = files.filter((name) => parse(name).name.toLowerCase() === stem);
      if (named.length === 1) return named[0];
      if (named.length > 1) {
        throw brokenBot(
          `the folder holds both ${named[0]} and ${named[1]}. Keep one, or name the file that you mean.`,
        );
      }
    }
  }
  return undefined;
}

/** A folder's only source or program, unless the subfolders beside it have a better claim. */
function loneMain(folder: string, listing: Listing, withBots: string[], depth: number): string | undefined {
  const [only, ...others] = [...listing.sources, ...listing.programs];
  if (only === undefined || others.length > 0) return undefined;
  const isSource = listing.sources.length > 0;
  if (depth > 0 && (!isSource || listing.botLike.has(only))) return only;
  const used = isSource ? siblingsUsed(only, readSource(join(folder, only), only)) : [];
  return withBots.every((name) => used.includes(name)) ? only : undefined;
}

/** @param depth - 0 for a folder that may hold many bots. Below that, a folder is one entrant's. */
export function readFolder(game: GamePackage, folder: string, depth: number): FolderContents {
  const listing = list(game, folder);
  const withBots = listing.folders.filter((name) => holdsBots(game, join(folder, name), depth + 1));
  const members = [...listing.sources, ...listing.programs, ...withBots].sort(compareText);
  const main = namedMain(listing) ?? loneMain(folder, listing, withBots, depth);

  if (main === undefined && depth === 0) {
    for (const name of listing.folders.filter((other) => !withBots.includes(other))) {
      listing.others.set(name, { reason: "a folder with no bot in it", mayBeEntry: true });
    }
    return { members, passedOver: listing.others };
  }

  // An unpacked archive often has one more folder around the bot, and a project often has src/.
  const inner = members.length === 1 ? members[0] : members.find((name) => name === "src");
  if (main === undefined && inner && withBots.includes(inner) && depth < MAX_DEPTH) {
    const below = readFolder(game, join(folder, inner), depth + 1) as FolderContents & { main: string };
    const passedOver = new Map(
      [...below.passedOver].map(([name, omission]) => [join(inner, name), omission]),
    );
    return { main: join(inner, below.main), passedOver };
  }

  const own = members.filter((name) => parse(name).name === basename(folder) && !withBots.includes(name));
  const chosen = main ?? (own.length === 1 ? own[0] : undefined);
  if (members.length === 0) throw brokenBot("the folder holds no bot.");
  if (chosen === undefined) {
    throw brokenBot(
      `one bot is needed here, but the folder could mean ${members.slice(0, 5).join(", ")}. Name the one that you mean or, if they make up one bot, call its main file bot.* or main.*.`,
    );
  }
  // One entrant's bot.py makes a whole class's folder one bot, which nobody must miss.
  const rivals = members.filter((name) =>
    withBots.includes(name)
      ? holdsBots(game, join(folder, name), depth + 1, true)
      : name !== chosen && listing.botLike.has(name),
  );
  const reason = `its folder counts as one bot, whose main file is ${chosen}`;
  return { main: chosen, passedOver: new Map(rivals.map((name) => [name, { reason, mayBeEntry: true }])) };
}
