import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useReducer, useRef } from "preact/hooks";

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

/** A ref for a `<dialog>` that is open, as a modal, for as long as its component is rendered. */
export function useModal(): RefObject<HTMLDialogElement | null> {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing gives the focus back to where it was, which removing would not.
    return () => element?.close();
  }, []);
  return dialog;
}
