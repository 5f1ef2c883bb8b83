// Tells a folder that is one bot from a folder of bots.
import { basename, join, parse } from "node:path";
import type { GamePackage } from "@arena/game";
import { compareText, listSome } from "@arena/support/text";
import type { Project } from "../languages/driver";
import { languageOf } from "../languages/drivers";
import { brokenBot, isBotsFault } from "../languages/errors";
import { readSource } from "../languages/file-set";
import { isStudioProject, namesOnDisk } from "./clutter";
import { type BotSearch, findProject, type Listing, list, type Omission, siblingsUsed } from "./listing";
import { isUntouchedStarter } from "./starters";
import { holdsMisnamedBot, omitFolder, whyNoBot } from "./why-no-bot";
import { isZip } from "./zip/unpack";

const MAX_DEPTH = 4;
/** Enough for a package below app/src/main/java. */
const MAX_STARTER_DEPTH = 10;
const SHOWN = 5;
/** Code beside a bot that is there to build or start it, or was built from it. */
const PROJECT_TOOL = /\.(sh|bat|class)$/i;

/** One bot's main file, and what else in its folder somebody may have meant as the bot. */
export interface OneBot {
  main: string;
  /** Why it is the main file, and what does not play, as sentences. */
  reason: string;
  passedOver: Map<string, Omission>;
}

/** A main file, with the reasons for each choice on the way down to it, to follow "because". */
interface Choice extends Omit<OneBot, "reason"> {
  reasons: string[];
}

/** The names of several bots, and what was passed over beside them. */
export interface ManyBots {
  members: string[];
  passedOver: Map<string, Omission>;
}

/** Whether a project's folder of this name may hold programs and sources, but seldom its main file. */
export function isSideFolder(name: string): boolean {
  return /^(build|cmake-build-.*|out|bin|obj|dist|target|debug|release|x64|tests?|docs?|include)$/i.test(
    name,
  );
}

/** Whether there is a source or a program in or below a folder. With `plainly`, a source must read like a bot. */
export function holdsBots(search: BotSearch, folder: string, depth: number, plainly = false): boolean {
  if (depth > MAX_DEPTH) return false;
  try {
    const { sources, botLike, programs, folders } = list(search, folder);
    if ((plainly ? botLike.size : sources.length) + programs.length > 0) return true;
    if (folders.some((name) => holdsBots(search, join(folder, name), depth + 1, plainly))) return true;
    return findProject(search, folder, true) !== undefined;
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
        throw brokenBot(`the folder holds both ${named[0]} and ${named[1]}. Keep one, or rename the other.`);
      }
    }
  }
  return undefined;
}

/** A folder's only source or program, unless the subfolders beside it have a better claim. */
function loneMain({ folder, depth, listing, withBots }: Survey): string | undefined {
  const [only, ...others] = [...listing.sources, ...listing.programs];
  if (only === undefined || others.length > 0) return undefined;
  const isSource = listing.sources.length > 0;
  if (depth > 0 && (!isSource || listing.botLike.has(only))) return only;
  const used = isSource ? siblingsUsed(only, readSource(join(folder, only), only)) : [];
  return withBots.every((name) => used.includes(name)) ? only : undefined;
}

function survey(search: BotSearch, folder: string, depth: number) {
  const listing = list(search, folder);
  const withBots = listing.folders.filter((name) => holdsBots(search, join(folder, name), depth + 1));
  const members = [...listing.sources, ...listing.programs, ...withBots].sort(compareText);
  const readsLikeBot = (name: string): boolean =>
    withBots.includes(name)
      ? holdsBots(search, join(folder, name), depth + 1, true)
      : listing.botLike.has(name);
  // A subfolder that holds a zip and no other bot counts as a zip.
  const holdsZip = (name: string): boolean => namesOnDisk(join(folder, name)).some(isZip);
  const zips = [
    ...listing.zips,
    ...listing.folders.filter((name) => !withBots.includes(name) && holdsZip(name)),
  ];
  return { folder, depth, listing, withBots, members, zips, readsLikeBot };
}

type Survey = ReturnType<typeof survey>;

/** The member that is, or holds, the main file of a folder that is one bot. It has a reason if it had rivals. */
function chooseMember(game: GamePackage, found: Survey): [member: string, reason?: string] {
  const { folder, listing, withBots, members, zips, readsLikeBot } = found;
  const only = (names: readonly string[]): string | undefined => (names.length === 1 ? names[0] : undefined);
  const central = members.filter((name) => !(withBots.includes(name) && isSideFolder(name)));
  const choices = members.length > 0 ? members : zips;
  const rules: [choose: () => string | undefined, reason?: string][] = [
    // An unpacked archive often has one more folder around the bot.
    [() => only(choices)],
    [() => namedMain(listing), "a file called bot or main comes first"],
    [() => loneMain(found), "it is the only source or program outside the subfolders"],
    [() => withBots.find((name) => name === "src"), "it is in src"],
    [
      () => only(members.filter((name) => parse(name).name === basename(folder) && !withBots.includes(name))),
      "it is named after its folder",
    ],
    [() => only(central.filter(readsLikeBot)), "nothing else there looks like a bot"],
  ];
  for (const [choose, reason] of rules) {
    const chosen = choose();
    if (chosen !== undefined) return [chosen, reason];
  }
  if (choices.length === 0) throw brokenBot(`the folder holds no bot${whyNoBot(game, folder)}.`);
  throw brokenBot(
    `one bot is needed here, but the folder could mean ${choices.slice(0, SHOWN).join(", ")}. Give just the one that you mean or, if they make up one bot, call its main file bot.* or main.*.`,
  );
}

function omitRivals(main: string, rivals: readonly string[]): Map<string, Omission> {
  const omission = { reason: `its folder counts as one bot, whose main file is ${main}`, mayBeEntry: true };
  return new Map(rivals.toSorted(compareText).map((name) => [name, omission]));
}

function chooseProject(
  { main, reason, rivals = [], ownsSubfolders }: Project,
  { listing, withBots, readsLikeBot }: Survey,
): Choice {
  const isApart = (name: string): boolean =>
    !ownsSubfolders &&
    !isSideFolder(name) &&
    ![main, ...rivals, "src/"].some((path) => path.startsWith(`${name}/`));
  const others = [
    ...rivals,
    ...withBots.filter((name) => isApart(name) && readsLikeBot(name)),
    ...listing.zips.filter((name) => !listing.usedZips.has(name)),
  ];
  return { main, reasons: [reason], passedOver: omitRivals(main, others) };
}

function chooseMain(search: BotSearch, folder: string, depth: number): Choice {
  const { game } = search;
  const found = survey(search, folder, depth);
  const project = findProject(search, folder, true);
  if (project) return chooseProject(project, found);
  const { listing, members, zips, readsLikeBot } = found;
  const [chosen, reason] = chooseMember(game, found);
  const below = listing.folders.includes(chosen)
    ? chooseMain(search, join(folder, chosen), depth + 1)
    : undefined;
  const main = below ? join(chosen, below.main) : chosen;

  // One entrant's bot.py makes a whole class's folder one bot, and a newer version may lie beside an older one.
  const rivals = [
    ...members.filter(readsLikeBot),
    ...zips.filter((name) => !listing.usedZips.has(name)),
    ...[...listing.others].flatMap(([name, { mayBeEntry }]) =>
      mayBeEntry && !languageOf(name) && !PROJECT_TOOL.test(name) ? name : [],
    ),
  ].filter((name) => name !== chosen);
  const passedOver = omitRivals(main, rivals);
  for (const name of listing.folders.filter((other) => !members.includes(other))) {
    if (holdsMisnamedBot(game, join(folder, name)))
      passedOver.set(name, omitFolder(game, join(folder, name)));
  }
  for (const [name, omission] of below?.passedOver ?? []) passedOver.set(join(chosen, name), omission);
  return { main, reasons: [...(reason ? [reason] : []), ...(below?.reasons ?? [])], passedOver };
}

function explain({ main, reasons, passedOver }: Choice, ...notes: string[]): OneBot {
  const rivals = [...passedOver].flatMap(([name, { mayBeEntry }]) => (mayBeEntry ? name : []));
  const sentences = [
    `It was chosen because ${reasons.join(", and ") || "it is the only bot there"}.`,
    ...notes,
    ...(rivals.length > 0 ? [`Passed over: ${listSome(rivals)}.`] : []),
  ];
  return { main, reason: sentences.join(" "), passedOver };
}

/** Finds the main file of a folder that is one entrant's. It may be a zip. An untouched starter is the last resort. */
export function readOneBotFolder(game: GamePackage, folder: string): OneBot {
  const ownBots = { game, ownBotsOnly: true };
  const isStarter = (path: string): boolean =>
    languageOf(path) !== undefined && isUntouchedStarter(game, path, readSource(join(folder, path), path));
  let usual: Choice;
  try {
    usual = chooseMain({ game }, folder, 1);
  } catch (error) {
    // A starter may be what leaves the choice open.
    if (!isBotsFault(error) || !holdsStarter(game, folder) || !holdsBots(ownBots, folder, 1)) throw error;
    return explain(chooseMain(ownBots, folder, 1), "The untouched starter does not count.");
  }
  if (!isStarter(usual.main)) return explain(usual);
  if (!holdsBots(ownBots, folder, 1)) return explain(usual, "It is still the untouched starter.");
  const own = chooseMain(ownBots, folder, 1);
  own.passedOver.set(usual.main, { reason: "the untouched starter", mayBeEntry: false });
  return explain(own, `${usual.main} is the untouched starter, and does not count.`);
}

function holdsStarter(game: GamePackage, folder: string, depth = 0): boolean {
  const { starters, folders } = list({ game }, folder);
  const inner = depth < MAX_STARTER_DEPTH ? folders : [];
  return starters.length > 0 || inner.some((name) => holdsStarter(game, join(folder, name), depth + 1));
}

/** Sorts a folder's names into bots and the rest, as if it were a folder of bots. */
export function readMembers(game: GamePackage, folder: string): ManyBots {
  const { listing, members, zips } = survey({ game }, folder, 0);
  const passedOver = listing.others;
  const stems = new Map(
    members.map((name) => [listing.folders.includes(name) ? name : parse(name).name, name]),
  );
  for (const name of zips) {
    // It has most likely been unpacked already, and one entrant must not play twice.
    const twin = isZip(name) ? stems.get(parse(name).name) : undefined;
    if (twin) passedOver.set(name, { reason: `${twin} has the same name, and plays`, mayBeEntry: true });
    else members.push(name);
  }
  for (const name of listing.folders.filter((other) => !members.includes(other))) {
    passedOver.set(name, omitFolder(game, join(folder, name)));
  }
  return { members: members.sort(compareText), passedOver };
}

/** Reads a folder that may be one bot, or many. */
export function readFolder(game: GamePackage, folder: string): OneBot | ManyBots {
  const found = survey({ game }, folder, 0);
  const { listing, withBots, members } = found;
  const isProject = withBots.includes("src") && members.every((name) => name === "src" || isSideFolder(name));
  const isSolution = members.length === 1 && [...listing.others.keys()].some(isStudioProject);
  if (isProject || isSolution || findProject({ game }, folder, false) || namedMain(listing))
    return readOneBotFolder(game, folder);
  const many = readMembers(game, folder);
  const zips = many.members.filter((name) => !members.includes(name) && !listing.usedZips.has(name));
  return zips.length === 0 && loneMain(found) ? readOneBotFolder(game, folder) : many;
}
