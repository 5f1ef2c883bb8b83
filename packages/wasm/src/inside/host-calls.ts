/** What a script can ask of its host, with each one's arguments. A failure is given as a WASI error's number. */
export enum HostCall {
  /** Gives the next text of its standard input, or "" at the end. */
  Read,
  /** A descriptor, and text. */
  Write,
  /** A path. Gives the file's bytes. */
  Load,
  /** The same, as text. */
  LoadText,
  /** A path. Gives the folder's names, with slashes between them. */
  List,
  /** Code, its file's name, and 1 if it is a module. Gives its value. */
  Evaluate,
  /** Runs the callbacks of promises. */
  RunJobs,
  /** Milliseconds. */
  Sleep,
  /** A status. */
  Exit,
  /** A sentence that gives the cause, and a stack. */
  Crash,
}

/** The global through which a script makes those calls. */
export const HOST_GLOBAL = "__arenaHost";

// biome-ignore lint/suspicious/noExplicitAny: each call has its own result.
export function host(call: HostCall, first?: unknown, second?: unknown, third?: unknown): any {
  return Reflect.get(globalThis, HOST_GLOBAL)(call, first, second, third);
}
