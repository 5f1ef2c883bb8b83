// For languages whose kit is a few source files that lie beside the bot.
import { readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { type GamePackage, InputError } from "@arena/game";
import { endingOf, isFile } from "@arena/support/files";
import { HANDOUT_FILES, isStarter, readKit } from "../games/kits";
import type { StarterRequest, UnreadBot } from "./driver";
import { brokenBot } from "./errors";

/** Whether a bot uses this game's kit, given the games whose kits it refers to. Another game's alone is an error. */
export function usesKitOf(game: GamePackage, kitsUsed: readonly string[]): boolean {
  if (kitsUsed.length > 0 && !kitsUsed.includes(game.name)) {
    throw brokenBot(`it is a bot for ${kitsUsed[0]}, not for ${game.name}.`);
  }
  return kitsUsed.length > 0;
}

export interface KitLayout {
  /** The kit's folder, below the game's. */
  folder: string;
  /** The game whose kit a file name stands for, such as boulders for `boulders.py`, if any. */
  gameOf(name: string): string | undefined;
  /** The relative paths of the files that a source may need. Those that do not exist are ignored. */
  needs(text: string, path: string): string[];
}

/** Adds a source, the local files that it uses, and the official kit in place of any copy. Says if it uses the kit. */
export function collectWithKit(bot: UnreadBot, layout: KitLayout): boolean {
  const { game, main, files } = bot;
  const kitsUsed: string[] = [];
  const reached = new Set([main]);
  for (const path of reached) {
    for (const name of layout.needs(files.add(path).toString(), path)) {
      const kit = layout.gameOf(name);
      if (kit) kitsUsed.push(kit);
      const places = kit ? [] : [path, main].map((from) => resolve(dirname(from), name));
      for (const place of places) if (isFile(place) && files.allows(place)) reached.add(place);
    }
  }
  if (!usesKitOf(game, kitsUsed)) return false;
  addKit(bot, layout.folder);
  return true;
}

/**
 * Puts the official kit beside a bot's main source.
 *
 * @param adapt - Changes each of its files to suit this bot.
 */
export function addKit(
  { game, main, files }: UnreadBot,
  folder: string,
  adapt = (content: Buffer): Buffer => content,
): void {
  for (const [name, content] of readKit(game, folder)) {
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
export function starterWithKit(request: StarterRequest, folder: string): [string, Buffer][] {
  const kit = [...readKit(request.game, folder)];
  const [, starter] = kit.find(([name]) => isStarter(name)) ?? [];
  if (!starter) throw noStarter(request);
  const handout = Object.entries(request.handout).map(([name, path]): [string, Buffer] => [
    name,
    readFileSync(path),
  ]);
  return [[basename(request.path), starter], ...kit.filter(([name]) => !isStarter(name)), ...handout];
}
