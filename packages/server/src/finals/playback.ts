import type { Playback } from "../core/state";

export function playedMs({ state, since, playedMs }: Playback, now: number): number {
  return state === "playing" ? playedMs + Math.max(0, now - since) : playedMs;
}

/** @param before - Without it, the match starts from its beginning. */
export function changePlayback(
  before: Playback | undefined,
  state: Playback["state"],
  now: number,
): Playback {
  return { state, since: now, playedMs: before ? playedMs(before, now) : 0 };
}
