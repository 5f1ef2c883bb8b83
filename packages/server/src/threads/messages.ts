import { InputError } from "@arena/game";
import type { RunOptions } from "@arena/runner";

/** What a thread is started with. */
export interface ThreadData {
  /** The contest's folder. */
  folder: string;
  rulesVersion: number;
  kitTypes?: string;
  run: Required<Pick<RunOptions, "game" | "cwd" | "settings" | "time" | "memoryMb" | "isolation" | "jobs">>;
  queue?: { url: string; password?: string; noWorkerAdvice?: string };
}

export interface JobCall {
  id: number;
  name: string;
  args: unknown[];
}

/** What a thread says without being asked. */
export type News =
  | { kind: "notice"; message: string }
  | { kind: "stalled"; reason: string }
  | { kind: "progress"; done: number; total: number };

/** An error as plain data. Copying one between threads would lose its class and its code. */
interface PlainError {
  isInputError: boolean;
  message: string;
  code?: string;
  syscall?: string;
  stack?: string;
}

export type Message = { id: number; value: unknown } | { id: number; failure: PlainError } | { news: News };

export function toPlainError(error: unknown): PlainError {
  const { message = String(error), code, syscall, stack } = Object(error);
  return { isInputError: error instanceof InputError, message, code, syscall, stack };
}

export function toError({ isInputError, message, ...rest }: PlainError): Error {
  return isInputError && rest.code
    ? new InputError(message, rest.code)
    : Object.assign(new Error(message), rest);
}
