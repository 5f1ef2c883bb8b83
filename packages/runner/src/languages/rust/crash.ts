import { describeError, outOfMemory } from "@arena/support/crashes";
import type { Crash } from "../driver";

/** From Rust 1.73 the place comes first, and before that the message did. */
const PANICS = [
  /^ panicked at (?!')(?<place>.+:\d+):\d+:\r?\n(?<message>.*)/,
  /^ panicked at '(?<message>[\s\S]*?)', (?<place>.+:\d+):\d+/,
];
const ENDED_BY_PANIC = 101;

/** Reads the last words of a Rust program: a panic with its line, a stack overflow, or a lack of memory. */
export function readRustCrash({ log, exit, memoryMb }: Crash): string | undefined {
  if (/^memory allocation of \d+ bytes failed/m.test(log)) return outOfMemory(memoryMb);
  if (/^thread .* has overflowed its stack/m.test(log))
    return "It overflowed its stack. Limit the depth of recursion, and keep large arrays in a Vec.";
  // In WebAssembly a panic is a trap, which has no status.
  if (exit.code !== ENDED_BY_PANIC && (exit.code ?? exit.signal) !== null) return undefined;
  const last = log.slice(log.lastIndexOf(" panicked at "));
  const panic = PANICS.map((pattern) => pattern.exec(last)?.groups).find(Boolean);
  return panic && `It panicked: ${describeError(panic.message.replace(/\s+/g, " "), panic.place)}.`;
}
