// The viewer's parts, for the pages of Arena's own server. It is no public API, and is not built: those pages bundle
// it from source, so that they and the parts share one copy of Preact.

export {
  formatMs,
  formatNumber,
  Icon,
  Mascot,
  Name,
  Names,
  Problem,
  percent,
  plural,
  RootContext,
  Scroller,
  ThemeButton,
  toggleFullScreen,
  useModal,
  visible,
} from "@arena/ui";
export type { Opened } from "@arena/ui/renderer";
export { Cursor } from "@arena/ui/renderer";
export { syncAddress, turnInAddress } from "./pages/address";
export { fillWindow } from "./pages/page";
export { gameTitle } from "./renderers";
export { openRecording } from "./replay/open";
export type { Timekeeper } from "./replay/playback";
export { Player } from "./replay/player";
export { Screening } from "./replay/screening";
export { Missing } from "./site/pages/missing";
export { BotLink } from "./site/parts/bot-link";
export { columnsOf } from "./site/parts/columns";
export { describeFormat } from "./site/parts/format-rules";
export { FaultLine, MatchResult } from "./site/parts/match-result";
export { Podium, Verdict } from "./site/parts/podium";
export { Rank } from "./site/parts/rank";
export { describeReason } from "./site/parts/reason";
export { Memory, useFirstOf, useRemembered } from "./site/parts/remembered";
export { findByName, SearchBox, searchable } from "./site/parts/search-box";
export { Section } from "./site/parts/section";
export { type Column, formatRange, type Scale, Standings } from "./site/parts/standings";
export { formatScore, formatTally, TallyBar } from "./site/parts/tally";
export { oneClick } from "./site/show/controls";
export { Crowd } from "./site/show/crowd";
export { type MatchProps, Screened } from "./site/show/featured";
export { FinalsShow } from "./site/show/finals-show";
export { titleOf } from "./site/show/titles";
export { SITE_STYLES } from "./site/styles";
export { useKeptPlace, useVisit, type Visit } from "./site/visit";
