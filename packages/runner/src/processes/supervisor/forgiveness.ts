import type { TimeControl } from "@arena/game";
import { WaitMeter } from "../../system/wait-meter";
import { allowedMs } from "../shared-memory";

/** A bot is forgiven a second, and this many times its allowance. Without a bound, a match might never end. */
const BOUND = 100;
/** A bot that has used this many allowances of processor time has made most of its wait itself. It is its bound. */
const OWN_LOAD_BOUND = 5;

/** The time that one bot is not charged because the machine was busy. Start-up and play each have their own. */
export class Forgiveness {
  readonly #meter: WaitMeter;
  #stalledMs = 0;

  constructor(
    pid: number,
    private readonly time: TimeControl | null,
  ) {
    this.#meter = new WaitMeter(pid);
  }

  /** Adds time in which nothing of ours ran at all, as when the machine swaps or is paused. This works on every system. */
  addStall(ms: number): void {
    this.#stalledMs += ms;
  }

  /** Call it once start-up has been judged. */
  startPlay(): void {
    this.#meter.restart();
    this.#stalledMs = 0;
  }

  /** @param isOver - Whether the call has ended. Until it has, a wait that may still be going on counts in full. */
  forgivenMs(turn: number, usedMs: number, isOver: boolean): number {
    const allowance = allowedMs(this.time, turn);
    const { waitedMs, possiblyWaitedMs, allRanMs } = this.#meter.read(usedMs, this.#stalledMs);
    const bound = (times: number): number => 1000 + times * allowance;
    return Math.min(
      isOver ? waitedMs : possiblyWaitedMs,
      bound(allRanMs > bound(OWN_LOAD_BOUND) ? OWN_LOAD_BOUND : BOUND),
    );
  }
}
