import { createHash } from "node:crypto";
import { compareText } from "@arena/support/text";
import type { Job, JobPlayer } from "../processes/job";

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
