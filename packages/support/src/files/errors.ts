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

const FILE_ERRORS: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EISDIR: "it is a folder",
  ENOTDIR: "a part of its path is not a folder",
  EEXIST: "a file is in the way",
  ENOSPC: "the disk is full",
  EROFS: "the disk is read-only",
  ENAMETOOLONG: "its path is too long",
  ELOOP: "it is a link that leads in a circle",
};

export function describeFileError(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return FILE_ERRORS[code] ?? message;
}

/** Whether a write to a file or a database found no room. */
export function isDiskFull(error: unknown): boolean {
  return /^(ENOSPC|EDQUOT|EFBIG|SQLITE_FULL|SQLITE_IOERR)/.test(Object(error).code);
}

/**
 * Does `write`, and blames the machine if that fails with anything but an `InputError`.
 *
 * @param what - It follows "cannot write".
 */
export function writing<T>(what: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`cannot write ${what}: ${describeFileError(error)}.`, "cannot-write");
  }
}
