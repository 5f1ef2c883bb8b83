import { bouldersRules } from "@arena/boulders-core";
import type { Game } from "@arena/game";
import { toonsplatRules } from "@arena/toonsplat-core";

/** The games that `playMatch` finds from a bot's `game`. Any other is passed to it. */
export const BUILT_IN_RULES: readonly Game[] = [bouldersRules, toonsplatRules];
