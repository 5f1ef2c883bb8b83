import { bouldersRules } from "@arena/boulders-core";
import type { Game } from "@arena/game";
import { toonsplatRules } from "@arena/toonsplat-core";

/** A game that the playground has. */
export type GameName = "toonsplat" | "boulders";

/** Each game's title and rules. */
export const GAMES: Record<GameName, { title: string; rules: Game }> = {
  toonsplat: { title: "ToonSplat", rules: toonsplatRules },
  boulders: { title: "Boulders", rules: bouldersRules },
};

/** Whether the playground has a game of this name. */
export function isGameName(name: unknown): name is GameName {
  return typeof name === "string" && Object.hasOwn(GAMES, name);
}
