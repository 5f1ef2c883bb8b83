import type { TimeControl } from "@arena/game";
import { allowedMs } from "@arena/game/internal";
import { WaitMeter } from "../../system/wait-meter";

/** Beyond the machine's stalls, a bot is forgiven a second and this many times its allowance. Without a bound, a match might never end. */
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

  /** Adds time in which the supervisor could not run, as when the machine swaps or sleeps. This works on every system. */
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
    const { waitedMs, possiblyWaitedMs, allRanMs } = this.#meter.read(usedMs, this.#stalledMs);
    return Math.min(isOver ? waitedMs : possiblyWaitedMs, this.#boundMs(turn, allRanMs));
  }

  /**
   * The forgiven time that a bot is told it can spend. It leaves out what the bot's threads waited for each other, since
   * spending that would take it past its limit of processor time.
   */
  refundMs(turn: number, usedMs: number): number {
    const { waitedMs, allRanMs } = this.#meter.read(usedMs, this.#stalledMs);
    return Math.max(0, Math.min(waitedMs, usedMs - allRanMs, this.#boundMs(turn, allRanMs)));
  }

  #boundMs(turn: number, allRanMs: number): number {
    const bound = (times: number): number => 1000 + times * allowedMs(this.time, turn);
    return allRanMs > bound(OWN_LOAD_BOUND) ? bound(OWN_LOAD_BOUND) : bound(BOUND) + this.#stalledMs;
  }
}
