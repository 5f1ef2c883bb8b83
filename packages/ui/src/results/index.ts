// `@arena/ui/results`: standings, brackets and lines of matches.

export { BotLink, type Linking, type LinkTo } from "./bot-link";
export { Bracket } from "./bracket";
export { columnsOf } from "./columns";
export { FaultLine, MatchResult } from "./match-result";
export { Missing } from "./missing";
export { Podium, Winners } from "./podium";
export { Rank } from "./rank";
export { describeReason, TieBreakRow } from "./reason";
export { Details, Memory, useFirstOf, useRemembered } from "./remembered";
export { findByName, SearchBox, searchable } from "./search-box";
export { Section } from "./section";
export { type Column, formatRange, type Scale, Standings } from "./standings";
export { summarise } from "./summary";
export { formatCounts, formatMargin, formatScore, formatTally, TallyBar } from "./tally";
export { TieBox } from "./tie-box";
