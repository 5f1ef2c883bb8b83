import { spawnSync } from "node:child_process";
import { processTree } from "./proc";

export const IS_WINDOWS = process.platform === "win32";

/**
 * The words that start another Node. On Windows a child has a hidden console, and Node 22 aborts if that has no
 * title.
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

const INHERITED =
  /^(PATH|HOME|LANG|LC_\w+|TZ|TMPDIR|TEMP|TMP|JAVA_HOME|(DY)?LD_LIBRARY_PATH|PYTHONPATH|VIRTUAL_ENV|SDKROOT|DEVELOPER_DIR|SYSTEMROOT|SYSTEMDRIVE|WINDIR|COMSPEC|PATHEXT|USERPROFILE|(LOCAL)?APPDATA)$/i;

/** The few variables that programs need. The rest may be secret, or slow: NODE_EXTRA_CA_CERTS triples Node's start-up. */
export function cleanEnvironment(): Record<string, string> {
  const inherited = Object.entries(process.env).filter(([name]) => INHERITED.test(name));
  return Object.fromEntries(inherited) as Record<string, string>;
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

/** Ends a running child that has a process group of its own, and everything that it started. */
export function killTree(pid: number): void {
  if (IS_WINDOWS) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { windowsHide: true });
  else for (const member of [-pid, ...processTree(pid)]) kill(member);
}
