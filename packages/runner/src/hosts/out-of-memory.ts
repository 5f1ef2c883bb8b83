import type { Fault, LogEntry } from "@arena/game";

/** How Python, C++ and Node say that an allocation was refused. */
const REFUSED_ALLOCATION = /^MemoryError|std::bad_alloc|out of memory|allocation failed/im;

/** A limit that the kernel enforces looks like any other crash. This names it, since published faults have no log. */
export function withMemoryNamed(
  fault: Fault | null,
  log: readonly LogEntry[],
  memoryMb: number,
): Fault | null {
  if (fault?.kind !== "crash" || fault.message.includes("of memory")) return fault;
  if (!REFUSED_ALLOCATION.test(log.at(-1)?.text ?? "")) return fault;
  return {
    ...fault,
    message: `${fault.message} It seems to have run out of memory: the limit is ${memoryMb} MB.`,
  };
}
