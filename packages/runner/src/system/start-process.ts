import { type ChildProcess, type IOType, spawn } from "node:child_process";
import { once } from "node:events";
import { accessSync, closeSync, constants, openSync, statSync } from "node:fs";
import { InputError } from "@arena/game";
import { type Command, IS_WINDOWS } from "./child-processes";
import { asFirstVictim } from "./memory";

/** The ways in which a machine refuses any program, however sound, and what helps. */
const SHORTAGES: Record<string, string> = {
  EAGAIN: "it has reached its limit on processes (EAGAIN). Play fewer matches at once, or raise the limit",
  ENOMEM: "it is out of memory (ENOMEM). Play fewer matches at once, or close other programs",
  EMFILE:
    "Arena has reached its limit on open files (EMFILE). Play fewer matches at once, or raise the limit",
  ENFILE: "it has reached its limit on open files (ENFILE). Play fewer matches at once, or raise the limit",
};

const CANNOT_START: Record<string, string> = {
  ENOENT: "the program, or the interpreter that it asks for, is missing",
  EACCES: "permission to run it is denied",
  EPERM: "permission to run it is denied",
  E2BIG: "its command line is too long",
};

/** The error for a machine that is short of something, if an error's message or a process's last words show that. */
export function machineShortage(text: string): InputError | undefined {
  // A thread that cannot be made is reported in words.
  const isThread = /Resource temporarily unavailable|uv_thread_create/.test(text);
  const code = isThread ? "EAGAIN" : Object.keys(SHORTAGES).find((one) => text.includes(one));
  if (!code) return undefined;
  return new InputError(
    `this machine cannot start another program: ${SHORTAGES[code]}. No bot is at fault.`,
    "machine-fault",
  );
}

/** @throws An `InputError` if a program has its run bit, but lies on a disk that is mounted `noexec`. */
export function requireRunnableDisk(program: string): void {
  try {
    if (statSync(program).mode & constants.S_IXUSR) accessSync(program, constants.X_OK);
  } catch (error) {
    if (Object(error).code !== "EACCES") return;
    throw new InputError(
      `this machine does not let programs run in the folder where bots are built (${program}): it seems to be mounted noexec. Set TMPDIR to another folder. No bot is at fault.`,
      "machine-fault",
    );
  }
}

/** Only cmd.exe can run a batch file, and it has rules of its own for quotes. /q keeps the file's lines out of its output. */
function throughCmd(words: readonly string[]): string[] {
  const quoted = words.map((word) => (/^[\w./\\:-]+$/.test(word) ? word : `"${word.replaceAll('"', '""')}"`));
  return [process.env.COMSPEC ?? "cmd.exe", "/d", "/q", "/s", "/c", `"${quoted.join(" ")}"`];
}

/**
 * Starts a program in a process group of its own. Node throws some failures and emits others; here they are the same.
 *
 * @returns The process, or why this program cannot be started, to finish a sentence.
 * @throws An `InputError` with the code "machine-fault" if no program could have been started.
 */
export async function startProcess(
  { words, cwd, env, extraInput }: Command,
  stdio: readonly (IOType | number)[],
): Promise<ChildProcess | string> {
  const isBatch = IS_WINDOWS && /\.(bat|cmd)$/i.test(words[0]);
  const [file, ...args] = isBatch ? throughCmd(words) : words;
  const extra: number[] = [];
  try {
    if (extraInput) extra.push(openSync(extraInput, "r"));
    const options = { cwd, env, detached: !IS_WINDOWS, windowsHide: true, windowsVerbatimArguments: isBatch };
    const child = asFirstVictim(() => spawn(file, args, { ...options, stdio: [...stdio, ...extra] }));
    await once(child, "spawn");
    return child;
  } catch (error) {
    const { code = "", syscall, message } = error as NodeJS.ErrnoException;
    const shortage = machineShortage(code);
    if (shortage) throw shortage;
    if (syscall === "open") throw new InputError(`a temporary file was lost: ${message}`, "machine-fault");
    return `${CANNOT_START[code] ?? "it is damaged, blocked, or not a program for this system"} (${code})`;
  } finally {
    for (const fd of extra) closeSync(fd);
  }
}
