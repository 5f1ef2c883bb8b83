// How the playing thread calls the supervisor's methods.
import type { Supervisor } from "./supervisor";

export type Method = keyof Supervisor;

export interface Request {
  method: Method;
  args: unknown[];
  wantsReply: boolean;
}

export type Response = { value: unknown } | { error: string };
