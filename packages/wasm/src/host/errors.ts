/** WASI's numbers for errors, which Emscripten uses too. */
export enum Errno {
  BadDescriptor = 8,
  Exists = 20,
  BadAddress = 21,
  Invalid = 28,
  IsFolder = 31,
  TooManyOpen = 33,
  NameTooLong = 37,
  NotFound = 44,
  NoSpace = 51,
  NotFolder = 54,
  NotEmpty = 55,
  NotTerminal = 59,
  TooSmall = 68,
  CannotSeek = 70,
}

/** A system call's failure, which the program is told of. It is no `Error`, whose stack would be slow to make. */
export class Failed {
  constructor(readonly errno: Errno) {}

  /** For a call that has no way to tell the program, and so ends it. */
  get message(): string {
    return Errno[this.errno];
  }
}

export function fail(errno: Errno): never {
  throw new Failed(errno);
}

/**
 * Makes calls give their failure as a number, and 0 where they give nothing.
 *
 * @param sign - WASI's errors are positive, and those of Linux negative.
 */
export function givingErrors<Call extends (...args: never[]) => unknown>(
  sign: 1 | -1,
  calls: Record<string, Call>,
) {
  const wrap =
    (call: Call) =>
    (...args: never[]): unknown => {
      try {
        return call(...args) ?? 0;
      } catch (thrown) {
        if (thrown instanceof Failed) return sign * thrown.errno;
        throw thrown;
      }
    };
  return Object.fromEntries(Object.entries(calls).map(([name, call]) => [name, wrap(call)]));
}
