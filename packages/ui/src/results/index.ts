// `@arena/ui/results`: standings, brackets and lines of matches.

export { Bracket, MAX_IN_TREE, sidesOf, TieBox } from "./bracket";
export { Details, findByName, Memory, SearchBox, searchable, useFirstOf, useRemembered } from "./lists";
export { Podium, Winners } from "./podium";
export { BotLink, describeReason, type Linking, type LinkTo, Rank, TieBreakRow } from "./rows";
export { Section, Stat } from "./section";
export { type Column, columnsOf, formatRange, type Scale, Standings } from "./standings";
export {
  FaultLine,
  formatCounts,
  formatMargin,
  formatScore,
  formatTally,
  MatchResult,
  TallyBar,
} from "./tally";
