// `@arena/ui`: what any page may need. It brings no stylesheet with it.

export { Choice } from "./choice";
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
export { Icon, IconButton, type IconName } from "./icon";
export { Mascot } from "./mascot";
export { matchCommand } from "./match-command";
export { Meter } from "./meter";
export { useModal } from "./modal";
export { Name, Names } from "./name";
export { Missing, Problem, type ProblemText } from "./problem";
export { useChanges, useEachSecondOf, useRedraw } from "./redraw";
export { prefersLessMotion, RootContext, toggleFullScreen, type ViewRoot } from "./root";
export { Scroller } from "./scroller";
export { forget, isSaved, keysUnder, recall, remember, useStored } from "./storage";
export { otherTheme, recallTheme, rememberTheme, type Theme, ThemeButton, useTheme } from "./theme";
