// `@arena/ui/tournament`: a tournament's results in figures and words. It needs no browser.

export { describeFormat, summarise } from "./format-rules";
export {
  countAllMatches,
  countMatches,
  type FindPairing,
  indexPairings,
  matchesBetween,
  pointsOf,
  shareOf,
  type Tally,
} from "./pairings";
export { inTreeOrder, type OpenTie, type Rounds, roundName, stageName } from "./rounds";
