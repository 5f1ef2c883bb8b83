import { useLayoutEffect, useReducer } from "preact/hooks";

/** Renders the component again whenever `source` sends an event. */
export function useChanges(source: EventTarget, event = "change"): void {
  const [, redraw] = useReducer<number, unknown>((count) => count + 1, 0);
  useLayoutEffect(() => {
    source.addEventListener(event, redraw);
    return () => source.removeEventListener(event, redraw);
  }, [source, event]);
}
