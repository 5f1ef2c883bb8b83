import type { Game, Pair, Replay, SavedMatch, Seat } from "@arena/game";
import { SEATS } from "@arena/game/internal";
import { shownGame } from "@arena/games/shown";
import { Problem } from "@arena/ui";
import { attach } from "@arena/ui/page";
import { Card, type Opened, type OpenedMatch, openMatch, openRecording } from "@arena/ui/player";
import { Cursor, useCursor, type Viewpoint } from "@arena/ui/renderer";
import { OPENER_STYLES, Opener } from "../opener/opener";
import seatedStyles from "./seated.css";

/** A `Match` at any point, or what its `toJSON()` gave. */
export type MatchSoFar = SavedMatch | { toJSON(): SavedMatch };

/** What {@link mountViewer} shows. */
export interface MountOptions {
  /** A replay, or the content of its file. Without this or `match`, the viewer asks for a file. */
  replay?: Replay | string | Uint8Array;
  /** A match that is still being played. Call {@link Viewer.update} as it goes on. */
  match?: MatchSoFar;
  /** The names of a match's players. The default is "first" and "second". */
  names?: Pair<string>;
  /**
   * The seat of a person who is playing `match`. The viewer is then only the scores and the stage, always at the newest
   * turn, and hears no keys. It shows no more than that seat may know.
   */
  seat?: Seat;
  /** With `seat`, an element of yours to lay exactly over the squares of a game's board. It keeps your page's styles. */
  overlay?: Element;
  /** The rules of a game that is not built in. The viewer then shows its picture and its protocol transcript. */
  game?: Game;
  /**
   * For Arena's playground, in place of `game`: the `problems` or the `transcript` that those rules gave for `replay`.
   *
   * @internal
   */
  findings?: object;
  /** The turn to start at. The default is 0 for a replay, and the newest for a match. */
  turn?: number;
  /** False gives nothing away: no result, and nothing of the turns after the one on show. The default is true. */
  spoilers?: boolean;
  /** The theme to start with. The default follows the system. */
  theme?: "light" | "dark";
  /** Called whenever another turn is shown. */
  onTurn?(turn: number): void;
  /** Called when the user opens another replay, by the file picker or a drop. */
  onOpen?(replay: Replay): void;
}

/** A mounted viewer. */
export interface Viewer {
  /** Pauses at a turn, counted from 0. A number past the last turn shows the end. */
  seek(turn: number): void;
  /** Plays from the turn on show, or from the start if that is the end. */
  play(): void;
  /**
   * Shows the match as it is now, or its replay once there is one. The viewer moves on to the newest turn, unless the
   * user has gone back. Each call reads the whole match, so call it at most once a frame.
   */
  update(match: MatchSoFar | Replay): void;
  /**
   * With `seat`, draws what the person has planned and not yet played, until the next update. The game decides its
   * form, which this package's README gives.
   */
  showPlan(plan: unknown): void;
  /** Stops the viewer and removes it from the page. */
  unmount(): void;
}

/** A match for the person who plays it: the scores and the stage, with no controls and no keys. */
function Seated({ opened, cursor, viewpoint }: { opened: Opened; cursor: Cursor; viewpoint: Viewpoint }) {
  useCursor(cursor);
  if (!("replay" in opened)) return <Problem {...opened} />;
  return (
    <div class={`seated you${viewpoint.seat}`}>
      {SEATS.map((seat) => (
        <Card key={seat} match={opened} seat={seat} cursor={cursor} yours={seat === viewpoint.seat} />
      ))}
      <div class="stage">{opened.scene(cursor, viewpoint)}</div>
    </div>
  );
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
  const { replay, match, names = ["first", "second"], game, spoilers, seat, onTurn, onOpen } = options;
  if (seat !== undefined && (!match || (seat !== 0 && seat !== 1))) {
    throw new TypeError("mountViewer expected the option seat to be 0 or 1, and to come with a match.");
  }
  const games = { builtIn: shownGame, own: game };
  const open = (source: MatchSoFar | Replay): Opened =>
    "players" in source
      ? openRecording({ replay: source }, games)
      : openMatch("toJSON" in source ? source.toJSON() : source, names, games);
  const first = match
    ? open(match)
    : replay === undefined
      ? null
      : openRecording({ replay, ...options.findings }, games);
  const cursor = new Cursor(first, { turn: options.turn ?? (match ? Infinity : 0), spoilers });
  const { render, detach } = attach(element, {
    styles: [...OPENER_STYLES, seatedStyles],
    theme: options.theme,
    slotted: options.overlay,
    focusable: seat === undefined,
  });
  let shown: Opened | null;
  const display = (opened: Opened | null, plan?: unknown): void => {
    shown = opened;
    if (opened && seat !== undefined)
      render(<Seated cursor={cursor} opened={opened} viewpoint={{ seat, plan }} />);
    else render(<Opener cursor={cursor} opened={opened} game={game} onOpen={displayOpened} />);
  };
  const displayOpened = (opened: OpenedMatch): void => {
    display(opened);
    onOpen?.(opened.replay);
  };

  display(first);
  let reported = cursor.turn;
  cursor.subscribe(() => {
    if (cursor.turn === reported) return;
    reported = cursor.turn;
    onTurn?.(reported);
  });
  return {
    seek: (turn) => cursor.seek(turn),
    play: () => cursor.play(),
    update(source) {
      const next = open(source);
      if ("replay" in next && shown && "replay" in shown && next.replay.game === shown.replay.game)
        cursor.extend(next);
      else cursor.load(next, Infinity);
      display(next);
    },
    showPlan: (plan) => display(shown, plan),
    unmount() {
      cursor.pause();
      detach();
    },
  };
}
