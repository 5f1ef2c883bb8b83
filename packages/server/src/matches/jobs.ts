import { gzipSync } from "node:zlib";
import { formatReplay, InputError, type Pair, type Seat } from "@arena/game";
import { bySeat, privateReplay } from "@arena/game/internal";
import { inContest } from "../threads/worker";
import { readStoredReplay } from "./replays";

/**
 * A stored replay as the owner of these seats may see it, gzipped. Null if its file is gone or damaged.
 *
 * @param names - The players' names now. An organiser may have had good reason to change one.
 */
export async function readReplayFor(
  path: string,
  owned: readonly Seat[],
  names: Pair<string>,
): Promise<Uint8Array | null> {
  try {
    const replay = privateReplay(readStoredReplay(inContest(path)), owned);
    const players = bySeat((seat) => ({ ...replay.players[seat], name: names[seat] }));
    return gzipSync(formatReplay({ ...replay, players }));
  } catch (error) {
    if (error instanceof InputError || /^(ENOENT|Z_)/.test(Object(error).code)) return null;
    throw error;
  }
}
