/**
 * The contracts that games and bots keep, seeded randomness, and the replay format. It runs in Node and in browsers.
 *
 * @module @arena/game
 */

export { InputError } from "@arena/support/text";
export type { BotContext, BotDefinition, Parameter, Player } from "./bot";
export { type ConformanceOptions, checkConformance } from "./conformance";
export type {
  Bounds,
  DataShape,
  GameShapes,
  ObjectShape,
  ShapeChoice,
  ShapeField,
  ShapeNotes,
} from "./data-shape";
export type { Game, Pair, Seat, SettingRule, Settings } from "./game";
export type { GamePackage, GameSource, HouseBot } from "./game-package";
export type { Grid, Picture, Shape, ShapeRole, ShapeStyle } from "./picture";
export { Match, type Outcome, type SavedMatch, type SeatHolder } from "./play/match";
export { parseWholeNumber } from "./protocol/lines";
export { Random } from "./random";
export { parseReplay } from "./replay/parse";
export {
  type ClockUse,
  type Drawing,
  type Fault,
  formatReplay,
  type LogEntry,
  type MatchResult,
  type PlayerResult,
  type RecordedAction,
  type Replay,
  type ReplayPlayer,
  withoutLogs,
} from "./replay/replay";
export { stepReplay, verifyReplay } from "./replay/verify";
export type { MatchSeeds } from "./seeds";
export { resolveSettings } from "./settings";
export { formatTimeControl, parseTimeControl, type TimeControl } from "./time-control";
