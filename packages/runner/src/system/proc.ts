// What Linux's /proc says about processes. Elsewhere, and for a process that has gone, it says nothing.
import { readdirSync, readFileSync } from "node:fs";

export const IS_LINUX = process.platform === "linux";

function read(path: string): string {
  try {
    return IS_LINUX ? readFileSync(path, "latin1") : "";
  } catch {
    return "";
  }
}

function threadsOf(pid: number): string[] {
  try {
    return IS_LINUX ? readdirSync(`/proc/${pid}/task`).map((tid) => `/proc/${pid}/task/${tid}`) : [];
  } catch {
    return [];
  }
}

/** A process and all its descendants. */
export function processTree(pid: number): number[] {
  const tree = [pid];
  for (const parent of tree) {
    for (const thread of threadsOf(parent))
      tree.push(...(read(`${thread}/children`).match(/\d+/g) ?? []).map(Number));
  }
  return tree;
}

/** The sizes in one of a process's files, in MB, by name. It is empty unless it has the one that is `needed`. */
export function sizesMb(pid: number, file: "status" | "smaps_rollup", needed: string): Map<string, number> {
  const readFrom = (folder: string): Map<string, number> => {
    const lines = read(`${folder}/${file}`).matchAll(/^(\w+):\s+(\d+) kB$/gm);
    return new Map([...lines].map(([, name, kilobytes]) => [name, Number(kilobytes) / 1024]));
  };
  const sizes = readFrom(`/proc/${pid}`);
  if (sizes.has(needed)) return sizes;
  // Once a process's first thread has ended, only the others still show its memory.
  const others = threadsOf(pid).map(readFrom);
  return others.find((other) => other.has(needed)) ?? new Map();
}

/** The fields of /proc/PID/stat from the third on: the second is a name that may hold spaces. */
function statFields(pid: number): number[] {
  const stat = read(`/proc/${pid}/stat`);
  return stat
    .slice(stat.lastIndexOf(")") + 2)
    .split(" ")
    .map(Number);
}

/** The processor time of these processes, and of the children that they have waited for. */
export function cpuMs(pids: readonly number[]): number {
  // utime, stime, cutime and cstime, in hundredths of a second.
  const times = pids.flatMap((pid) => statFields(pid).slice(11, 15));
  return times.reduce((total, ticks) => total + ticks * 10, 0);
}

/** How long a thread has run, and how long it has been ready to run but without a core. */
export interface ThreadTimes {
  ranMs: number;
  waitedMs: number;
}

function timesAt(thread: string): ThreadTimes {
  const [ran = 0, waited = 0] = read(`${thread}/schedstat`).split(" ").map(Number);
  return { ranMs: ran / 1e6, waitedMs: waited / 1e6 };
}

/** The times of every thread in a process tree, by a key that lasts as long as the thread. */
export function threadTimes(pid: number): Map<string, ThreadTimes> {
  return new Map(
    processTree(pid)
      .flatMap(threadsOf)
      .map((thread) => [thread, timesAt(thread)]),
  );
}

export const MAIN_THREAD = `/proc/${process.pid}/task/${process.pid}`;

/** The kernel's number for the calling thread. */
export function ownThreadId(): number {
  return Number.parseInt(read("/proc/thread-self/stat"), 10);
}

export function mainThreadTimes(): ThreadTimes {
  return timesAt(MAIN_THREAD);
}

/** Whether a thread, by its key, is running now, or in line for a core or the disk. */
export function isRunnable(thread: string): boolean {
  // The state follows the name, which is in brackets and may hold anything.
  return /\) [RD] [^)]*$/.test(read(`${thread}/stat`));
}

/** The cores that this process may use, starting with the one that it is on. */
export function allowedCores(): number[] {
  const list = /^Cpus_allowed_list:\s*(\S+)/m.exec(read("/proc/self/status"))?.[1];
  const cores = (list?.split(",") ?? []).flatMap((range) => {
    const [first, last = first] = range.split("-").map(Number);
    return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
  });
  const current = Math.max(0, cores.indexOf(statFields(process.pid)[36]));
  return [...cores.slice(current), ...cores.slice(0, current)];
}
