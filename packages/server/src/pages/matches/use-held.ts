import { useEffect, useRef, useState } from "preact/hooks";

const HOLD_MS = 4000;

/**
 * A live list that stands still while the pointer or the focus moves in it, so that a line does not slip away just as
 * it is clicked. The handlers go on the list's element.
 */
export function useHeld<Item>(items: Item[]) {
  const [held, setHeld] = useState<Item[]>();
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  const release = (): void => setHeld(undefined);
  function hold(): void {
    setHeld(held ?? items);
    clearTimeout(timer.current);
    timer.current = setTimeout(release, HOLD_MS);
  }
  return [held ?? items, { onPointerMove: hold, onPointerLeave: release, onFocusIn: hold }] as const;
}
