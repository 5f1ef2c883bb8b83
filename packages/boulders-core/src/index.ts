/**
 * Boulders: a cousin of rock, paper, scissors with dynamite and carried stakes. It runs in Node and in browsers.
 *
 * @module @arena/boulders-core
 */
export { type BouldersMatch, type BouldersSettings, bouldersRules, createMatch, restoreMatch } from "./game";
export { beats, DYNAMITE, type GameResult, MAX_POSITION, resolveGame, startingSticks } from "./rules";
export { type BouldersSolution, type SolveOptions, solveBoulders } from "./solve";
export type { BouldersView } from "./view";
