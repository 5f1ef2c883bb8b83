import { InputError } from "@arena/game";
import { isDiskFull } from "@arena/support/files";

const DAMAGED = /^SQLITE_(CORRUPT|NOTADB)/;
const NO_ACCESS = /^(EACCES|EPERM|EROFS|SQLITE_READONLY|SQLITE_CANTOPEN|SQLITE_PERM)/;
const NO_FOLDER = /^(ENOTDIR|EEXIST|EISDIR|ENOENT|ENAMETOOLONG|ELOOP)/;

export function cannotWrite(problem: string): InputError {
  return new InputError(problem, "cannot-write");
}

export function codeOf(error: unknown): string {
  return String(Object(error).code ?? "");
}

export function damaged(folder: string, detail: string): InputError {
  return new InputError(
    `results.db in ${folder} is damaged, or is not Arena's (${detail}). Nothing was changed. ` +
      "Restore it from a copy.",
    "damaged-results",
  );
}

/** Every query suits the schema of its version, so only a changed schema can give these. */
function isAlteredSchema(error: unknown): boolean {
  const isMismatch = /no such (table|column)|no column named|duplicate column|unsupported file format/;
  return codeOf(error) === "SQLITE_ERROR" && isMismatch.test(Object(error).message);
}

/** Turns a failure of the disk or the database into advice. Anything else is our bug, and comes back as it is. */
export function explainStorage(error: unknown, folder: string): unknown {
  const code = codeOf(error);
  if (isDiskFull(error)) {
    return cannotWrite(
      `cannot write to ${folder}: the disk is full, or refused the write (${code}). ` +
        "The matches saved so far are kept. Free some space, then run the same command to go on.",
    );
  }
  if (DAMAGED.test(code) || isAlteredSchema(error)) return damaged(folder, Object(error).message);
  if (code.startsWith("SQLITE_BUSY")) {
    return new InputError(`another run is using ${folder}. Wait for it to end.`, "folder-in-use");
  }
  if (NO_ACCESS.test(code)) {
    return cannotWrite(`cannot use ${folder}: access was refused (${code}). Check its permissions.`);
  }
  if (NO_FOLDER.test(code)) {
    return cannotWrite(`cannot use ${folder} as a folder for results: ${Object(error).message}.`);
  }
  return error;
}

/** Runs a step that touches the results folder. */
export function guarded<T>(folder: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    throw explainStorage(error, folder);
  }
}
