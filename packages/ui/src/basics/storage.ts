import { useLayoutEffect, useState } from "preact/hooks";

/** What the browser refused to store. It lasts as long as the page. */
const unsaved = new Map<string, string>();
const changes = new EventTarget();

/** The text stored under a key, if any. */
export function recall(key: string): string | undefined {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Stores text at once, so that nothing that happens to the page later can lose it. */
export function remember(key: string, text: string): void {
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
  changes.dispatchEvent(new Event("storage"));
}

/** Removes what is stored under a key. */
export function forget(key: string): void {
  unsaved.delete(key);
  if (recall(key) !== undefined) localStorage.removeItem(key);
  changes.dispatchEvent(new Event("storage"));
}

/** The stored keys that start with `prefix`, from the last to the first. */
export function keysUnder(prefix: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix))
      .sort()
      .reverse();
  } catch {
    return [];
  }
}

/** Whether the text under a key would survive a reload. A browser's storage may be full or forbidden. */
export function isSaved(key: string): boolean {
  return !unsaved.has(key);
}

/** The text stored under a key, kept up to date with this tab and others. */
export function useStored(key: string): string | undefined {
  const [, setSeen] = useState(recall(key));
  useLayoutEffect(() => {
    const look = (): void => setSeen(recall(key));
    const listening = new AbortController();
    for (const source of [changes, window])
      source.addEventListener("storage", look, { signal: listening.signal });
    look();
    return () => listening.abort();
  }, [key]);
  return recall(key);
}
