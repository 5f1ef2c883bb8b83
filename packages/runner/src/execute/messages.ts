// What a session and its pool processes say to each other, one line of JSON at a time.
import { sep } from "node:path";
import type { Pair, Parameter, Settings, TimeControl } from "@arena/game";
import type { Command } from "../system/processes";
import type { Job, JobResult } from "./executor";

/** How to start one built bot. */
export interface Launch {
  /** Starts it in a process of its own. */
  command: Command;
  /** For a JavaScript bot, its bundle, which a pool process can also load itself. */
  bundle?: string;
  usesKit: boolean;
  /** The folder of its copy, which means nothing to its author and so is taken out of paths in its log. */
  home?: string;
  /** What its compiler warned of. */
  warnings?: string;
}

export function withoutHome({ home }: Launch, text: string): string {
  return home ? text.replaceAll(home + sep, "") : text;
}

/** The first line that a pool process reads. */
export interface Setup {
  gameFile: string;
  settings: Settings;
  time: TimeControl | null;
  memoryMb: number;
  sandboxed: boolean;
  launches: Record<string, Launch>;
  /** The session's temporary folder, which the pool removes if the session's process is killed. */
  folder: string;
  /** The core to share with its bots, or null to leave that to the system. */
  core: number | null;
  /** Whether bots are reached through FIFOs, which is faster than through the supervisor's streams. */
  fifos: boolean;
}

export type Task =
  | { kind: "load"; hash: string }
  | {
      kind: "match";
      job: Job;
      inContext: Pair<boolean>;
      /** Ends the match once both bots are ready, to learn their parameters. */
      startOnly: boolean;
    };

export type Reply =
  | { kind: "loaded" }
  | { kind: "played"; result: JobResult; parameters: Parameter[] }
  /** Something happened that cannot be judged fairly in a shared process. `hashes` always need their own. */
  | { kind: "needs-process"; hashes: string[] }
  /** The pool process hung or died. This one comes from the pool, on its behalf. */
  | { kind: "lost"; cause: string }
  | { kind: "error"; message: string; badInput: boolean };

/** The pool process's descriptor on which it reports its bots' process ids, and whose closing ends it. */
export const LIFELINE_FD = 3;
