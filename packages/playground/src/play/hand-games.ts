import type { Game, SavedMatch, Seat } from "@arena/game";
import { tables } from "@arena/games/tables";
import type { Table } from "@arena/ui/table";
import type { GameDescription } from "../description";
import { RULES } from "../game-code";
import { GAMES, OWN_GAME } from "../games";
import { type HeldMatch, holdInPage } from "./held-match";
import { holdInSandbox } from "./own-game/hold-in-sandbox";
import { ownTable } from "./own-game/table";

/** A game that can be played by hand. */
export interface HandGame extends GameDescription {
  /** Only a built-in game has them in the page. */
  rules?: Game;
  table: Table;
  /** @param seat - The person's. */
  hold(saved: SavedMatch, seat: Seat): HeldMatch;
}

export const HAND_GAMES: HandGame[] = OWN_GAME
  ? [{ ...OWN_GAME.description, table: ownTable(OWN_GAME), hold: holdInSandbox }]
  : GAMES.filter(({ name }) => name in tables).map((game) => ({
      ...game,
      rules: RULES[game.name],
      table: tables[game.name],
      hold: (saved) => holdInPage(RULES[game.name], saved),
    }));

/** @param only - The game that a contest keeps the page to, if one does. */
export function findHandGame(name: string | undefined, only?: GameDescription): HandGame | undefined {
  return only && only.name !== name ? undefined : HAND_GAMES.find((game) => game.name === name);
}
