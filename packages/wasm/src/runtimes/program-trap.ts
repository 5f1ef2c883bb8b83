// Why a compiled program has trapped, in its author's terms.
import type { Ending } from "../host/machine";
import type { Sandbox } from "../host/sandbox";

const SHOWN_FUNCTIONS = 3;
/** The functions of a language's own libraries. */
const OF_LIBRARY = /^(abort$|_|rust_)|\b(std|core)::/;
/** Those of a C++ kit, and of what Arena links it with. */
const OF_ARENA = /\bkit::internal::|\barena_/;
const OVERFLOW = "it crashed with a stack overflow, from deep recursion or a large local array";

/** By the engine's own words. */
const CAUSES: [RegExp, string][] = [
  [/(divide|remainder) by zero/, "it divided by zero"],
  [
    /out of bounds|null function|signature mismatch/,
    "it crashed, most likely from an index out of range or a bad pointer",
  ],
];

/** A whole sentence, with the functions that were running if the module names them. */
export function describeTrap(
  { cause, functions }: Extract<Ending, { kind: "trap" }>,
  { machine }: Sandbox,
): string {
  // Compilers keep the stack pointer in the first global, and put the stack first, so one that overflows wraps round.
  const hasOverflowed = machine.globals[0]?.value >>> 0 > machine.memory.buffer.byteLength;
  const names = functions.map((name) => name.replace(/^bot\.|\(anonymous namespace\)::|\(.*/g, ""));
  const known = names[0] === "abort" ? "it aborted" : CAUSES.find(([words]) => words.test(cause))?.[1];
  const own = names.filter((name) => !OF_LIBRARY.test(name));
  const end = own.findIndex((name) => OF_ARENA.test(name));
  const shown = [...new Set(end < 0 ? own : own.slice(0, end))].slice(0, SHOWN_FUNCTIONS);
  const place = shown.length > 0 ? ` (in ${shown.map((name) => name.slice(0, 80)).join(", from ")})` : "";
  return `${hasOverflowed ? OVERFLOW : (known ?? cause)}${place}.`;
}
