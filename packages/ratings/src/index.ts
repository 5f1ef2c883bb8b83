/**
 * Pure statistics on the results of matches: Elo, Nash averaging, cycles and sequential tests. It runs anywhere.
 *
 * @module @arena/ratings
 */
export { type CycleOptions, findCycles } from "./cycles";
export { type EloDifference, eloDifference } from "./elo/difference";
export { type EloOptions, eloRatings } from "./elo/ratings";
export type { EloEstimate } from "./elo/scale";
export { type Separation, type SeparationOptions, separation } from "./elo/separation";
export { ladderRatings } from "./ladder/ratings";
export type { Ladder, LadderPairing } from "./ladder/results";
export { type NashAverage, nashAverage } from "./nash/average";
export { type NashRating, nashRatings, supportedNashRatings } from "./nash/ratings";
export type { Pairing, Tally } from "./results";
export { type PairedSample, type PairedSprtResult, pairedSprt } from "./sequential/paired";
export { type SprtOptions, type SprtResult, sprt } from "./sequential/sprt";
