import { spawnSync } from "node:child_process";
import { constants } from "node:os";
import { processTree } from "./proc";

export const IS_WINDOWS = process.platform === "win32";

/** Spawn options that give a child a process group of its own, so that {@link killTree} can end all of it. */
export const OWN_GROUP = { detached: !IS_WINDOWS, windowsHide: true } as const;

/** A program to run, without a shell. */
export interface Command {
  words: string[];
  cwd: string;
  env: Record<string, string>;
  /** A file to give the program as descriptor 3. */
  extraInput?: string;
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

/** Finishes the sentence "it ...". */
export function describeExit({ code, signal }: Exit): string {
  // Shells and bubblewrap report their child's signal as 128 plus its number.
  const name = signal ?? Object.entries(constants.signals).find(([, number]) => number + 128 === code)?.[0];
  if (name)
    return SIGNAL_MEANINGS[name] ? `crashed with ${SIGNAL_MEANINGS[name]} (${name})` : `was ended by ${name}`;
  return code === 0xc0000005 ? "crashed with an access violation" : `exited with status ${code}`;
}
