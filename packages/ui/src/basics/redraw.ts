import { useEffect, useLayoutEffect, useReducer } from "preact/hooks";

/** Gives a function that renders the component again. */
export function useRedraw(): () => void {
  return useReducer<number, void>((count) => count + 1, 0)[1];
}

/** Renders the component again whenever `source` sends an event. */
export function useChanges(source: EventTarget, event = "change"): void {
  const redraw = useRedraw();
  useLayoutEffect(() => {
    source.addEventListener(event, redraw);
    return () => source.removeEventListener(event, redraw);
  }, [source, event]);
}

/** Renders the component again at each whole second of the time that is left, if there is any. */
export function useEachSecondOf(leftMs = 0): void {
  const redraw = useRedraw();
  useEffect(() => {
    if (leftMs <= 0) return;
    const timer = setTimeout(redraw, leftMs % 1000);
    return () => clearTimeout(timer);
  });
}
