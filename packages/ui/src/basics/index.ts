// `@arena/ui`: what any page may need. It brings no stylesheet with it.

export { useChanges } from "./changes";
export { Choice } from "./choice";
export { download } from "./download";
export {
  formatMs,
  formatNumber,
  formatPercent,
  formatSigned,
  parseTurn,
  percent,
  plural,
  visible,
} from "./format";
export { Icon, type IconName } from "./icon";
export { Mascot } from "./mascot";
export { matchCommand } from "./match-command";
export { useModal } from "./modal";
export { Name, Names } from "./name";
export { Problem, type ProblemText } from "./problem";
export { RootContext, toggleFullScreen } from "./root";
export { Scroller } from "./scroller";
export { forget, isSaved, keysUnder, recall, remember, useStored } from "./storage";
export { type Theme, ThemeButton, useTheme } from "./theme";
