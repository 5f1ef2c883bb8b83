import { spawnSync } from "node:child_process";
import { constants } from "node:os";
import { processTree } from "./proc";

export const IS_WINDOWS = process.platform === "win32";

/** Spawn options that give a child a process group of its own, so that {@link killTree} can end all of it. */
export const OWN_GROUP = { detached: !IS_WINDOWS, windowsHide: true } as const;

/**
 * The words that start another Node. On Windows a child has a hidden console, and Node 22 aborts if that has no
 * title (nodejs/node#58695).
 */
export const NODE_WORDS: readonly string[] = [process.execPath, ...(IS_WINDOWS ? ["--title=arena"] : [])];

/** A program to run, without a shell. */
export interface Command {
  words: string[];
  cwd: string;
  env: Record<string, string>;
  /** A file to give the program as descriptor 3. */
  extraInput?: string;
  /** The most memory that it and its descendants may hold. Whoever runs it must watch that. */
  memoryMb?: number;
}

/** How a process ended. */
export interface Exit {
  code: number | null;
  signal: string | null;
}

const INHERITED =
  /^(PATH|HOME|LANG|LC_\w+|TZ|TMPDIR|TEMP|TMP|JAVA_HOME|(DY)?LD_LIBRARY_PATH|PYTHONPATH|VIRTUAL_ENV|SDKROOT|DEVELOPER_DIR|SYSTEMROOT|SYSTEMDRIVE|WINDIR|COMSPEC|PATHEXT|USERPROFILE|(LOCAL)?APPDATA)$/i;

/** The few variables that programs need. The rest may be secret, or slow: NODE_EXTRA_CA_CERTS triples Node's start-up. */
export function cleanEnvironment(): Record<string, string> {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED.test(name))) as Record<
    string,
    string
  >;
}

function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

/** Ends what is left of the process group of a child that has exited. */
export function killGroup(pid: number): void {
  if (!IS_WINDOWS) kill(-pid);
}

/** Ends a running child that was spawned with {@link OWN_GROUP}, and everything that it started. */
export function killTree(pid: number): void {
  if (IS_WINDOWS) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { windowsHide: true });
  else for (const member of [-pid, ...processTree(pid)]) kill(member);
}

const SIGNAL_MEANINGS: Record<string, string> = {
  SIGSEGV: "a segmentation fault",
  SIGBUS: "a bus error",
  SIGABRT: "an abort",
  SIGFPE: "an arithmetic error such as a division by zero",
  SIGILL: "an illegal instruction",
  SIGXFSZ: "a file over the size limit",
};

/** Windows has no signals: it gives a program that it ends an NTSTATUS value as its status. */
const WINDOWS_MEANINGS = new Map([
  [0xc0000005, "crashed with an access violation"],
  [0xc0000017, "ran out of memory"],
  [0xc000001d, "crashed with an illegal instruction"],
  [0xc000007b, "could not start, because it or one of its DLLs is damaged or for another processor"],
  [0xc0000094, "crashed with a division by zero"],
  [0xc00000fd, "crashed with a stack overflow"],
  [0xc0000135, "could not start, because a DLL that it needs is missing"],
  [0xc0000139, "could not start, because a DLL that it needs is of the wrong version"],
  [0xc0000374, "crashed with a damaged heap"],
  [0xc0000409, "crashed with an abort or an overrun buffer"],
]);

/** The signal that ended a process. Shells and bubblewrap report their child's as 128 plus its number. */
export function signalOf({ code, signal }: Exit): string | undefined {
  return signal ?? Object.entries(constants.signals).find(([, number]) => number + 128 === code)?.[0];
}

/** Finishes the sentence "it ...". */
export function describeExit(exit: Exit): string {
  const { code } = exit;
  const name = signalOf(exit);
  if (name)
    return SIGNAL_MEANINGS[name] ? `crashed with ${SIGNAL_MEANINGS[name]} (${name})` : `was ended by ${name}`;
  const meaning = WINDOWS_MEANINGS.get(code ?? 0);
  return meaning ? `${meaning} (status ${code})` : `exited with status ${code}`;
}
