import { createHash } from "node:crypto";
import type { Seat } from "@arena/game";
import { compareText } from "@arena/support/text";
import { otherSeat } from "../formats/pair-schedule";
import type { Job, JobPlayer, JobResult } from "../processes/job";

/** A match that a scheduler has asked for. */
export type PlannedMatch = Omit<Job, "id">;

export interface StoredPlayer extends JobPlayer {
  /** How often something that it reads from outside its snapshot has changed, if ever. It makes its matches new ones. */
  revision?: number;
}

/** A player without whatever else the object holds, so that only this much is stored or sent to a worker. */
export function barePlayer({ name, hash, params, revision }: StoredPlayer): StoredPlayer {
  const sorted = Object.entries(params).sort(([x], [y]) => compareText(x, y));
  return { name, hash, params: Object.fromEntries(sorted), ...(revision && { revision }) };
}

export function playersByName(players: readonly JobPlayer[]): JobPlayer[] {
  return players.map(barePlayer).sort((x, y) => compareText(x.name, y.name));
}

/** A hash of everything that decides a match. The players must be {@link barePlayer}s. */
export function matchKey(conditions: string, { seed, players }: PlannedMatch): string {
  return createHash("sha256")
    .update(JSON.stringify([conditions, seed, players]))
    .digest("hex")
    .slice(0, 32);
}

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
