import { InputError } from "@arena/game";
import { localExecutor, type Session } from "@arena/runner";
import { cannotPlayHere } from "@arena/runner/internal";
import { abortedBy, unlessAborted } from "@arena/support/async";
import { countOf } from "@arena/support/text";
import { type Job as QueuedJob, WaitingError, Worker } from "bullmq";
import type { Connection } from "../redis/connection";
import { namesOf, PREFIX, post, removeRun } from "../redis/runs";
import { atMost } from "../waiting";
import {
  type Batch,
  batchSchema,
  check,
  MAX_REASON_LENGTH,
  type Report,
  type Status,
} from "../wire/messages";
import { admit, type Machine, parseRun } from "./machine";
import { playBatch, type Readiness, WorkerBots } from "./worker-bots";

const HAND_BACK_MS = 400;

/** A killed worker's batches are back in the queue within a lock's life and two checks for stalled jobs. */
const QUEUE_OPTIONS = {
  prefix: PREFIX,
  autorun: false,
  lockDuration: 4000,
  lockRenewTime: 1000,
  stalledInterval: 1000,
  // However many workers die over a batch, it must not be given up.
  maxStalledCount: 2 ** 30,
  runRetryDelay: 100,
  // The coordinator has checked the server.
  skipVersionCheck: true,
};

function requireFit(readiness: readonly Readiness[]): void {
  const reasons = readiness.flatMap((bot) => (bot.state === "unfit" ? bot.reason : []));
  if (reasons.length > 0) throw cannotPlayHere(reasons);
}

/** A worker's part in one run, from fetching its bots to leaving it. */
export class ServedRun {
  #state: Status["state"] = "building";
  #reason = "";
  #matches = 0;
  #isOver = false;
  #bots: WorkerBots | undefined;
  /** What stops each batch in play, and that batch's number. */
  readonly #playing = new Map<AbortController, number>();
  readonly #stop = abortedBy();
  readonly #done: Promise<void>;

  constructor(
    private readonly connection: Connection,
    private readonly run: string,
    description: string,
    private readonly machine: Machine,
  ) {
    this.#done = this.#serve(description).catch((error) => this.#refuse(error));
  }

  /** Tells the coordinator how things stand. Says whether the run is still on. */
  async report(): Promise<boolean> {
    const { id: worker, name, concurrency: jobs } = this.machine;
    return this.#post({ kind: "status", worker, name, jobs, state: this.#state, reason: this.#reason });
  }

  /** Stops every bot, and hands unfinished batches back unless the run `isOver`. */
  async leave(isOver: boolean): Promise<void> {
    const wasPlaying = this.#state === "playing";
    this.#isOver = isOver;
    this.#state = "leaving";
    this.#stop.abort();
    await Promise.all([this.#done, atMost(HAND_BACK_MS, this.report())]);
    const played = countOf(this.#matches, "match", "matches");
    if (wasPlaying) this.#say(`${isOver ? "over" : "left"}, after ${played} here.`);
  }

  /** Catches up with the coordinator: stops the batches that it has cancelled, and drops the bots that it has dropped. */
  async review(): Promise<void> {
    const playing = [...this.#playing];
    const keys = playing.map(([, batch]) => namesOf(this.run).cancelled(batch));
    const marks = keys.length > 0 ? await this.connection.commands.mget(keys) : [];
    for (const [index, [stop]] of playing.entries()) if (marks[index] !== null) stop.abort();
    if (this.#state === "playing") await this.#bots?.dropUnlisted().catch((error) => this.#refuse(error));
    await this.report();
  }

  async #serve(text: string): Promise<void> {
    const { signal } = this.#stop;
    const { concurrency } = this.machine;
    const description = parseRun(text);
    const config = await admit(description, this.machine);
    const session = await localExecutor({ jobs: concurrency }).open(config, { signal });
    const bots = new WorkerBots(this.connection, this.run, session, description.platform);
    this.#bots = bots;
    let queue: Worker | undefined;
    try {
      await unlessAborted(
        bots.use(description.digests, async (readiness) => requireFit(readiness)),
        signal,
      );
      await unlessAborted(this.connection.subscriber.subscribe(namesOf(this.run).workers), signal);
      const options = { ...QUEUE_OPTIONS, connection: this.connection.commands, concurrency };
      queue = new Worker(this.run, (job, token) => this.#process(bots, job, token), options);
      // BullMQ recovers from its own errors, such as a lost lock. The connection notices a lost server.
      queue.on("error", () => {});
      await unlessAborted(queue.waitUntilReady(), signal);
      this.#state = "playing";
      await unlessAborted(this.report(), signal);
      const botCount = countOf(description.digests.length, "bot");
      this.#say(`${config.gameName}, ${botCount}, isolation ${config.isolation}.`);
      await unlessAborted(queue.run(), signal);
    } finally {
      await Promise.all([session.close(), atMost(HAND_BACK_MS, this.#leaveQueue(queue))]);
    }
  }

  async #process(bots: WorkerBots, job: QueuedJob, token?: string): Promise<void> {
    // Redis has lost this job's data. The coordinator will notice, and send it again.
    if (Object.keys(job.data ?? {}).length === 0) return;
    const stop = abortedBy(this.#stop.signal);
    try {
      const batch = check(batchSchema, job.data, "a batch");
      this.#playing.set(stop, batch.batch);
      const answer = bots.use(Object.values(batch.digests), (readiness) =>
        this.#answer(bots.session, batch, readiness, stop.signal),
      );
      const report = await unlessAborted(answer, stop.signal);
      if (report) await this.#post(report).catch(this.connection.close);
      this.connection.broken.throwIfAborted();
      if (report?.kind === "played") this.#matches += report.results.length;
    } catch (error) {
      const wasCancelled = stop.signal.aborted && !this.#stop.signal.aborted;
      if (wasCancelled) return;
      // What failed here may well work elsewhere, so a batch is never marked as failed.
      await this.#refuse(error);
      if (!this.#isOver) await job.moveToWait(token).catch(() => {});
      throw new WaitingError();
    } finally {
      this.#playing.delete(stop);
      stop.abort();
    }
  }

  /** A batch whose bot is missing gets no answer: it is no longer wanted, or the coordinator will notice the loss. */
  async #answer(
    session: Session,
    batch: Batch,
    readiness: Readiness[],
    signal: AbortSignal,
  ): Promise<Report | undefined> {
    for (const [index, hash] of Object.keys(batch.digests).entries()) {
      const bot = readiness[index];
      if (bot.state === "missing") return undefined;
      if (bot.state === "ready") continue;
      const reason = bot.reason.slice(0, MAX_REASON_LENGTH);
      return { kind: "declined", batch: batch.batch, worker: this.machine.id, hash, reason };
    }
    return this.machine.runLock.hold(this, () => playBatch(session, batch, signal));
  }

  async #leaveQueue(queue: Worker | undefined): Promise<void> {
    await queue?.close();
    // Until it closed, BullMQ may have written keys that somebody had already removed.
    if (this.#isOver) await removeRun(this.connection, this.run);
    await this.connection.subscriber.unsubscribe(namesOf(this.run).workers);
  }

  async #refuse(error: unknown): Promise<void> {
    if (this.#stop.signal.aborted || this.connection.broken.aborted) return;
    this.#state = "refusing";
    const advice = error instanceof InputError ? this.machine.adviceFor?.(error.code) : undefined;
    this.#reason = [Object(error).message ?? error, advice].join(" ").trim().slice(0, MAX_REASON_LENGTH);
    this.#stop.abort();
    // If the run has just ended, that is why its keys were missing, and there is nothing to say.
    if (await this.report().catch(this.connection.close)) this.#say(`refused: ${this.#reason}`);
  }

  #post(report: Report): Promise<boolean> {
    return post(this.connection, this.run, JSON.stringify(report));
  }

  #say(text: string): void {
    this.machine.onNotice(`Run ${this.run.slice(0, 6)}: ${text}`);
  }
}
