// What a pool process's playing thread and a seat's WebAssembly thread say to each other. They take turns.
import type { BotOutput } from "@arena/game/internal";

/** A stack that the metered depth of calls can never fill. */
export const THREAD_LIMITS = { stackSizeMb: 128 };

/** Lets a bot run until it has written a line. */
export interface Order {
  /** Set in a match's first order. `file` holds its `WasmBot`. */
  begin?: { file: string; seed: number };
  /** More of its standard input. */
  input: string;
  endsInput: boolean;
  /** The turn under which its log is filed. */
  turn: number;
  allowMs: number;
  /** Has it run to its end, with nobody to hear its output. */
  isOver?: boolean;
}

/** A `cause` is a whole message. */
export type BotEnding =
  { kind: "exit"; status: number } | { kind: "timeout"; cause?: string } | { kind: "trap"; cause: string };

interface Progress {
  /** What it has written to its standard output, one character for each byte. */
  bytes: string;
  /** All its work in this match. */
  usedMs?: number;
}

export interface Ended extends Progress {
  ending: BotEnding;
  output: BotOutput;
  /** Whether its thread should be ended, which frees its memory sooner than a collection of garbage would. */
  holdsMuch: boolean;
}

export type Report = Progress | Ended;
