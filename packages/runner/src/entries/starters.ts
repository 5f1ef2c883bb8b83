// Tells the starter that an entrant was given from a bot that they wrote.

import type { GamePackage } from "@arena/game";
import { decodeText } from "@arena/support/text";
import { readStarters } from "../games/kits";
import type { SortedBots } from "../languages/driver";
import { languageOf } from "../languages/drivers";
import type { FileSet } from "../languages/file-set";

/** What shows that a file takes part in a match, though it does not name the game. */
const PLAYS = /\bready\b|\bcreatePlayer\b|@arena\/|^[ \t]*run\(/m;

const startersByGame = new WeakMap<GamePackage, Set<string>>();

/** A source without what an editor's saving, or naming the starter, changes in it. */
function essenceOf(name: string, text: string): string {
  return (languageOf(name)?.withoutOwnName?.(text) ?? text).replace(/\s+/g, "");
}

/** Whether a source is one of the kits' starters, under any name and however it was saved. */
export function isUntouchedStarter(game: GamePackage, name: string, text: string): boolean {
  const starters =
    startersByGame.get(game) ??
    new Set(readStarters(game).map(([own, content]) => essenceOf(own, decodeText(content))));
  startersByGame.set(game, starters);
  return starters.has(essenceOf(name, text));
}

/** Whether a source or a program may be its author's bot, where a tool of theirs would not be. */
export function mayBeOwnBot(game: GamePackage, name: string, text: string): boolean {
  // A script that names the game is more likely to start a match than to play one.
  return PLAYS.test(text) || (languageOf(name) !== undefined && text.toLowerCase().includes(game.name));
}

export function sortBots(game: GamePackage, files: FileSet): SortedBots {
  const sorted: SortedBots = { starters: [], own: [] };
  for (const path of files.paths().filter(languageOf).sort()) {
    const text = files.add(path).toString();
    if (isUntouchedStarter(game, path, text)) sorted.starters.push(path);
    else if (languageOf(path)?.mainFileSigns?.test(text) && mayBeOwnBot(game, path, text))
      sorted.own.push(path);
  }
  return sorted;
}
