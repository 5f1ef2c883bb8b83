import { UnenforcedClock } from "@arena/game/internal";
import type { LiveSetup } from "./live-seat";

/** What a bot is told of its time. Only the timeout is held against it, so it is never told of more than half of that. */
export class LiveClock {
  readonly #clock: UnenforcedClock;
  readonly #mostMs: number;
  /** What is hidden from it on this turn, once it has asked. */
  #excessMs: number | undefined;

  constructor({ game, conditions, timeoutMs }: LiveSetup) {
    this.#clock = new UnenforcedClock(game, conditions.settings, conditions.time);
    this.#mostMs = timeoutMs / 2;
  }

  leftMs(turn: number): number {
    const leftMs = this.#clock.leftMs(turn);
    this.#excessMs ??= Math.max(0, leftMs - this.#mostMs);
    return Math.max(0, leftMs - this.#excessMs);
  }

  /** Hears that the bot has answered. */
  endTurn(): void {
    this.#clock.endTurn();
    this.#excessMs = undefined;
  }
}
