import { useLayoutEffect } from "preact/hooks";
import { type ProblemText, prefersLessMotion, useRedraw } from "../basics";

/** What the cursor needs to know of a match. */
interface Playable {
  replay: { turns: number };
  length: number | null;
  live: boolean;
  speed: number;
  stepSeconds: number;
}

const LEAST_SPAN = 64;

/** A match, one that could not be opened, or none yet. */
type Loadable = Playable | ProblemText | null | undefined;

/**
 * The one place in a replay that every part of the viewer shows.
 *
 * At turn N the scores and the board are what the bots saw, and the logs and actions are what they made of it.
 * The last place, `end`, is after the final turn, or else the turn of a forfeit, or the one being played.
 */
export class Cursor {
  turn = 0;
  /** How far the motion that brings this turn has come, from 0 to 1. */
  arrival = 1;
  playing = false;
  /** In turns a second. */
  speed = 1;
  /** Without spoilers, nothing after this turn is shown. */
  spoilers: boolean;
  /** How often it has changed. */
  changes = 0;
  /** The switches that differ from their usual state, such as "heat". */
  readonly #flipped = new Set<string>();
  readonly #listeners = new Set<() => void>();
  #match: Playable | null = null;
  #frame = 0;
  #secondsPlayed: (() => number) | undefined;

  constructor(opened: Loadable, { turn = 0, spoilers = true } = {}) {
    this.spoilers = spoilers;
    this.load(opened, turn);
  }

  /** Starts over on another match. */
  load(opened: Loadable, turn = 0): void {
    this.#match = opened && "replay" in opened ? opened : null;
    this.speed = this.#match?.speed ?? 1;
    this.seek(turn);
  }

  /** Takes a later state of the same match. It moves on to the newest turn, unless it was at an earlier one. */
  extend(match: Playable): void {
    const following = this.turn === this.end;
    this.#match = match;
    if (following || this.turn > this.end) this.arriveAt(this.end);
  }

  get end(): number {
    return this.#match?.replay.turns ?? 0;
  }

  /** Whether this is the last place of a match that is over. */
  get atResult(): boolean {
    return this.turn === this.end && !this.#match?.live;
  }

  /** Whether the page may say how the match ends. */
  get showsResult(): boolean {
    return this.atResult || (this.spoilers && !this.#match?.live);
  }

  /** The last turn that the page may tell anything about. */
  get horizon(): number {
    return this.spoilers ? this.end : this.turn;
  }

  /** The turns across a chart or the scrubber. Until the result is shown, it does not betray an early end. */
  get span(): number {
    if (this.showsResult) return this.end;
    // With no set length, it doubles whenever the cursor comes to its end.
    return this.#match?.length ?? Math.max(LEAST_SPAN, 2 ** Math.ceil(Math.log2(this.turn + 1)));
  }

  /** `arrival`, unless the user wants less motion. */
  get motion(): number {
    return this.arrival < 1 && prefersLessMotion() ? 1 : this.arrival;
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  seek(turn: number): void {
    this.turn = Math.max(0, Math.min(this.end, Math.round(turn) || 0));
    this.pause();
  }

  /** Seeks, and shows the motion that leads there. */
  arriveAt(turn: number): void {
    const before = this.turn;
    this.seek(turn);
    if (this.turn !== before && this.#match?.stepSeconds) this.#animate();
  }

  pause(): void {
    cancelAnimationFrame(this.#frame);
    this.playing = false;
    this.#secondsPlayed = undefined;
    this.arrival = 1;
    this.#changed();
  }

  play(): void {
    this.seek(this.turn === this.end ? 0 : this.turn);
    this.playing = true;
    this.#animate(1);
  }

  /** Plays, and is always where a match that has run for that long would be. */
  follow(secondsPlayed: () => number): void {
    this.seek(Math.floor(secondsPlayed() * this.speed));
    this.playing = true;
    this.#secondsPlayed = secondsPlayed;
    this.#animate(1);
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.#changed();
  }

  setSpoilers(spoilers: boolean): void {
    this.spoilers = spoilers;
    this.#changed();
  }

  isFlipped(name: string): boolean {
    return this.#flipped.has(name);
  }

  flip(name: string): void {
    if (!this.#flipped.delete(name)) this.#flipped.add(name);
    this.#changed();
  }

  #animate(arrival = 0): void {
    this.arrival = arrival;
    let before: number | undefined;
    const onFrame = (now: number): void => {
      // A hidden tab gets no frames, and should come back where it was left.
      this.#advance(Math.min((now - (before ?? now)) / 1000, 0.25));
      before = now;
      if (this.playing || this.arrival < 1) this.#frame = requestAnimationFrame(onFrame);
      this.#changed();
    };
    this.#frame = requestAnimationFrame(onFrame);
    this.#changed();
  }

  #advance(seconds: number): void {
    if (!this.playing) {
      this.arrival = Math.min(1, this.arrival + seconds / (this.#match?.stepSeconds ?? 1));
      return;
    }
    const reached = this.#secondsPlayed
      ? 1 + this.#secondsPlayed() * this.speed
      : this.turn + this.arrival + seconds * this.speed;
    const place = Math.min(this.end + 1, reached);
    this.turn = Math.min(this.end, Math.floor(place));
    this.arrival = place - this.turn;
    this.playing = place < this.end + 1;
  }

  #changed(): void {
    this.changes++;
    for (const listener of this.#listeners) listener();
  }
}

/** Renders the component again whenever the cursor changes. */
export function useCursor(cursor: Cursor): void {
  const redraw = useRedraw();
  const { changes } = cursor;
  useLayoutEffect(() => {
    // A child's effects run first, and may have moved it since this was drawn.
    if (cursor.changes !== changes) redraw();
    return cursor.subscribe(redraw);
  }, [cursor]);
}
