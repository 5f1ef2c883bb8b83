import type { Seat } from "@arena/game";
import { otherSeat } from "../formats/series";
import type { JobResult } from "../processes/job";

/** How a match went. Here `replay` is a file, relative to the results folder. */
export interface MatchOutcome extends Omit<JobResult, "id"> {
  /** A hash of the replay file's content. */
  replayHash?: string;
}

/** 1 for a win, a half for a draw. */
export function pointsOf({ winner }: MatchOutcome, seat: Seat): number {
  return winner === null ? 0.5 : Number(winner === seat);
}

/** A seat's lead in score, or null after a forfeit, which stops the scores part-way. */
export function marginOf({ scores, faults }: MatchOutcome, seat: Seat): number | null {
  return faults[0] || faults[1] ? null : scores[seat] - scores[otherSeat(seat)];
}
