// For languages whose kit is a few source files that lie beside the bot.
import { readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { type GamePackage, InputError } from "@arena/game";
import type { KitLanguage } from "@arena/kits";
import { endingOf, isFile } from "@arena/support/files";
import {
  type FileKitLanguage,
  gamesWithKits,
  HANDOUT_FILES,
  isStarter,
  kitFileOf,
  readKit,
} from "../games/kits";
import type { StarterRequest, UnreadBot } from "./driver";
import { brokenBot } from "./errors";

/** Whether a bot uses this game's kit, given whether it refers to each game's. Another game's alone is an error. */
export function usesKitOf(game: GamePackage, refersTo: (gameName: string) => boolean): boolean {
  const used = gamesWithKits(game).filter(refersTo);
  if (used.length > 0 && !used.includes(game.name))
    throw brokenBot(`it is a bot for ${used[0]}, not for ${game.name}.`);
  return used.length > 0;
}

/** The same for a compiled program, in which a kit leaves its mark. */
export function holdsKit(game: GamePackage, program: Buffer): boolean {
  return usesKitOf(game, (name) => program.includes(`arena-kit:${name}\0`));
}

/**
 * Adds a source, the local files that it uses, and the official kit in place of any copy. Says if it uses the kit.
 *
 * @param needs - The relative paths of the files that a source may need. Those that do not exist are ignored.
 */
export function collectWithKit(
  bot: UnreadBot,
  language: FileKitLanguage,
  needs: (text: string, path: string) => string[],
): boolean {
  const { game, main, files } = bot;
  const kitFiles = gamesWithKits(game).map((name) => kitFileOf(game, language, name));
  const named = new Set<string>();
  const reached = new Set([main]);
  for (const path of reached) {
    for (const name of needs(files.add(path).toString(), path)) {
      named.add(name);
      const places = kitFiles.includes(name) ? [] : [path, main].map((from) => resolve(dirname(from), name));
      for (const place of places) if (isFile(place) && files.allows(place)) reached.add(place);
    }
  }
  const usesKit = usesKitOf(game, (name) => named.has(kitFileOf(game, language, name)));
  if (usesKit) addKit(bot, language);
  return usesKit;
}

/**
 * Puts the official kit beside a bot's main source.
 *
 * @param adapt - Changes each of its files to suit this bot.
 */
export function addKit(
  { game, main, files }: UnreadBot,
  language: KitLanguage,
  adapt = (content: Buffer): Buffer => content,
): void {
  for (const [name, content] of readKit(game, language)) {
    if (isStarter(name)) continue;
    if (name.toLowerCase() === basename(main).toLowerCase()) {
      throw brokenBot(`${name} is the name of a kit file. Give the bot another.`);
    }
    if (!HANDOUT_FILES.includes(name)) files.set(join(dirname(main), name), adapt(content));
  }
}

export function noStarter({ game, path }: StarterRequest): InputError {
  return new InputError(`${game.name} has no starter bot for ${endingOf(path)} files.`, "bad-option");
}

/** A kit's starter under the bot's name, then the rest of the kit and the handout. */
export function starterWithKit(request: StarterRequest, language: KitLanguage): [string, Buffer][] {
  const kit = [...readKit(request.game, language)];
  const [, starter] = kit.find(([name]) => isStarter(name)) ?? [];
  if (!starter) throw noStarter(request);
  const handout = Object.entries(request.handout).map(([name, path]): [string, Buffer] => [
    name,
    readFileSync(path),
  ]);
  return [[basename(request.path), starter], ...kit.filter(([name]) => !isStarter(name)), ...handout];
}
