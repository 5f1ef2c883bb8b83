/**
 * Everything that a bot imports: a class to extend for each game, helpers, and `playMatch` for unit tests. It
 * runs in Node and in browsers.
 *
 * @module @arena/bot-sdk
 */
export {
  type BouldersSolution,
  type BouldersView,
  beats,
  DYNAMITE,
  MAX_POSITION,
  resolveGame,
  type SolveOptions,
  solveBoulders,
} from "@arena/boulders-core";
export { type BotContext, Random } from "@arena/game";
export {
  distance,
  Mode,
  neighbours,
  Paint,
  type Point,
  Position,
  type Target,
  type ToonSplatView,
  toPoint,
  toSquare,
} from "@arena/toonsplat-core";
export { Bot } from "./bot";
export { BotSeat, type BotSeatOptions } from "./bot-seat";
export { param, settingsOf, timeLeftMs, wholeParam } from "./bot-tools";
export { BouldersBot, counterTo } from "./boulders/bot";
export { DrawingBot } from "./drawing-bot";
export { GameBot } from "./game-bot";
export { type PlayOptions, playMatch, type Script } from "./play-match";
export { ToonSplatBot } from "./toonsplat/bot";
