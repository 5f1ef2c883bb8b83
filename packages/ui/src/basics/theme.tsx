import { IconButton } from "./icon";
import { recall, remember, useStored } from "./storage";

/** Where a theme is undefined, the page follows the system. */
export type Theme = "light" | "dark";

/** All of Arena's pages on one host share the choice. */
const KEY = "arena-theme";

function parseTheme(text: string | undefined): Theme | undefined {
  return text === "light" || text === "dark" ? text : undefined;
}

/** The theme that is not on show. */
export function otherTheme(chosen: Theme | undefined): Theme {
  const isDark = chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  return isDark ? "light" : "dark";
}

export function recallTheme(): Theme | undefined {
  return parseTheme(recall(KEY));
}

export function rememberTheme(theme: Theme): void {
  remember(KEY, theme);
}

/** The theme that the user chose, in this tab or another, and how to switch it. */
export function useTheme(): [theme: Theme | undefined, switchTheme: () => void] {
  const theme = parseTheme(useStored(KEY));
  return [theme, () => rememberTheme(otherTheme(theme))];
}

export function ThemeButton({ onClick }: { onClick(): void }) {
  return <IconButton icon="theme" label="Light or dark" onClick={onClick} />;
}
