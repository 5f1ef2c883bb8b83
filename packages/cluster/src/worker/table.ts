import { InputError } from "@arena/game";
import { bySeat } from "@arena/game/internal";
import {
  type Contest,
  type Job,
  type JobResult,
  localExecutor,
  type Session,
  type Snapshot,
} from "@arena/runner";
import type { Batch, Played } from "../wire/messages";

/** Past either of these, a batch starts no more matches, and the coordinator shares out the rest. */
const MAX_BATCH_MS = 1000;
const MAX_BATCH_REPLAY_LENGTH = 4 * 2 ** 20;

/**
 * One run's bots, built and ready to play batches. Here a bot goes by its digest. Builds are cached on disk by
 * hash, and a hash that a stranger chose could plant a program under another bot's name.
 */
export class Table {
  private constructor(
    private readonly session: Session,
    /** By the hash that the coordinator knows a bot by. */
    private readonly digests: ReadonlyMap<string, string>,
  ) {}

  /** @param bots - By digest. */
  static async open(
    contest: Omit<Contest, "bots">,
    bots: ReadonlyMap<string, Snapshot>,
    jobs: number,
    signal: AbortSignal,
  ): Promise<Table> {
    const renamed = [...bots].map(([digest, bot]) => ({ ...bot, hash: digest }));
    const session = await localExecutor({ jobs }).open({ ...contest, bots: renamed }, signal);
    return new Table(session, new Map([...bots].map(([digest, { hash }]) => [hash, digest])));
  }

  /** Plays a batch, or the first part of it. Calls overlap, so that no core waits for a long match. After an abort, the table must be closed. */
  async play({ batch, jobs }: Batch, signal: AbortSignal): Promise<Played> {
    signal.throwIfAborted();
    const startMs = performance.now();
    const byId = new Map(jobs.map((job) => [job.id, job]));
    const local = jobs.map((job) => this.#withDigests(job));
    let isFull = false;
    function* feed(): Generator<Job> {
      for (const job of local) if (!isFull) yield job;
    }

    const results: JobResult[] = [];
    let replayLength = 0;
    for await (const result of this.session.play(feed(), signal)) {
      results.push(this.#withHashes(result, byId.get(result.id) as Job));
      replayLength += result.replay?.length ?? 0;
      isFull ||= performance.now() - startMs > MAX_BATCH_MS || replayLength > MAX_BATCH_REPLAY_LENGTH;
    }
    return { kind: "played", batch, elapsedMs: performance.now() - startMs, results };
  }

  close(): Promise<void> {
    return this.session.close();
  }

  #digestOf(hash: string): string {
    const digest = this.digests.get(hash);
    if (digest) return digest;
    throw new InputError(`a batch names the bot ${hash.slice(0, 12)}, which is not one of the run's.`);
  }

  #withDigests(job: Job): Job {
    const { players } = job;
    return {
      ...job,
      players: bySeat((seat) => ({ ...players[seat], hash: this.#digestOf(players[seat].hash) })),
    };
  }

  #withHashes(result: JobResult, { players }: Job): JobResult {
    let { replay } = result;
    if (replay === null) return result;
    for (const { hash } of players) replay = replay.replaceAll(this.#digestOf(hash), hash);
    return { ...result, replay };
  }
}
