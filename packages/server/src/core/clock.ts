/** Nothing but a sleeping or frozen machine keeps the server from its clock for this long. */
const SLEEP_MS = 3000;

/** How long the server waits for things, in milliseconds. Tests pass in their own. */
const TIMING = {
  /** The machine's steady clock. */
  now: (): number => performance.now(),
  tickMs: 250,
  /** Before work that has failed is tried again. */
  retryMs: 5000,
  /** At least, between two fits of the ratings. */
  refitMs: 1000,
  /** Between two looks at whether the uploads' files are whole. */
  auditMs: 30_000,
  /** A check that has taken this long no longer keeps the next from starting. */
  slowCheckMs: 1500,
  /** For loading the game, or for reading an upload. Neither runs a bot, so neither has any other clock. */
  readingMs: 20_000,
  /** For drawing all of one match. */
  drawingMs: 60_000,
  /** For a thread to end its bots and its connections. */
  closingMs: 5000,
  /** What a match may take beyond its bots' clocks, for their builds and for the rules. */
  matchGraceMs: 300_000,
};

export type Timing = typeof TIMING;

/** The time for which the machine has been awake. A limit on this clock is never used up by a closed laptop. */
export class Clock {
  readonly timing: Timing;
  #lastReading: number;
  #awakeMs = 0;
  #sleeps = 0;

  constructor(timing: Partial<Timing> = {}) {
    this.timing = { ...TIMING, ...timing };
    this.#lastReading = this.timing.now();
  }

  /** How often the machine has slept. */
  get sleeps(): number {
    this.now();
    return this.#sleeps;
  }

  /** It tells sleep by the gap since it was last read, so whoever times something must read it at each tick. */
  now(): number {
    const gapMs = this.timing.now() - this.#lastReading;
    this.#lastReading += gapMs;
    if (gapMs < SLEEP_MS) this.#awakeMs += gapMs;
    else this.#sleeps++;
    return this.#awakeMs;
  }
}
