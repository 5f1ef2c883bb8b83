import { useLayoutEffect } from "preact/hooks";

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
