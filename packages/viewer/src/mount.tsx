import type { Game, Replay } from "@arena/game";
import { Cursor } from "./replay/cursor";
import { openRecording } from "./replay/open";
import { Opener } from "./replay/opener";
import { attach } from "./shell/attach";

/** What {@link mountViewer} shows. */
export interface MountOptions {
  /** A replay, or the content of its file. Without one, the viewer asks for a file. */
  replay?: Replay | string | Uint8Array;
  /** The rules of a game that the viewer cannot draw. It then shows the match's protocol transcript. */
  game?: Game;
  /** The turn to start at. The default is 0. */
  turn?: number;
  /** The theme to start with. The default follows the system. */
  theme?: "light" | "dark";
  /** Called whenever another turn is shown. */
  onTurn?(turn: number): void;
}

/** A mounted viewer. */
export interface Viewer {
  /** Pauses at a turn, counted from 0. A number past the last turn shows the end. */
  seek(turn: number): void;
  /** Stops the viewer and removes it from the page. */
  unmount(): void;
}

/**
 * Adds the replay viewer to an element. It lives in a shadow root, so no style crosses in either direction. It
 * hears keys only while it has the focus, and leaves the page's URL alone. A broken replay is explained in the
 * viewer, not thrown.
 *
 * @example
 * ```ts
 * import { mountViewer } from "@arena/viewer";
 *
 * const replay = await (await fetch("final.json")).text();
 * const viewer = mountViewer(document.body, { replay });
 * viewer.seek(40);
 * ```
 */
export function mountViewer(element: Element, options: MountOptions = {}): Viewer {
  if (typeof element?.append !== "function") {
    throw new TypeError(`mountViewer expected an element to mount in, got ${String(element)}.`);
  }
  const { replay, game, theme, onTurn } = options;
  const cursor = new Cursor();
  const opened = replay === undefined ? null : openRecording({ replay }, game);
  cursor.load(opened, options.turn);
  let reported = cursor.turn;
  cursor.subscribe(() => {
    if (cursor.turn === reported) return;
    reported = cursor.turn;
    onTurn?.(reported);
  });
  const detach = attach(element, <Opener cursor={cursor} first={opened} game={game} />, { theme });
  return {
    seek: (turn) => cursor.seek(turn),
    unmount() {
      cursor.pause();
      detach();
    },
  };
}
