import type { ClockUse, TimeControl } from "@arena/game";
import {
  allowedMs,
  type BotClock,
  type BotFailure,
  type Briefing,
  LogBook,
  spendableMs,
  UnenforcedClock,
} from "@arena/game/internal";

/** With no clock, a turn must still end. */
const UNTIMED_TURN_MS = 30_000;
const MAX_LOG_MILLIONS = 16;
/** What a write costs beyond its text, so that a flood of empty lines counts too. */
const WRITE_COST = 32;
const CHECKS_PER_READING = 64;
const ANNOUNCE_CHANGE_MS = 500;
/** How many times longer than its clock says counted work may really take, on a slow machine. */
const SLOWEST_COUNTING = 20;
const MAX_SAMPLES = 250;

/** Keeps the clock and the log of the user's bot in one match, and says when the bot must stop. */
export class Guard implements BotClock {
  readonly book = new LogBook();
  readonly clock: ClockUse = { startupMs: 0, usedMs: 0, slowestMs: 0, samples: [] };
  /** Why the bot must stop, once it must. */
  failure: BotFailure | undefined;
  readonly #time: TimeControl | null;
  readonly #maxTurns: number;
  readonly #unenforced: UnenforcedClock;
  #countedMs: (() => number) | undefined;
  #startedMs = 0;
  #deadlineMs = Number.POSITIVE_INFINITY;
  #announcedMs = Number.NEGATIVE_INFINITY;
  #checks = 0;
  #logLength = 0;

  /** @param announce - Tells the page how long the bot may now take. The page ends a worker that takes longer. */
  constructor(
    briefing: Briefing,
    private readonly announce: (withinMs: number) => void,
  ) {
    this.#time = briefing.time;
    this.#maxTurns = briefing.game.maxTurns(briefing.settings);
    this.#unenforced = new UnenforcedClock(briefing, undefined, () => this.#nowMs());
  }

  /** Has the bot judged by its counted work, and no longer by real time. */
  countWith(usedMs: () => number): void {
    this.#countedMs = usedMs;
  }

  /** The turn that the bot was last called for. */
  get turn(): number {
    return this.#unenforced.turn;
  }

  /** Starts the clock for a call to the bot. Start-up is turn -1. */
  before(turn: number): void {
    this.#unenforced.before(turn);
    const leftMs = this.#allowedMs - this.#usedBeforeMs;
    this.#startedMs = this.#nowMs();
    this.#deadlineMs = this.#startedMs + leftMs;
    // A message for every turn would cost more than the turn.
    const withinMs = this.#countedMs ? SLOWEST_COUNTING * leftMs : leftMs;
    const untilMs = performance.now() + withinMs;
    if (Math.abs(untilMs - this.#announcedMs) < ANNOUNCE_CHANGE_MS) return;
    this.#announcedMs = untilMs;
    this.announce(withinMs);
  }

  /** How much longer the call that is under way may take. */
  get leftMs(): number {
    return this.#deadlineMs - this.#nowMs();
  }

  /** Stops the clock, if it runs. */
  after(): BotFailure | undefined {
    if (this.#deadlineMs === Number.POSITIVE_INFINITY) return this.failure;
    const tookMs = this.#readClock() - this.#startedMs;
    this.#deadlineMs = Number.POSITIVE_INFINITY;
    this.#unenforced.after();
    const { clock } = this;
    if (this.turn < 0) clock.startupMs = tookMs;
    else {
      clock.usedMs += tookMs;
      clock.slowestMs = Math.max(clock.slowestMs, tookMs);
      if (this.turn % Math.ceil(this.#maxTurns / MAX_SAMPLES) === 0)
        clock.samples.push([this.turn, clock.usedMs]);
    }
    return this.failure;
  }

  /** What the bot is told when it asks how much time it can still spend. */
  timeLeftMs(): number {
    if (!this.#time) return this.#unenforced.timeLeftMs();
    const usedMs = this.#usedBeforeMs + this.#nowMs() - this.#startedMs;
    return Math.max(0, spendableMs(this.#time, this.#unenforced.ownTurn, this.#maxTurns) - usedMs);
  }

  /** Tells the page of so much counted work that is no part of a turn. */
  announceWork(ms: number): void {
    this.announce(SLOWEST_COUNTING * ms);
  }

  /** Makes the next call announce its time, since the page watches each of its requests afresh. */
  forgetAnnouncement(): void {
    this.#announcedMs = Number.NEGATIVE_INFINITY;
  }

  /** Whether the bot must stop now. It is cheap enough for the inside of a loop. */
  mustStop(): boolean {
    if (++this.#checks % CHECKS_PER_READING === 0) this.#readClock();
    return this.failure !== undefined;
  }

  /** Adds to the bot's log. A flood is a failure. */
  write(text: string): void {
    this.#logLength += text.length + WRITE_COST;
    if (this.#logLength <= MAX_LOG_MILLIONS * 1e6) this.book.write(this.turn, text);
    else {
      const message = `it flooded its log, which takes about ${MAX_LOG_MILLIONS} million characters. Is there an endless loop? If not, print less.`;
      this.failure ??= { kind: "crash", message };
    }
  }

  get #allowedMs(): number {
    return this.#time ? allowedMs(this.#time, this.#unenforced.ownTurn) : UNTIMED_TURN_MS;
  }

  /** What earlier turns have taken from that allowance. */
  get #usedBeforeMs(): number {
    return this.#time ? this.clock.usedMs : 0;
  }

  #nowMs(): number {
    return this.#countedMs?.() ?? performance.now();
  }

  #readClock(): number {
    const nowMs = this.#nowMs();
    if (nowMs > this.#deadlineMs) {
      const seconds = Number((this.#allowedMs / 1000).toFixed(1));
      const message = `it ran out of time: its clock allowed ${seconds} s by then. Is there an endless loop?`;
      this.failure ??= { kind: "timeout", message };
    }
    return nowMs;
  }
}
