export type Theme = "light" | "dark";

const KEY = "arena-theme";

// A browser may forbid storage, and then the choice lasts as long as the page.

export function recallTheme(): Theme | undefined {
  try {
    const stored = localStorage.getItem(KEY);
    return stored === "light" || stored === "dark" ? stored : undefined;
  } catch {
    return undefined;
  }
}

export function rememberTheme(theme: Theme): void {
  try {
    localStorage.setItem(KEY, theme);
  } catch {}
}
