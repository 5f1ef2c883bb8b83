// What a bot is told when it asks how much time it has left.
import type { Game, Settings } from "../game";
import type { TimeControl } from "../time-control";

const STARTUP_MS = 10_000;
/** Kept back for a search's last step, a pause of the bot's runtime, and its answer's way to the runner. */
const RESERVE_MS = 50;
/** What a turn may take with no thinking at all. Where the increment is less, the bank has to pay for it. */
const BARE_TURN_MS = 1;
const MAX_SHARE_FOR_LATER_TURNS = 0.9;

/** The thinking time that a bot may have used by the end of `turn`. Start-up has an allowance of its own. */
export function allowedMs(time: TimeControl | null, turn: number): number {
  if (!time) return Number.POSITIVE_INFINITY;
  return turn < 0 ? STARTUP_MS : time.bankMs + time.incrementMs * (turn + 1);
}

/** The part of {@link allowedMs} that a bot can spend to the end, and still finish the match in time. */
export function spendableMs(time: TimeControl, turn: number, maxTurns: number): number {
  const laterTurns = turn < 0 ? 0 : maxTurns - turn - 1;
  const shortfallMs = Math.max(0, BARE_TURN_MS - time.incrementMs) * laterTurns;
  return allowedMs(time, turn) - RESERVE_MS - Math.min(shortfallMs, MAX_SHARE_FOR_LATER_TURNS * time.bankMs);
}

/**
 * One bot's clock where nobody loses on time. It runs from the bot's first question in a turn to its answer, so a
 * bot that never asks costs nothing. A debt is written off: each turn begins with at least the increment.
 */
export class UnenforcedClock {
  readonly #time: TimeControl;
  readonly #maxTurns: number;
  #usedMs = 0;
  #turn = -1;
  #askedAtMs: number | undefined;

  /** @param time - The clock to imitate. The default is the game's own. */
  constructor(game: Game, settings: Settings, time?: TimeControl | null) {
    this.#time = time ?? game.defaultTime;
    this.#maxTurns = game.maxTurns(settings);
  }

  /** The time left in `turn`, which is -1 for start-up. */
  leftMs(turn: number): number {
    const limitMs = spendableMs(this.#time, turn, this.#maxTurns);
    const nowMs = performance.now();
    if (this.#askedAtMs === undefined) {
      this.#askedAtMs = nowMs;
      this.#turn = turn;
      if (turn >= 0) this.#usedMs = Math.min(this.#usedMs, limitMs - this.#time.incrementMs);
    }
    return Math.max(0, limitMs - this.#usedMs - (nowMs - this.#askedAtMs));
  }

  /** Hears that the bot has answered. */
  endTurn(): void {
    if (this.#askedAtMs === undefined) return;
    if (this.#turn >= 0) this.#usedMs += performance.now() - this.#askedAtMs;
    this.#askedAtMs = undefined;
  }
}
