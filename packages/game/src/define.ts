/**
 * A whole game from one short file: `defineGame`, and zod's `z` for its shapes. It runs in Node and in browsers.
 *
 * @module @arena/game/define
 */
export { z } from "zod";
export { defineGame } from "./define/define-game";
export type {
  ActionOf,
  BotFunction,
  BotView,
  DefinedGame,
  GameDefinition,
  HouseBotDefinition,
  HouseBots,
  SettingsOf,
  ViewOf,
} from "./define/definition";
export type { Seat } from "./game";
export type { Picture, Shape } from "./picture";
export type { Random } from "./random";
