import { InputError } from "@arena/game";
import { bySeat } from "@arena/game/internal";
import type { Job, JobResult, Session } from "@arena/runner";
import type { Batch, BatchReport } from "../wire/messages";

/** Past either of these, a batch starts no more matches, and the coordinator shares out the rest. */
const MAX_BATCH_MS = 1000;
const MAX_BATCH_REPLAY_LENGTH = 4 * 2 ** 20;

/** A job as the worker's session knows it, where a bot goes by its digest. */
function withDigests(job: Job, digests: Batch["digests"]): Job {
  const players = bySeat((seat) => {
    const { hash } = job.players[seat];
    if (digests[hash]) return { ...job.players[seat], hash: digests[hash] };
    throw new InputError(
      `a batch names the bot ${hash.slice(0, 12)}, but gives no digest for it.`,
      "bad-message",
    );
  });
  return { ...job, players };
}

function withHashes(result: JobResult, digests: Batch["digests"]): JobResult {
  let { replay } = result;
  if (replay === null) return result;
  for (const [hash, digest] of Object.entries(digests)) replay = replay.replaceAll(digest, hash);
  return { ...result, replay };
}

/** Plays a batch, or the first part of it. Calls overlap, so that no core waits for a long match. */
export async function playBatch(
  session: Session,
  { batch, jobs, digests }: Batch,
  signal: AbortSignal,
): Promise<BatchReport> {
  const startMs = performance.now();
  let isFull = false;
  function* feed(): Generator<Job> {
    for (const job of jobs) if (!isFull) yield withDigests(job, digests);
  }

  const results: JobResult[] = [];
  let replayLength = 0;
  for await (const result of session.play(feed(), signal)) {
    results.push(withHashes(result, digests));
    replayLength += result.replay?.length ?? 0;
    isFull ||= performance.now() - startMs > MAX_BATCH_MS || replayLength > MAX_BATCH_REPLAY_LENGTH;
  }
  return { kind: "played", batch, elapsedMs: performance.now() - startMs, results };
}
