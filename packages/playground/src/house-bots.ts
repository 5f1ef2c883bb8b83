import { boulders, bouldersBots, toonsplat, toonsplatBots } from "@arena/bots";
import type { BotDefinition } from "@arena/game";
import type { GameName } from "./games";

/** Each game's house bots with their descriptions, from the weakest up. */
export const HOUSE_BOTS = { boulders: boulders.houseBots, toonsplat: toonsplat.houseBots };

/** The same bots, as classes to play. */
export const HOUSE_BOT_CLASSES: Record<GameName, Record<string, BotDefinition>> = {
  boulders: bouldersBots,
  toonsplat: toonsplatBots,
};
