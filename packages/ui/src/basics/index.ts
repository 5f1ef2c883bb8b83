// `@arena/ui`: what any page may need. It brings no stylesheet with it.

export { download } from "./download";
export {
  describeSettings,
  formatMs,
  formatNumber,
  formatPercent,
  formatSigned,
  parseTurn,
  percent,
  plural,
  visible,
} from "./format";
export { useChanges, useEachSecondOf, useModal, useRedraw } from "./hooks";
export { Icon, IconButton, type IconName, Mascot } from "./icon";
export { matchCommand } from "./match-command";
export { Name, Names } from "./name";
export { Missing, Problem, type ProblemText } from "./problem";
export { prefersLessMotion, RootContext, toggleFullScreen, type ViewRoot } from "./root";
export { forget, isSaved, keysUnder, recall, remember, useStored } from "./storage";
export { otherTheme, recallTheme, rememberTheme, type Theme, ThemeButton, useTheme } from "./theme";
export { Choice, Meter, Scroller } from "./widgets";
