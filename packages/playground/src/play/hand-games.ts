import type { Game } from "@arena/game";
import { tables } from "@arena/games/tables";
import type { Table } from "@arena/ui/table";
import { RULES } from "../game-code";
import { GAMES, type GameDescription } from "../games";

/** A game that can be played by hand, which takes its code in the page. */
export interface HandGame extends GameDescription {
  rules: Game;
  table: Table;
}

export const HAND_GAMES: HandGame[] = GAMES.filter(({ name }) => name in tables).map((game) => ({
  ...game,
  rules: RULES[game.name],
  table: tables[game.name],
}));

/** @param only - The game that a contest keeps the page to, if one does. */
export function findHandGame(name: string | undefined, only?: GameDescription): HandGame | undefined {
  return only && only.name !== name ? undefined : HAND_GAMES.find((game) => game.name === name);
}
