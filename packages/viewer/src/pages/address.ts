import type { Cursor } from "../replay/cursor";

/** Browsers refuse a page that rewrites its address many times a second. */
const REWRITE_EVERY_MS = 350;

/** The page's state, which is kept after the "#" so that it works from disk and on any host. */
export function readAddress(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1));
}

export function turnInAddress(): number {
  return Number(readAddress().get("turn")) || 0;
}

/** Keeps the cursor's turn in the address, and follows the address when the user edits it. @returns How to stop. */
export function syncAddress(cursor: Cursor): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let known = location.hash;
  const write = (): void => {
    // The user may have gone elsewhere, with the event that says so still on its way.
    if (location.hash !== known) return;
    if (timer !== undefined || cursor.turn === turnInAddress()) return;
    const address = readAddress();
    address.set("turn", String(cursor.turn));
    history.replaceState(null, "", `#${address}`);
    known = location.hash;
    timer = setTimeout(() => {
      timer = undefined;
      write();
    }, REWRITE_EVERY_MS);
  };
  const follow = (): void => {
    known = location.hash;
    if (readAddress().has("turn")) cursor.seek(turnInAddress());
  };
  const unsubscribe = cursor.subscribe(write);
  addEventListener("hashchange", follow);
  return () => {
    clearTimeout(timer);
    unsubscribe();
    removeEventListener("hashchange", follow);
  };
}
