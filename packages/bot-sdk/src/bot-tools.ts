// These are functions and not methods of Bot, so that they serve plain objects too, and so that no member of a
// bot's own can clash with them.
import type { BotContext } from "@arena/game";
import { quote } from "@arena/support/text";
import { Bot, contextOfBot } from "./bot";
import { declareParameter } from "./parameters";

/** All the time that a bot has where nothing tells it of turns, as when a unit test makes it with `new`. */
const OUTSIDE_MATCH_MS = 1000;
const deadlines = new WeakMap<BotContext, number>();

function contextOf(bot: Bot | BotContext, functionName: string): BotContext {
  if (bot instanceof Bot) return contextOfBot(bot);
  if (typeof bot?.turnMs === "number" && typeof bot.params === "object") return bot;
  throw new TypeError(
    `${functionName} takes the bot first: "this" in a class, or else the context of createPlayer. It got ${quote(bot)}`,
  );
}

/**
 * The settings of a bot's match, by name. A bot that is made with `new` has none.
 *
 * @param bot - `this`, or in a plain object, the context that `createPlayer` is given.
 */
export function settingsOf(bot: Bot | BotContext): BotContext["settings"] {
  return contextOf(bot, "settingsOf").settings;
}

/**
 * The milliseconds that a bot can still spend, counting down while it thinks. This is its whole clock, less a small
 * reserve, so spending all of it is safe but leaves only the increment for the next turn. Where there is no clock, it
 * is what the game's usual clock would have left. Seeds do not reproduce the matches of a bot that acts on it.
 *
 * @param bot - `this`, or in a plain object, the context that `createPlayer` is given.
 * @example
 * ```ts
 * import { BouldersBot, timeLeftMs } from "@arena/bot-sdk";
 *
 * export default class Thinker extends BouldersBot {
 *   play(): number {
 *     const stopAt = 0.95 * timeLeftMs(this); // spend a twentieth of it
 *     let tries = 0;
 *     while (timeLeftMs(this) > stopAt) tries++;
 *     return 1 + (tries % 3);
 *   }
 * }
 * ```
 */
export function timeLeftMs(bot: Bot | BotContext): number {
  const context = contextOf(bot, "timeLeftMs");
  if (context.timeLeftMs) return context.timeLeftMs();
  const deadline = deadlines.get(context) ?? performance.now() + OUTSIDE_MATCH_MS;
  deadlines.set(context, deadline);
  return Math.max(0, deadline - performance.now());
}

/**
 * {@link Bot.param} for a bot that is a plain object. Call it in `createPlayer`.
 *
 * @example
 * ```ts
 * import { type BotContext, param } from "@arena/bot-sdk";
 *
 * export default {
 *   game: "boulders",
 *   createPlayer(context: BotContext) {
 *     const boldness = param(context, "boldness", 0.5, 0, 1);
 *     return { play: () => (context.random.chance(boldness) ? 4 : 1) };
 *   },
 * };
 * ```
 */
export function param(
  bot: Bot | BotContext,
  name: string,
  defaultValue: number,
  min: number,
  max: number,
): number {
  return declareParameter(contextOf(bot, "param"), name, [defaultValue, min, max], "any");
}

/**
 * Declares a parameter that users and `arena tune` can set only to whole numbers:
 * `depth = wholeParam(this, "depth", 3, 1, 9)`.
 *
 * @param bot - `this`, or in a plain object, the context that `createPlayer` is given.
 */
export function wholeParam(
  bot: Bot | BotContext,
  name: string,
  defaultValue: number,
  min: number,
  max: number,
): number {
  return declareParameter(contextOf(bot, "wholeParam"), name, [defaultValue, min, max], "whole");
}
