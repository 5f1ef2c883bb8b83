import { mainThreadTimes, type ThreadTimes, threadTimes } from "../../system/proc";

/** Measures how much of a bot's time went on waiting for a core, which is no fault of its own. */
export class WaitMeter {
  #botBefore = new Map<string, ThreadTimes>();
  #runnerBefore = mainThreadTimes();
  #mostMs = 0;

  constructor(private readonly pid: number) {}

  /** Starts counting again: when start-up is over and the bot's clock begins. */
  restart(): void {
    this.#botBefore = threadTimes(this.pid);
    this.#runnerBefore = mainThreadTimes();
    this.#mostMs = 0;
  }

  /**
   * The part of `usedMs` in which the bot's busiest thread, or the thread that times it, was waiting to run.
   * The time that the busiest thread really ran is never part of it.
   */
  waitedMs(usedMs: number): number {
    let busiest: ThreadTimes = { ranMs: 0, waitedMs: 0 };
    for (const [thread, now] of threadTimes(this.pid)) {
      const before = this.#botBefore.get(thread);
      const ranMs = now.ranMs - (before?.ranMs ?? 0);
      if (ranMs >= busiest.ranMs) busiest = { ranMs, waitedMs: now.waitedMs - (before?.waitedMs ?? 0) };
    }
    const runnerMs = mainThreadTimes().waitedMs - this.#runnerBefore.waitedMs;
    // A thread that has ended takes its figures with it, so what was forgiven once stays forgiven.
    this.#mostMs = Math.max(this.#mostMs, Math.min(busiest.waitedMs + runnerMs, usedMs - busiest.ranMs));
    return this.#mostMs;
  }
}
