import {
  cpuMs,
  isRunnable,
  MAIN_THREAD,
  mainThreadTimes,
  processTree,
  type ThreadTimes,
  threadTimes,
} from "./proc";

/** Measures how much of a program's time went on waiting for a core, which is no fault of its own. Only Linux tells. */
export class WaitMeter {
  #threadsBefore = new Map<string, ThreadTimes>();
  #timerBefore = mainThreadTimes();
  #mostMs = 0;

  constructor(private readonly pid: number) {}

  /** Starts counting again. */
  restart(): void {
    this.#threadsBefore = threadTimes(this.pid);
    this.#timerBefore = mainThreadTimes();
    this.#mostMs = 0;
  }

  /**
   * Reads the part of `usedMs` in which a thread of the program, or this process's main thread that times it, was
   * waiting to run. Every thread counts, since a runtime's main one stops until its garbage collector's have had their
   * turn. The time that the busiest thread really ran is never part of it.
   *
   * @param stalledMs - Time that is known by other means to have been lost.
   */
  read(usedMs: number, stalledMs = 0) {
    let [busiestMs, allRanMs, allWaitedMs] = [0, 0, 0];
    // States first: a wait that ends between the two readings is then in the times.
    const isInLine = [MAIN_THREAD, ...threadTimes(this.pid).keys()].some(isRunnable);
    const timer = mainThreadTimes();
    for (const [thread, now] of threadTimes(this.pid)) {
      const before = this.#threadsBefore.get(thread);
      const ranMs = now.ranMs - (before?.ranMs ?? 0);
      allRanMs += ranMs;
      allWaitedMs += now.waitedMs - (before?.waitedMs ?? 0);
      busiestMs = Math.max(busiestMs, ranMs);
    }
    const idleMs = usedMs - busiestMs;
    const lostMs = allWaitedMs + timer.waitedMs - this.#timerBefore.waitedMs + stalledMs;
    // A thread that has ended takes its figures with it, so what was counted once stays counted.
    this.#mostMs = Math.max(this.#mostMs, Math.min(lostMs, idleMs));
    return {
      waitedMs: this.#mostMs,
      /** The kernel adds up a wait only when it ends, so while a thread is in line for a core it may come to this much. */
      possiblyWaitedMs: Math.max(this.#mostMs, isInLine ? idleMs : 0),
      /** The processor time of all its threads together. */
      allRanMs,
    };
  }
}

const MIN_LOOKS = 8;
const MAX_LOOK_MS = 1000;
/** A program that makes its own wait, by starting many others, may use this many limits of processor time. */
const MAX_LIMITS_RUN = 4;

/**
 * Calls `onTimeout` once a program has had `limitMs`. Time in which the machine slept, or in which the program waited
 * for a core, does not count. It costs nothing for a program that is done before the first look.
 *
 * @returns The function that ends the watch.
 */
export function startTimeLimit(pid: number, limitMs: number, onTimeout: () => void): () => void {
  const lookMs = Math.min(MAX_LOOK_MS, limitMs / MIN_LOOKS);
  let meter: WaitMeter | undefined;
  let firstRanMs: number | undefined;
  let lastLookMs = 0;
  let chargedMs = 0;
  // A compiler is a chain of programs, and each takes its figures with it, so they are read as it goes.
  const timer = setInterval(() => {
    const elapsedMs = performance.now() - lastLookMs;
    const ranMs = cpuMs(processTree(pid));
    // However late a look is, it counts for one: this process stood still, and probably the program did too.
    if (meter) chargedMs += Math.min(lookMs, elapsedMs - meter.read(elapsedMs).waitedMs);
    firstRanMs ??= ranMs;
    lastLookMs += elapsedMs;
    meter ??= new WaitMeter(pid);
    meter.restart();
    if (chargedMs < limitMs && ranMs - firstRanMs <= MAX_LIMITS_RUN * limitMs) return;
    clearInterval(timer);
    onTimeout();
  }, lookMs);
  return () => clearInterval(timer);
}
