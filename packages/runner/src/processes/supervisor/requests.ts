// How the playing thread calls the supervisor's methods.
import type { Supervisor } from "./supervisor";

export type Method = keyof Supervisor;

export interface Request {
  method: Method;
  args: unknown[];
  wantsReply: boolean;
}

/** `code` is that of an `InputError`. Any other error is a bug, and comes with its stack. */
export type Response = { value: unknown } | { error: string; code?: string };
