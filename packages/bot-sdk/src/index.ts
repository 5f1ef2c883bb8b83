/**
 * Everything that a bot imports: a class to extend for each game, helpers, and `playMatch` for unit tests. It
 * runs in Node and in browsers.
 *
 * @module @arena/bot-sdk
 */
export { type BotContext, Random } from "@arena/game";
export { Bot } from "./bot";
export { BotSeat, type BotSeatOptions } from "./bot-seat";
export { param, settingsOf, timeLeftMs, wholeParam } from "./bot-tools";
export * from "./boulders";
export { DrawingBot, GameBot } from "./game-bot";
export { type PlayOptions, playMatch, type Script } from "./play-match";
export * from "./toonsplat";
