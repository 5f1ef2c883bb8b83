import { InputError } from "@arena/game";
import type { Job, JobResult } from "@arena/runner";
import { Wakeup } from "@arena/support/async";
import { type Batch, type BatchReport, badMessage, type Declined, MAX_BATCH_MATCHES } from "../wire/messages";
import type { PublishedRun } from "./published-run";
import type { RunBots } from "./run-bots";
import type { WorkerRoster } from "./worker-roster";

/** Long enough that a trip to Redis is a small part of it, and short enough that little is lost with it. */
const BATCH_MS = 100;
const MAX_WINDOW_BATCHES = 10_000;
const MAX_WINDOW_MATCHES = 100_000;
/** How much of what earlier batches showed is kept when another comes in. */
const MEMORY = 0.8;

/** Decides how much to put in the queue, from how long matches have been taking. */
class BatchSizer {
  #matches = 0;
  #elapsedMs = 0;

  record(matches: number, elapsedMs: number): void {
    this.#matches = this.#matches * MEMORY + matches;
    this.#elapsedMs = this.#elapsedMs * MEMORY + elapsedMs;
  }

  /** How many batches may be out: for each slot, one being played and one waiting. */
  window(slots: number): number {
    return Math.min(2 * slots + 2, MAX_WINDOW_BATCHES);
  }

  /** How many matches go in a batch. It starts at 1, and never outgrows the number that have been timed. */
  batchSize(slots: number): number {
    const fitting = (BATCH_MS * this.#matches) / (this.#elapsedMs || 1);
    const limit = Math.min(MAX_BATCH_MATCHES, MAX_WINDOW_MATCHES / this.window(slots));
    return Math.max(1, Math.floor(Math.min(fitting, this.#matches, limit)));
  }
}

/** One call of `play`. */
class Stream {
  readonly unanswered = new Set<number>();
  /** Results that have not been consumed, batch by batch. */
  readonly arrived: JobResult[][] = [];
  readonly wakeup = new Wakeup();

  constructor(readonly stop: AbortController) {}
}

interface SentBatch {
  data: Batch;
  stream: Stream;
  /** Set when a worker has declined it, until it is sent again. */
  isDeclined: boolean;
}

/**
 * Cuts streams of jobs into batches, and hands each stream its results. Redis is never trusted to remember
 * anything: a batch stays here until its first results come. Any later results for it are ignored.
 */
export class Dispatcher {
  readonly #streams = new Set<Stream>();
  readonly #unanswered = new Map<number, SentBatch>();
  readonly #sizer = new BatchSizer();
  #batchCount = 0;

  /** @param queue - Gives the run's present copy in Redis. */
  constructor(
    private readonly bots: RunBots,
    private readonly workers: WorkerRoster,
    private readonly queue: () => PublishedRun,
  ) {}

  get unanswered(): Batch[] {
    return [...this.#unanswered.values()].filter(({ isDeclined }) => !isDeclined).map(({ data }) => data);
  }

  get hasWork(): boolean {
    return this.#unanswered.size > 0;
  }

  /** @param stop - Aborting it ends the stream with its reason. It is aborted when the stream ends. */
  async *play(jobs: Iterator<Job>, stop: AbortController): AsyncIterable<JobResult> {
    const stream = new Stream(stop);
    if (!stop.signal.aborted) this.#streams.add(stream);
    let hasMore = true;
    let cancelled: Promise<void> | undefined;
    stop.signal.addEventListener("abort", () => {
      cancelled = this.#cancel(stream);
    });
    try {
      for (;;) {
        stop.signal.throwIfAborted();
        if (hasMore) hasMore = this.#fillWindow(stream, jobs);
        const results = stream.arrived.shift();
        if (!results && stream.unanswered.size === 0) return;
        if (!results) await stream.wakeup.wait();
        for (const result of results ?? []) {
          stop.signal.throwIfAborted();
          yield result;
        }
      }
    } finally {
      stop.abort();
      await cancelled;
    }
  }

  /** Has every stream look again at how much it may send. */
  wakeAll(): void {
    for (const { wakeup } of this.#streams) wakeup.wake();
  }

  failAll(error: unknown): void {
    for (const { stop } of this.#streams) stop.abort(error);
  }

  receive({ batch, results, elapsedMs }: BatchReport): void {
    const sent = this.#unanswered.get(batch);
    if (!sent) return;
    const unplayed = new Map(sent.data.jobs.map((job) => [job.id, job]));
    if (!results.every(({ id }) => unplayed.delete(id))) {
      throw badMessage("a worker's report has a match twice, or one that it was not given.");
    }
    this.#sizer.record(results.length, elapsedMs);
    this.#replace(sent, [...unplayed.values()]);
    sent.stream.arrived.push(results);
    sent.stream.wakeup.wake();
  }

  decline({ batch, worker, hash, reason }: Declined): void {
    const sent = this.#unanswered.get(batch);
    if (!sent) return;
    const declines = this.bots.declinesOf(hash).set(worker, reason);
    const able = [...this.workers.able];
    if (able.length > 0 && able.every(([id]) => declines.has(id))) {
      const player = sent.data.jobs.flatMap(({ players }) => players).find((one) => one.hash === hash);
      const reasons = able.map(([id, name]) => `${name}: ${declines.get(id)}`);
      sent.stream.stop.abort(
        new InputError([`no worker can play ${player?.name}.`, ...reasons].join("\n  "), "run-refused"),
      );
    } else {
      sent.isDeclined = true;
      this.queue().forget(batch);
    }
  }

  /** Gives other workers a chance at the declined batches. Doing so at once would keep the first one spinning. */
  resendDeclined(): void {
    for (const sent of [...this.#unanswered.values()])
      if (sent.isDeclined) this.#replace(sent, sent.data.jobs);
  }

  /** Says whether `jobs` may have more. */
  #fillWindow(stream: Stream, jobs: Iterator<Job>): boolean {
    const { slots } = this.workers;
    const room = this.#sizer.window(slots) - stream.unanswered.size - stream.arrived.length;
    const size = this.#sizer.batchSize(slots);
    const taken: Job[] = [];
    while (taken.length < room * size) {
      const next = jobs.next();
      if (next.done) {
        // The last matches, which may be all that there are, are spread over every slot.
        this.#send(stream, taken, Math.min(size, Math.ceil(taken.length / Math.max(slots, 1))));
        return false;
      }
      for (const { hash } of next.value.players) this.bots.requireAdded(hash);
      taken.push(next.value);
    }
    this.#send(stream, taken, size);
    return true;
  }

  #send(stream: Stream, all: readonly Job[], size: number): void {
    const batches: Batch[] = [];
    for (let start = 0; start < all.length; start += size) {
      const jobs = all.slice(start, start + size);
      const digests = this.bots.hold(new Set(jobs.flatMap(({ players }) => players.map(({ hash }) => hash))));
      const data = { batch: this.#batchCount++, jobs, digests };
      this.#unanswered.set(data.batch, { data, stream, isDeclined: false });
      stream.unanswered.add(data.batch);
      batches.push(data);
    }
    this.queue().send(batches);
  }

  /** Ends a batch, and sends what is left of it in new ones. */
  #replace(sent: SentBatch, rest: readonly Job[]): void {
    this.#send(sent.stream, rest, this.#sizer.batchSize(this.workers.slots));
    this.queue().forget(sent.data.batch);
    this.#remove(sent.data.batch);
  }

  #remove(batch: number): void {
    const { data, stream } = this.#unanswered.get(batch) as SentBatch;
    this.#unanswered.delete(batch);
    stream.unanswered.delete(batch);
    this.bots.release(data.digests);
  }

  async #cancel(stream: Stream): Promise<void> {
    const batches = [...stream.unanswered];
    this.#streams.delete(stream);
    stream.wakeup.wake();
    for (const batch of batches) this.#remove(batch);
    if (batches.length > 0) await this.queue().cancel(batches);
  }
}
