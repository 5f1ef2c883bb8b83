import { InputError } from "@arena/game";
import { bySeat } from "@arena/game/internal";
import type { Job, JobResult, Session, Snapshot } from "@arena/runner";
import type { Connection } from "../redis/connection";
import { namesOf } from "../redis/runs";
import { type Batch, type BatchReport, badMessage } from "../wire/messages";
import { PLATFORM, unpackBot } from "../wire/packed-bot";

/** Whether a bot can play here. It is missing if the run has dropped it, or Redis has lost it. */
export type Readiness = { state: "ready" } | { state: "missing" } | { state: "unfit"; reason: string };

interface BotRecord {
  readiness: Promise<Readiness>;
  /** The batches in play that name it. */
  uses: number;
}

function isCompiled({ language, files, main }: Snapshot): boolean {
  return language === "executable" && Buffer.from(files[main].subarray(0, 2)).toString() !== "#!";
}

/**
 * A run's bots on this worker: fetched and built when first needed, and dropped once the run has dropped them.
 *
 * Here a bot goes by its digest. Builds are cached on disk by hash, and a hash that a stranger chose could plant a
 * program under another bot's name.
 */
export class WorkerBots {
  readonly #records = new Map<string, BotRecord>();
  readonly #key: string;

  /** @param platform - The coordinator's. */
  constructor(
    private readonly connection: Connection,
    run: string,
    readonly session: Session,
    private readonly platform: string,
  ) {
    this.#key = namesOf(run).bots;
  }

  /** Gets these bots ready, and keeps them while `work` lasts. */
  async use<T>(digests: readonly string[], work: (readiness: Readiness[]) => Promise<T>): Promise<T> {
    const records = digests.map((digest) => {
      const record = this.#records.get(digest) ?? { readiness: this.#prepare(digest), uses: 0 };
      this.#records.set(digest, record);
      record.uses++;
      return record;
    });
    try {
      return await work(await Promise.all(records.map(({ readiness }) => readiness)));
    } finally {
      for (const record of records) record.uses--;
    }
  }

  async dropUnlisted(): Promise<void> {
    const known = [...this.#records];
    const listed = new Set(await this.connection.commands.hkeys(this.#key));
    for (const [digest, record] of known) {
      if (listed.has(digest) || record.uses > 0 || !this.#records.delete(digest)) continue;
      if ((await record.readiness).state === "ready") await this.session.drop(digest);
    }
  }

  async #prepare(digest: string): Promise<Readiness> {
    const packed = await this.connection.commands.hget(this.#key, digest);
    if (packed === null) {
      this.#records.delete(digest);
      return { state: "missing" };
    }
    const bot = unpackBot(packed, digest);
    if (isCompiled(bot) && this.platform !== PLATFORM) {
      const reason = `${bot.main} is compiled for ${this.platform}, and the worker is ${PLATFORM}.`;
      return { state: "unfit", reason };
    }
    const unfit = (reason: string): Readiness => ({ state: "unfit", reason: `${bot.main}: ${reason}` });
    try {
      const verdict = await this.session.add({ ...bot, hash: digest }, { start: false });
      return verdict.ok ? { state: "ready" } : unfit(verdict.reason);
    } catch (error) {
      // A worker without one language can still play the bots of the others.
      if (error instanceof InputError && error.code === "missing-program") return unfit(error.message);
      throw error;
    }
  }
}

/** Past either of these, a batch starts no more matches, and the coordinator shares out the rest. */
const MAX_BATCH_MS = 1000;
const MAX_BATCH_REPLAY_LENGTH = 4 * 2 ** 20;

/** A job as the worker's session knows it, where a bot goes by its digest. */
function withDigests(job: Job, digests: Batch["digests"]): Job {
  const players = bySeat((seat) => {
    const { hash } = job.players[seat];
    if (digests[hash]) return { ...job.players[seat], hash: digests[hash] };
    throw badMessage(`a batch names the bot ${hash.slice(0, 12)}, but gives no digest for it.`);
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
