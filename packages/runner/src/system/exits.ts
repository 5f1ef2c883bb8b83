import { constants } from "node:os";

/** How a process ended. */
export interface Exit {
  code: number | null;
  signal: string | null;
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
