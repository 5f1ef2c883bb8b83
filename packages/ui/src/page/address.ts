import { parseTurn } from "../basics";
import type { Cursor } from "../renderer";

/** Browsers refuse a page that rewrites its address many times a second. */
const REWRITE_EVERY_MS = 350;

/** The address as this page last wrote or followed it. */
let knownHash = "";

/** What follows the "#": a contest's pages have a path there, as in "#/match?id=7", and ours only the keys. */
function splitHash(): [path: string, keys: string] {
  const [, path = "", keys = ""] = /^#(\/[^?]*\?)?(.*)/.exec(location.hash) ?? [];
  return [path, keys];
}

/** The page's state, which is kept after the "#" so that it works from disk and on any host. */
export function readAddress(): URLSearchParams {
  return new URLSearchParams(splitHash()[1]);
}

/** Changes the address without adding to the history. Null removes a key. */
export function setInAddress(changes: Record<string, string | null>): void {
  const address = readAddress();
  for (const [key, value] of Object.entries(changes)) {
    if (value === null) address.delete(key);
    else address.set(key, value);
  }
  history.replaceState(history.state, "", `#${splitHash()[0]}${address}`);
  knownHash = location.hash;
}

export function turnInAddress(): number {
  return parseTurn(readAddress().get("turn") ?? "") ?? 0;
}

export function spoilersInAddress(): boolean | undefined {
  const value = readAddress().get("spoilers");
  return value === null ? undefined : value !== "no";
}

/**
 * Keeps the cursor's turn and choice of spoilers in the address, and follows the address when the user edits it.
 *
 * @returns How to stop.
 */
export function syncAddress(cursor: Cursor): () => void {
  const usualSpoilers = cursor.spoilers;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const write = (): void => {
    // The user may have gone elsewhere, with the event that says so still on its way.
    if (timer !== undefined || location.hash !== knownHash) return;
    const { turn, spoilers } = cursor;
    if (turn !== turnInAddress()) setInAddress({ turn: String(turn) });
    else if (spoilers !== (spoilersInAddress() ?? usualSpoilers))
      setInAddress({ spoilers: spoilers ? "yes" : "no" });
    else return;
    timer = setTimeout(() => {
      timer = undefined;
      write();
    }, REWRITE_EVERY_MS);
  };
  const follow = (): void => {
    if (readAddress().has("turn")) cursor.seek(turnInAddress());
    cursor.setSpoilers(spoilersInAddress() ?? cursor.spoilers);
    knownHash = location.hash;
  };
  knownHash = location.hash;
  const unsubscribe = cursor.subscribe(write);
  addEventListener("hashchange", follow);
  return () => {
    clearTimeout(timer);
    unsubscribe();
    removeEventListener("hashchange", follow);
  };
}
