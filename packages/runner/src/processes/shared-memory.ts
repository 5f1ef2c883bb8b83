// The memory that a pool process's two threads share. The main thread plays; the supervisor watches.
import type { Seat, TimeControl } from "@arena/game";
import { allowedMs } from "@arena/game/internal";

/** Indices into {@link SharedMemory.flags}. */
export enum Flag {
  /** The call to a bot that began last: see {@link encodeCall}. 0 before the first. */
  Call = 0,
  /** Goes up with each match, so that the same call in two matches is not taken for one long call. */
  Match = 1,
  /** While it is 1, the clock reads the time around every call. The supervisor sets it every few milliseconds. */
  Measure = 2,
  /** 1 while the supervisor is setting `Measure`. */
  Ticking = 3,
  /** Counts the supervisor's replies. */
  Replies = 4,
  /** 1 while a call is known to be over. */
  Between = 5,
  /** 1 while a match is on. */
  Playing = 6,
  /** 1 if a bot of this match runs inside the pool process. */
  InContext = 7,
  /** Above 0 while the playing thread waits for a bot's process or for the supervisor. */
  Waiting = 8,
  /** Plus the seat: 1 once the supervisor has stopped that seat's bot. */
  Stopped = 9,
  /** Plus the seat: the turn that its bot was last asked about, or -1 for start-up. */
  Turn = 11,
  /** Plus the seat: the same, counting only the turns on which it was asked. Its time is reckoned from this. */
  OwnTurn = 13,
  /** Plus the seat: 1 if its clock is counted work, so that the time of day means nothing for it. */
  Counted = 15,
}

export interface SharedMemory {
  flags: Int32Array;
  /** Each seat's thinking time before its current call. */
  usedMs: Float64Array;
}

export function createSharedMemory(): SharedMemory {
  return {
    flags: new Int32Array(new SharedArrayBuffer(68)),
    usedMs: new Float64Array(new SharedArrayBuffer(16)),
  };
}

export function encodeCall(turn: number, seat: Seat): number {
  return (turn + 2) * 2 + seat;
}

export function turnOf(call: number): number {
  return Math.max(-1, (call >> 1) - 2);
}

export function seatOf(call: number): Seat {
  return (call & 1) as Seat;
}

export function describeTimeout(time: TimeControl | null, turn: number): string {
  const seconds = Number((allowedMs(time, turn) / 1000).toFixed(3));
  return turn < 0
    ? `it was not ready within ${seconds} s.`
    : `it ran out of time: its clock allowed ${seconds} s by then.`;
}
