import { cpuMs, processTree } from "./proc";
import { WaitMeter } from "./wait-meter";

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
    const ranMs = processTree(pid).reduce((total, member) => total + cpuMs(member), 0);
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
