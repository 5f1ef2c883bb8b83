// What a bot is told when it asks how much time it has left.

import { type BotFailure, type RecordedAction, WAITED } from "../replay/replay";
import type { TimeControl } from "../time-control";
import type { Briefing } from "./briefing";

const STARTUP_MS = 10_000;
/** Kept back for a search's last step, a pause of the bot's runtime, and its answer's way to the runner. */
const RESERVE_MS = 50;
/** What a turn may take with no thinking at all. Where the increment is less, the bank has to pay for it. */
const BARE_TURN_MS = 1;
const MAX_SHARE_FOR_LATER_TURNS = 0.9;

/**
 * The thinking time that a bot may have used by the end of a turn. Start-up has an allowance of its own.
 *
 * @param turn - Counts only the turns on which this bot is asked, since a seat that waits gains no increment.
 */
export function allowedMs(time: TimeControl | null, turn: number): number {
  if (!time) return Number.POSITIVE_INFINITY;
  return turn < 0 ? STARTUP_MS : time.bankMs + time.incrementMs * (turn + 1);
}

/** A turn of a replay as {@link allowedMs} counts it, for the seat with these actions. */
export function ownTurnOf(actions: readonly RecordedAction[], turn: number): number {
  if (!actions.includes(WAITED)) return turn;
  return turn - actions.slice(0, turn + 1).filter((action) => action === WAITED).length;
}

/** The part of {@link allowedMs} that a bot can spend to the end, and still finish the match in time. */
export function spendableMs(time: TimeControl, turn: number, maxTurns: number): number {
  const laterTurns = turn < 0 ? 0 : maxTurns - turn - 1;
  const shortfallMs = Math.max(0, BARE_TURN_MS - time.incrementMs) * laterTurns;
  return allowedMs(time, turn) - RESERVE_MS - Math.min(shortfallMs, MAX_SHARE_FOR_LATER_TURNS * time.bankMs);
}

/** One bot's clock. */
export interface BotClock {
  /** Hears that the bot is about to be called. Start-up is turn -1. */
  before(turn: number): void;
  /** Hears that it has answered. Gives a failure, if that was too late. */
  after(): BotFailure | undefined;
  /** What it is told that it can still spend. */
  timeLeftMs(): number;
}

/**
 * One bot's clock where nobody loses on time. It runs from the bot's first question in a turn to its answer, so a
 * bot that never asks costs nothing. A debt is written off: each turn begins with at least the increment.
 */
export class UnenforcedClock implements BotClock {
  /** The turn that the bot was last called for. */
  turn = -1;
  /** The same, counting only the turns on which it was asked. */
  ownTurn = -1;
  readonly #time: TimeControl;
  readonly #maxTurns: number;
  #usedMs = 0;
  #askedAtMs: number | undefined;
  /** What it had left when it first asked in this turn. */
  #grantedMs = 0;

  /**
   * It imitates the match's clock, or the game's own if the match has none.
   *
   * @param mostMs - The most that the bot is told of in one turn.
   * @param nowMs - Reads the time as the bot knows it.
   */
  constructor(
    { game, settings, time }: Pick<Briefing, "game" | "settings" | "time">,
    private readonly mostMs = Number.POSITIVE_INFINITY,
    private readonly nowMs = (): number => performance.now(),
  ) {
    this.#time = time ?? game.defaultTime;
    this.#maxTurns = game.maxTurns(settings);
  }

  before(turn: number): void {
    if (turn > this.turn) this.ownTurn++;
    this.turn = turn;
  }

  after(): undefined {
    if (this.#askedAtMs !== undefined && this.turn >= 0) this.#usedMs += this.nowMs() - this.#askedAtMs;
    this.#askedAtMs = undefined;
  }

  timeLeftMs(): number {
    const nowMs = this.nowMs();
    if (this.#askedAtMs === undefined) {
      const limitMs = spendableMs(this.#time, this.ownTurn, this.#maxTurns);
      if (this.turn >= 0) this.#usedMs = Math.min(this.#usedMs, limitMs - this.#time.incrementMs);
      this.#askedAtMs = nowMs;
      this.#grantedMs = Math.min(limitMs - this.#usedMs, this.mostMs);
    }
    return Math.max(0, this.#grantedMs - (nowMs - this.#askedAtMs));
  }
}
