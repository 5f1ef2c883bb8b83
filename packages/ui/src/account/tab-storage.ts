// What lasts as long as a tab. A browser whose storage is full or forbidden does without.

export function recallInTab(key: string): string | undefined {
  try {
    return sessionStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function rememberInTab(key: string, text: string): void {
  try {
    // If the new text does not fit, the old one must not pass for it.
    sessionStorage.removeItem(key);
    sessionStorage.setItem(key, text);
  } catch {}
}

/** Removes the keys that start with `prefix`, but for those that start with `kept`. */
export function forgetInTab(prefix: string, kept?: string): void {
  try {
    for (const key of Object.keys(sessionStorage))
      if (key.startsWith(prefix) && !(kept && key.startsWith(kept))) sessionStorage.removeItem(key);
  } catch {}
}
