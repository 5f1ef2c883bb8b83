import { gzipSync } from "node:zlib";
import { formatReplay, InputError, type Pair, type Replay, type Seat, verifyReplay } from "@arena/game";
import { bySeat, privateReplay } from "@arena/game/internal";
import { watchPictures } from "@arena/runner/internal";
import { recordTranscript } from "@arena/ui/transcript";
import { inContest, loadGame } from "../threads/worker";
import { readStoredReplay } from "./replays";

/** A stored replay as the owner of these seats may see it. Null if its file is gone or damaged. */
function findReplay(path: string, owned: readonly Seat[]): Replay | null {
  try {
    return privateReplay(readStoredReplay(inContest(path)), owned);
  } catch (error) {
    if (error instanceof InputError || /^(ENOENT|Z_)/.test(Object(error).code)) return null;
    throw error;
  }
}

/**
 * A stored replay as the owner of these seats may see it, as JSON. Null if its file is gone or damaged.
 *
 * @param names - The players' names now. An organiser may have had good reason to change one.
 */
export async function readReplayText(
  path: string,
  owned: readonly Seat[],
  names: Pair<string>,
): Promise<string | null> {
  const replay = findReplay(path, owned);
  if (!replay) return null;
  const players = bySeat((seat) => ({ ...replay.players[seat], name: names[seat] }));
  return formatReplay({ ...replay, players });
}

/** The same, gzipped. */
export async function readReplayFor(...asked: Parameters<typeof readReplayText>): Promise<Uint8Array | null> {
  const text = await readReplayText(...asked);
  return text === null ? null : gzipSync(text);
}

export interface RecordedMatch {
  /** Its `transcript`, or else its `problems`, as gzipped JSON. */
  zipped?: Uint8Array;
  /** Where the replay breaks the rules as they are now. */
  misfit?: string;
  /** What went wrong in drawing it. */
  fault?: string;
}

/** Plays a stored replay again, and draws it. */
export async function recordMatch(path: string): Promise<RecordedMatch> {
  const replay = findReplay(path, []);
  if (!replay) return {};
  const { rules } = await loadGame();
  const problems = verifyReplay(rules, replay);
  if (problems.length > 0) {
    const cause = "The game's rules have been changed since this match was played.";
    return { zipped: gzipSync(JSON.stringify({ problems: [cause] })), misfit: problems[0] };
  }
  const faults: string[] = [];
  const watched = watchPictures(rules, (fault) => faults.push(fault));
  const transcript = recordTranscript(watched, replay);
  return { zipped: gzipSync(JSON.stringify({ transcript })), fault: faults[0] };
}

/** Where the first of these replays that breaks the rules does so. */
export async function findMisfit(paths: readonly string[]): Promise<string | undefined> {
  const { rules } = await loadGame();
  for (const path of paths) {
    const replay = findReplay(path, []);
    const [problem] = replay ? verifyReplay(rules, replay) : [];
    if (problem) return problem;
  }
  return undefined;
}
