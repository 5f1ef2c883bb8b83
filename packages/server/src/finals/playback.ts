/** The clock of the match on show. Every screen goes by it, so none can run ahead of another. */
export interface Playback {
  state: "playing" | "paused" | "ended";
  /** When it came into that state, and how long it had played by then. */
  since: number;
  playedMs: number;
}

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
