/**
 * ToonSplat: two teams of botlets paint a board. It runs in Node and in browsers.
 *
 * @module @arena/toonsplat-core
 */
export {
  distance,
  Mode,
  neighbours,
  Paint,
  type Point,
  type ToonSplatSettings,
  toPoint,
  toSquare,
} from "./board";
export { createMatch, parseOrders, restoreMatch, type ToonSplatMatch, toonsplatRules } from "./game";
export type { CancelOrder, MoveOrder, Order } from "./orders";
export { Position } from "./position";
export type { Target, ToonSplatView } from "./view";
