// The replays of a results folder. A match's row holds the name of its file and a hash of the content.
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError, parseReplay } from "@arena/game";
import { MAX_REPLAY_BYTES } from "@arena/game/internal";
import { readLimited, remove, replaceFile, targetOfDraft } from "@arena/support/files";
import { formatCount } from "@arena/support/text";
import type { MatchOutcome, PlannedMatch } from "../match";
import { checksumOf } from "./tables";

const MOST_NAMED = 5;

/** A name that is safe on every file system and in a URL. The key makes it unique. */
export function replayFile({ players }: PlannedMatch, key: string): string {
  const [first, second] = players.map(({ name }) => name.match(/\w+/g)?.join("-").slice(0, 24) ?? "bot");
  return `replays/${first}-vs-${second}-${key.slice(0, 16)}.json`;
}

/** The folder may have come from someone else, and a path in it is going to be read, published or removed. */
export function isReplayFile(file: string | null): file is string {
  return file !== null && /^replays\/[\w-]+-vs-[\w-]+-[\da-f]{16}\.json$/.test(file);
}

export function saveReplay(folder: string, file: string, text: string) {
  if (!existsSync(join(folder, "replays"))) mkdirSync(join(folder, "replays"));
  replaceFile(join(folder, file), (draft) => writeFileSync(draft, text));
  return { replay: file, replayHash: checksumOf(text) };
}

export function removeReplay(folder: string, file: string | null): void {
  if (isReplayFile(file)) remove(join(folder, file));
}

/** Removes what a run that was killed had not finished writing. The caller holds the folder's lock. */
export function removeUnfinishedReplays(folder: string): void {
  if (!existsSync(join(folder, "replays"))) return;
  for (const name of readdirSync(join(folder, "replays"))) {
    const file = `replays/${name}`;
    if (isReplayFile(targetOfDraft(file) ?? null)) remove(join(folder, file));
  }
}

export function withoutReplay({ replayHash: _, ...outcome }: MatchOutcome): MatchOutcome {
  return { ...outcome, replay: null };
}

/** A stored match, which has a replay only if the file is still there. */
export function withReplayIfThere(folder: string, outcome: MatchOutcome): MatchOutcome {
  const { replay } = outcome;
  return isReplayFile(replay) && existsSync(join(folder, replay)) ? outcome : withoutReplay(outcome);
}

/** The match's replay file, if it has one that is not as it was saved. */
export function findDamagedReplay(folder: string, outcome: MatchOutcome): string | undefined {
  const { replay: file, replayHash } = outcome;
  if (file === null) return undefined;
  try {
    const content = readLimited(join(folder, file), file, MAX_REPLAY_BYTES);
    if (replayHash !== undefined) return checksumOf(content) === replayHash ? undefined : file;
    // Schema version 1 kept no hash, but its replay must at least end as its row does.
    const { turns, winner, players } = parseReplay(content);
    const hasItsScores = players.every(({ score }, seat) => score === outcome.scores[seat]);
    return turns === outcome.turns && winner === outcome.winner && hasItsScores ? undefined : file;
  } catch (error) {
    if (error instanceof InputError) return file;
    throw error;
  }
}

export function describeDamagedReplays(files: readonly string[]): string {
  const more = files.length > MOST_NAMED ? ` and ${formatCount(files.length - MOST_NAMED)} more` : "";
  const subject =
    files.length === 1 ? "A stored replay is" : `${formatCount(files.length)} stored replays are`;
  return `${subject} damaged: ${files.slice(0, MOST_NAMED).join(", ")}${more}.`;
}
