// Memory means memory in use. The kernel's limits for a process count address space, which threads, Java, Go and
// Node reserve by the gigabyte and never touch, so it is polled instead.
import { readFileSync, writeFileSync } from "node:fs";
import { sizesMb } from "./proc";

export const MEMORY_CHECK_MS = 40;
const OOM_SCORE = "/proc/self/oom_score_adj";

function sum(sizes: Map<string, number>, names: readonly string[]): number {
  return names.reduce((total, name) => total + (sizes.get(name) ?? 0), 0);
}

/** Whether these processes together hold more than `limitMb`, apart from the files that they have mapped. */
export function holdsMoreThan(pids: readonly number[], limitMb: number): boolean {
  const processes = pids.map((pid) => {
    const status = sizesMb(pid, "status", "RssAnon");
    return { pid, pagesMb: sum(status, ["RssAnon", "RssShmem", "VmSwap"]), tablesMb: sum(status, ["VmPTE"]) };
  });
  let totalMb = processes.reduce((total, { pagesMb, tablesMb }) => total + pagesMb + tablesMb, 0);
  // So far a page that forked processes share has counted for each. Splitting it has the kernel walk every page,
  // so that is done only as far as it decides anything.
  let certainMb = 0;
  for (const { pid, pagesMb, tablesMb } of processes) {
    if (totalMb <= limitMb || certainMb > limitMb) break;
    const shares = sizesMb(pid, "smaps_rollup", "Pss_Anon");
    const shareMb = shares.size > 0 ? sum(shares, ["Pss_Anon", "Pss_Shmem", "SwapPss"]) : pagesMb;
    totalMb -= pagesMb - shareMb;
    certainMb += shareMb + tablesMb;
  }
  return totalMb > limitMb;
}

/**
 * Has `start` start a child that Linux ends before any other process, should the machine run out of memory between
 * two checks. The child inherits that from this process, so it holds from its first instruction and for all it starts.
 */
export function asFirstVictim<Child>(start: () => Child): Child {
  let own: string;
  try {
    own = readFileSync(OOM_SCORE, "latin1");
    writeFileSync(OOM_SCORE, "1000");
  } catch {
    // This is another system, or its /proc is read-only.
    return start();
  }
  try {
    return start();
  } finally {
    writeFileSync(OOM_SCORE, own);
  }
}
