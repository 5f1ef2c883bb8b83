import { InputError } from "../text";

/** The ways in which reading or writing fails whatever the file is called, and whatever it holds. */
const TROUBLES: Record<string, string> = {
  EAGAIN: "it is short of resources",
  EBUSY: "a disk or a file is busy",
  EDQUOT: "the disk is full",
  EIO: "a disk cannot be read or written",
  EMFILE: "Arena has reached its limit on open files",
  ENFILE: "it has reached its limit on open files",
  ENOMEM: "it is out of memory",
  ENOSPC: "the disk is full",
  EROFS: "the disk is read-only",
  ESTALE: "a network disk has gone away",
  ETIMEDOUT: "a network disk does not answer",
};

export function isMachineTrouble(error: unknown): boolean {
  return Object.hasOwn(TROUBLES, Object(error).code);
}

/** @throws An `InputError` with the code "machine-fault" if a failure to read or write is the machine's. */
export function throwIfMachineTrouble(error: unknown): void {
  if (!isMachineTrouble(error)) return;
  const { code } = Object(error);
  throw new InputError(
    `this machine has trouble: ${TROUBLES[code]} (${code}). No bot is at fault.`,
    "machine-fault",
  );
}
