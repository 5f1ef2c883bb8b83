import { useLayoutEffect, useState } from "preact/hooks";

const PAUSE_MS = 700;

/** Whether the person may still be tapping at what was there before `shown` appeared. It is so until they pause. */
export function useStillTapping(shown: object | undefined): boolean {
  const [noticed, setNoticed] = useState<object>();
  const isTapping = shown !== undefined && shown !== noticed;
  useLayoutEffect(() => {
    if (!isTapping) return;
    let timer: ReturnType<typeof setTimeout>;
    const waitForPause = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => setNoticed(shown), PAUSE_MS);
    };
    waitForPause();
    document.addEventListener("pointerdown", waitForPause);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("pointerdown", waitForPause);
    };
  }, [shown, isTapping]);
  return isTapping;
}

/** Whether the element with the focus has its own use for a key. In a list, a move's digit must not choose an option. */
function belongsTo(element: Element, key: string): boolean {
  if (key === " " || key === "Enter") return element.matches("input, select, button, a, summary");
  return element.matches(key.length > 1 ? "input, select" : "input");
}

/** While `enabled`, hears these keys anywhere in the page. Letters are named in lower case. */
export function useKeys(enabled: boolean, keys: Record<string, (event: KeyboardEvent) => void>): void {
  useLayoutEffect(() => {
    if (!enabled) return;
    const onKey = (event: KeyboardEvent): void => {
      const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
      if (event.ctrlKey || event.metaKey || event.altKey || !Object.hasOwn(keys, key)) return;
      if (belongsTo(event.target as Element, key)) return;
      event.preventDefault();
      keys[key](event);
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  });
}
