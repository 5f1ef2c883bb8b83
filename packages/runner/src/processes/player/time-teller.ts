import type { Seat } from "@arena/game";
import { type Briefing, spendableMs, UnenforcedClock } from "@arena/game/internal";
import type { Clock } from "./clock";
import type { SupervisorClient } from "./supervisor-client";

/** Measuring a bot's wait for a core takes a part of a millisecond, so it is done only so often. */
const MEASURE_EVERY_MS = 50;

/** Tells one bot in its own process how much time it has left. */
export class TimeTeller {
  readonly #unenforced: UnenforcedClock;
  readonly #maxTurns: number;
  /** As last measured. Forgiven time only grows, so an old figure is a safe one. */
  #refund = { ms: 0, atUsedMs: 0 };

  constructor(
    private readonly briefing: Briefing,
    private readonly seat: Seat,
    private readonly clock: Clock,
    private readonly supervisor: SupervisorClient,
  ) {
    this.#unenforced = new UnenforcedClock(briefing, undefined, () => clock.nowMs(seat));
    this.#maxTurns = briefing.game.maxTurns(briefing.settings);
  }

  timeLeftMs(): number {
    const { seat } = this;
    const { time } = this.briefing;
    const turn = this.clock.ownTurn(seat);
    const usedMs = this.clock.read(turn, seat);
    this.#unenforced.before(turn);
    if (!time) return this.#unenforced.timeLeftMs();
    if (usedMs - this.#refund.atUsedMs >= MEASURE_EVERY_MS) {
      this.#refund = { ms: this.supervisor.call("refundMs", seat, turn, usedMs), atUsedMs: usedMs };
      // The supervisor may have had to wait for a core too, and neither the bot's threads nor this one show that.
      this.supervisor.post("forgive", seat, this.clock.read(turn, seat) - usedMs);
    }
    return Math.max(0, spendableMs(time, turn, this.#maxTurns) + this.#refund.ms - usedMs);
  }

  /** Hears that the bot has answered. */
  after(): undefined {
    this.#unenforced.before(this.clock.ownTurn(this.seat));
    this.#unenforced.after();
    // Start-up and play are timed and forgiven apart.
    if (this.clock.turn < 0) this.#refund = { ms: 0, atUsedMs: 0 };
  }
}
