import { type Playback, type State, showOf } from "../core/state";
import { changePlayback } from "./playback";
import type { Field, FinalsRecord } from "./record";

/** Shows a step, by default the next, or with `playback` controls the match on show. */
export interface Move {
  step?: number;
  /** The move is made only if this step is on show: a page that is behind, or asks twice, then moves nothing. */
  from?: number;
  playback?: Playback["state"];
}

/** What is revealed after a move in the show of a played field. It is undefined if the move is not made. */
export function moveShow(
  state: State,
  { fields }: FinalsRecord,
  current: number,
  move: Move,
): State["reveal"] | undefined {
  const { steps, range } = fields[current].outcome as NonNullable<Field["outcome"]>;
  const before = showOf(state, current);
  if (move.from !== undefined && move.from !== before.step) return undefined;
  const step = Math.min(move.step ?? before.step + (move.playback ? 0 : 1), steps.length - 1);
  const matches = steps.slice(0, step + 1).flatMap((one) => (one.kind === "match" ? Number(one.replay) : []));
  // What a room has seen stays known, also after a step back.
  const isComplete = before.isComplete || step === steps.length - 1;
  const running = step === before.step ? before.playback : undefined;
  const playback = changePlayback(running, move.playback ?? running?.state ?? "playing", Date.now());
  const show = { step, matches, isComplete, playback, range: isComplete ? range : undefined };
  const shows = fields.map((_, index) => (index === current ? show : showOf(state, index)));
  return { shows, current, isComplete: shows.every((one) => one.isComplete) };
}
