// What a session and its pool processes say to each other, one line of JSON at a time.
import type { Parameter, Seat, Settings, TimeControl } from "@arena/game";
import type { BuiltBot } from "../languages/driver";
import type { Job, JobResult } from "./job";

/** The first line that a pool process reads. */
export interface PoolConfig {
  gameFile: string;
  settings: Settings;
  time: TimeControl | null;
  memoryMb: number;
  sandboxed: boolean;
  /** The longest that the rules may take between two calls to a bot. */
  rulesLimitMs: number;
  /** The session's temporary folder, which the pool removes if the session's process is killed. */
  folder: string;
  /** The core to share with its bots, or null to leave that to the system. */
  core: number | null;
  /** Whether bots are reached through FIFOs, which is faster than through the supervisor's streams. */
  fifos: boolean;
}

/** A bot, and where it runs. A task carries this, so a pool process needs to know nothing of the session's bots. */
export type TaskBot = { runsIn: "context"; bundle: string } | { runsIn: "process" | "wasm"; built: BuiltBot };

export type Task =
  /** Has a kit bot load its code, and exit. */
  | { kind: "load"; bots: TaskBot[] }
  /** Has a bot get ready for a match, to learn its parameters. */
  | { kind: "start"; bots: TaskBot[] }
  | { kind: "match"; bots: TaskBot[]; job: Job };

export type Reply =
  /** The answer to `load` and `start`. */
  | { kind: "checked"; problem: string | null; parameters: Parameter[] }
  | { kind: "played"; result: JobResult }
  /** Something happened that cannot be judged fairly in a shared process. The bots in `seats` always need their own. */
  | { kind: "needs-process"; seats: Seat[] }
  /** The pool process hung or died. This one comes from the pool, on its behalf. */
  | { kind: "lost"; cause: string }
  /** `code` is that of an `InputError`, or null for a bug. */
  | { kind: "error"; message: string; code: string | null };

const REPLY_MARK = "\x1e";

/** A game may print too, so a reply has a line to itself, and a mark. */
export function formatReply(reply: Reply): string {
  return `\n${REPLY_MARK}${JSON.stringify(reply)}\n`;
}

export function parseReply(line: string): Reply | undefined {
  return line.startsWith(REPLY_MARK) ? JSON.parse(line.slice(1)) : undefined;
}

/** The pool process's descriptor on which it reports its bots' process ids, and whose closing ends it. */
export const CONTROL_FD = 3;
