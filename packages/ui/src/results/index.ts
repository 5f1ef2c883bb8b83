// `@arena/ui/results`: standings, brackets and lines of matches.

export { BotLink, type Linking, type LinkTo } from "./bot-link";
export { Bracket, MAX_IN_TREE, sidesOf } from "./bracket";
export { columnsOf } from "./columns";
export { FaultLine, MatchResult } from "./match-result";
export { Podium, Winners } from "./podium";
export { describeReason, Rank, TieBreakRow } from "./rank";
export { Details, Memory, useFirstOf, useRemembered } from "./remembered";
export { findByName, SearchBox, searchable } from "./search-box";
export { Section, Stat } from "./section";
export { type Column, formatRange, type Scale, Standings } from "./standings";
export { formatCounts, formatMargin, formatScore, formatTally, TallyBar } from "./tally";
export { TieBox } from "./tie-box";
