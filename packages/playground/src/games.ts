// The page's games. The code that plays a built-in one is apart, in game-code.ts.
import builtIn from "playground:games";
import type { GameDescription, OwnGame } from "./description";

/** The game that `game.js` has set, if any. */
export const OWN_GAME: OwnGame | undefined = Reflect.get(globalThis, "arenaGame");

/** The page opens on the first. */
export const GAMES: readonly GameDescription[] = OWN_GAME ? [OWN_GAME.description] : builtIn;

export function findGame(name: unknown): GameDescription | undefined {
  return GAMES.find((game) => game.name === name);
}

/** Their titles, for a sentence. */
export function listTitles(games: readonly GameDescription[]): string {
  return new Intl.ListFormat("en").format(games.map(({ title }) => title).sort());
}
