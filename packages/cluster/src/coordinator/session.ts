import { InputError } from "@arena/game";
import type { Contest, Job, JobResult, Session } from "@arena/runner";
import type { Address } from "../redis/address";
import { Link, reopen } from "../redis/link";
import { Bell, TICK_MS } from "../waiting";
import { type Batch, type Played, parse, reportSchema } from "../wire/messages";
import type { Crew } from "./crew";
import { Pace } from "./pace";
import { Posting } from "./posting";

interface Setup {
  address: Address;
  contest: Contest;
  crew: Crew;
  onNotice(message: string): void;
}

/**
 * Feeds a run's matches to the workers. Redis is never trusted to remember anything: a batch stays here until its
 * first results come, and is sent again after a break. Any later results for it are ignored.
 */
export class ClusterSession implements Session {
  readonly #unanswered = new Map<number, Batch>();
  /** Results that have not been consumed, batch by batch. */
  #arrived: JobResult[][] = [];
  #batchCount = 0;
  #failure: unknown;
  #posting: Posting;
  readonly #pace = new Pace();
  readonly #bell = new Bell();
  readonly #closed = new AbortController();
  readonly #ticker = setInterval(() => this.#tick(), TICK_MS);

  private constructor(
    private readonly setup: Setup,
    posting: Posting,
  ) {
    this.#posting = posting;
    this.#stayPosted().catch(this.#fail);
  }

  static async open(setup: Setup, signal?: AbortSignal): Promise<ClusterSession> {
    const { address, contest } = setup;
    try {
      const posting = await Link.open(address, signal, (link) => Posting.publish(link, contest));
      return new ClusterSession(setup, posting);
    } catch (error) {
      signal?.throwIfAborted();
      throw address.refusal(error);
    }
  }

  async *play(jobs: Iterable<Job>, signal?: AbortSignal): AsyncIterable<JobResult> {
    const iterator = jobs[Symbol.iterator]();
    let hasMore = true;
    signal?.addEventListener("abort", this.#bell.ring);
    try {
      for (;;) {
        signal?.throwIfAborted();
        if (this.#failure) throw this.#failure;
        if (hasMore) hasMore = this.#fillWindow(iterator);
        const results = this.#arrived.shift();
        if (!results && this.#unanswered.size === 0) return;
        if (!results) await this.#bell.wait();
        for (const result of results ?? []) {
          signal?.throwIfAborted();
          yield result;
        }
      }
    } finally {
      signal?.removeEventListener("abort", this.#bell.ring);
      const wasCutShort = this.#unanswered.size > 0;
      this.#unanswered.clear();
      this.#arrived = [];
      if (wasCutShort) await this.#posting.drop();
    }
  }

  async close(): Promise<void> {
    clearInterval(this.#ticker);
    this.#closed.abort();
    this.#fail(new Error("the session is closed"));
    await this.#posting.withdraw();
  }

  /** Says whether `jobs` may have more. */
  #fillWindow(jobs: Iterator<Job>): boolean {
    const { slots } = this.setup.crew;
    const room = this.#pace.window(slots) - this.#unanswered.size - this.#arrived.length;
    const size = this.#pace.batchSize(slots);
    const taken: Job[] = [];
    while (taken.length < room * size) {
      const next = jobs.next();
      if (next.done) {
        // The last matches, which may be all that there are, are spread over every slot.
        this.#send(taken, Math.min(size, Math.ceil(taken.length / Math.max(slots, 1))));
        return false;
      }
      taken.push(next.value);
    }
    this.#send(taken, size);
    return true;
  }

  #send(jobs: readonly Job[], size: number): void {
    const batches: Batch[] = [];
    for (let start = 0; start < jobs.length; start += size) {
      const batch = { batch: this.#batchCount++, jobs: jobs.slice(start, start + size) };
      this.#unanswered.set(batch.batch, batch);
      batches.push(batch);
    }
    this.#posting.send(batches);
  }

  #receive({ batch, results, elapsedMs }: Played): void {
    const sent = this.#unanswered.get(batch);
    if (!sent) return;
    const unplayed = new Map(sent.jobs.map((job) => [job.id, job]));
    if (!results.every(({ id }) => unplayed.delete(id))) {
      throw new InputError("a worker's report has a match twice, or one that it was not given.");
    }
    this.#unanswered.delete(batch);
    this.#arrived.push(results);
    this.#pace.record(results.length, elapsedMs);
    this.#send([...unplayed.values()], this.#pace.batchSize(this.setup.crew.slots));
  }

  readonly #hear = (text: string): void => {
    if (this.#closed.signal.aborted) return;
    const report = parse(reportSchema, text, "a worker's report");
    if (report.kind === "status") this.setup.crew.hear(report);
    else this.#receive(report);
    this.#bell.ring();
  };

  async #stayPosted(): Promise<void> {
    const { address, contest, onNotice } = this.setup;
    const { signal } = this.#closed;
    const repost = () => Link.open(address, signal, (link) => Posting.publish(link, contest, this.#posting));
    for (;;) {
      await this.#posting.listen(this.#hear);
      const posting = signal.aborted ? undefined : await reopen(this.#posting.link, repost, signal, onNotice);
      if (!posting) return;
      if (signal.aborted) return posting.withdraw();
      this.#posting = posting;
      posting.send([...this.#unanswered.values()]);
    }
  }

  #tick(): void {
    try {
      if (!this.#posting.link.broken.aborted) this.setup.crew.tick(this.#unanswered.size > 0);
    } catch (error) {
      this.#fail(error);
    }
  }

  readonly #fail = (error: unknown): void => {
    this.#failure ??= error;
    this.#bell.ring();
  };
}
