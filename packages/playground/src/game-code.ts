// The code that plays each game, by its name.
import type { BotDefinition, Game } from "@arena/game";
import { houseBots } from "@arena/games/house-bots";
import { rules } from "@arena/games/rules";

export const RULES: Record<string, Game> = rules;
export const HOUSE_BOTS: Record<string, Record<string, BotDefinition>> = houseBots;
