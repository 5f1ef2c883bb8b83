import { useLayoutEffect } from "preact/hooks";
import type { Cursor } from "../renderer";
import type { OpenedMatch } from "./open";

/** A match that plays by itself takes the slowest speed at which it lasts no longer than this. */
const AUTOPLAY_SECONDS = 45;
/** Matches of a user's game up to this length all play at one speed, so that it does not betray an early end. */
const SHORT_MATCH_TURNS = 90;

/** How long a match has been playing, by a clock that other screens go by too. */
export interface Timekeeper {
  /** It is Infinity once the match has been skipped to its end. */
  seconds(): number;
  isRunning: boolean;
}

/** A match, and how it is played back. */
export interface Playback {
  match: OpenedMatch;
  /** Already loaded with `match`. Without its spoilers, nothing is given away before the end. */
  cursor: Cursor;
  /** Starts playing at once, at a speed for an audience. */
  autoplay?: boolean;
  /** With `autoplay`, it decides the turn, however late the page came or slowly it draws. Keep it the same object. */
  timekeeper?: Timekeeper;
  /** Called whenever the cursor comes to the result. */
  onEnd?(): void;
}

/** Starts the cursor if it is to play by itself, and stops it when the component goes. */
export function usePlayback({ match, cursor, autoplay, timekeeper, onEnd }: Playback): void {
  const { speeds, replay } = match;
  // The limit that a user's game sets may lie far beyond any real match.
  const length = (match.isBuiltIn && match.length) || Math.max(replay.turns, SHORT_MATCH_TURNS);
  const speed = speeds.find((offered) => length / offered <= AUTOPLAY_SECONDS) ?? Math.max(...speeds);
  useLayoutEffect(() => () => cursor.pause(), [cursor]);
  useLayoutEffect(() => {
    if (!autoplay) return;
    cursor.setSpeed(speed);
    if (!timekeeper) cursor.play();
    else if (timekeeper.isRunning) cursor.follow(timekeeper.seconds);
    else cursor.seek(timekeeper.seconds() * speed);
  }, [cursor, autoplay, timekeeper, speed]);
  useLayoutEffect(() => {
    if (cursor.atResult) onEnd?.();
  }, [cursor, cursor.atResult]);
}
