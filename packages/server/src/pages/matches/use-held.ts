import { useState } from "preact/hooks";

/**
 * A live list as it was when the pointer or the focus came into it, so that a line does not move away just as it is
 * clicked. The handlers go on the list's element.
 */
export function useHeld<Item>(items: Item[]) {
  const [held, setHeld] = useState<Item[]>();
  const hold = (): void => setHeld(held ?? items);
  const release = (): void => setHeld(undefined);
  const handlers = { onPointerEnter: hold, onPointerLeave: release, onFocusIn: hold, onFocusOut: release };
  return [held ?? items, handlers] as const;
}
