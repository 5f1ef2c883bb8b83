import { randomBytes } from "node:crypto";
import { Queue } from "bullmq";
import type { Connection } from "../redis/connection";
import { countSubscribers, LEASE_MS, namesOf, newsChannel, PREFIX, RUNS, removeRun } from "../redis/runs";
import { atMost, pause, TICK_MS } from "../waiting";
import type { Batch, RunDescription } from "../wire/messages";

// Together these fit in the second that Ctrl-C may take.
const CANCEL_MS = 100;
const WORKERS_LEAVE_MS = 300;
const REMOVAL_MS = 300;
/** A finished batch leaves the queue a moment before its report is read, so one look proves nothing. */
const LOST_AFTER_LOOKS = 3;

interface QueuedBatch {
  /** BullMQ's id for it. */
  id: Promise<string | undefined>;
  ticks: number;
  /** How many looks in a row have not found it. */
  misses: number;
}

/**
 * A run as Redis holds it, for as long as one connection lasts. If Redis loses any of it, as under an eviction
 * policy, the connection is closed, and the session publishes the run again as it would after a restart.
 */
export class PublishedRun {
  readonly run = randomBytes(8).toString("hex");
  readonly #names = namesOf(this.run);
  readonly #queue: Queue<Batch>;
  readonly #digests = new Set<string>();
  /** The batches that have been sent and not answered, by number. */
  readonly #queued = new Map<number, QueuedBatch>();
  #isWithdrawn = false;

  constructor(readonly connection: Connection) {
    this.#queue = new Queue(this.run, {
      connection: connection.commands,
      prefix: PREFIX,
      // Results come through the inbox, where each is gone once read. BullMQ would keep them in its events.
      streams: { events: { maxLen: 10 } },
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
      // BullMQ would write its settings at once, before the run is listed for removal.
      skipMetasUpdate: true,
      // The session has checked the server.
      skipVersionCheck: true,
    });
    this.#queue.on("error", connection.close);
  }

  /** Puts the run where workers will find it. */
  async upload(description: RunDescription, bots: ReadonlyMap<string, string>): Promise<void> {
    const { commands, subscriber, close } = this.connection;
    const names = this.#names;
    // The run is listed before it has any key that would not expire, and is alive by the time it is listed.
    await subscriber.subscribe(names.coordinator);
    await commands.set(names.lease, "", "PX", LEASE_MS);
    await commands.sadd(RUNS, this.run);
    const expiring = [names.lease, names.description, names.bots];
    this.#everyTick(() => Promise.all(expiring.map((key) => commands.pexpire(key, LEASE_MS)))).catch(close);
    await this.#queue.getBackend().setQueueMeta(this.#queue.metaValues);
    await this.#writeBots(bots);
    await commands.set(names.description, JSON.stringify(description), "PX", LEASE_MS);
    this.#everyTick(() => this.#checkForLosses()).catch(close);
    await this.#announce();
  }

  /** Makes the run's bots these, by digest. Commands keep their order, so a batch that is sent next finds its bots. */
  setBots(bots: ReadonlyMap<string, string>): void {
    if (!this.#isWithdrawn) this.#writeBots(bots).catch(this.connection.close);
  }

  send(batches: readonly Batch[]): void {
    if (batches.length === 0 || this.connection.broken.aborted) return;
    const added = this.#queue
      .addBulk(batches.map((data) => ({ name: "batch", data })))
      .catch(this.connection.close);
    for (const [index, { batch }] of batches.entries()) {
      this.#queued.set(batch, { id: added.then((jobs) => jobs?.[index].id), ticks: 0, misses: 0 });
    }
  }

  /** Stops watching over a batch that has been answered. */
  forget(batch: number): void {
    this.#queued.delete(batch);
  }

  /** Takes batches out of the queue, and has workers stop those that they have taken. */
  async cancel(batches: readonly number[]): Promise<void> {
    const { commands, close } = this.connection;
    const cancelOne = async (batch: number): Promise<void> => {
      const queued = this.#queued.get(batch);
      this.forget(batch);
      const id = await queued?.id;
      if (id === undefined || this.#isWithdrawn || (await this.#queue.remove(id)) || this.#isWithdrawn)
        return;
      await commands.set(this.#names.cancelled(batch), "", "PX", LEASE_MS);
    };
    const cancelled = Promise.all(batches.map(cancelOne)).then(() => this.#announce());
    await atMost(CANCEL_MS, cancelled.catch(close));
  }

  /** Hands over the workers' reports, unchecked, until the connection breaks. */
  async listen(onReport: (text: string) => void): Promise<void> {
    const { reader, broken, close } = this.connection;
    while (!broken.aborted) {
      // A wait that ends now and then keeps proxies from closing the connection as idle.
      const popped = await reader.blpop(this.#names.inbox, 10).catch(close);
      if (popped) onReport(popped[1]);
    }
  }

  /** Ends the run, removes its keys and closes the connection. What it has no time for, a worker removes. */
  async withdraw(): Promise<void> {
    const { connection } = this;
    this.#isWithdrawn = true;
    await atMost(WORKERS_LEAVE_MS, this.#dismissWorkers());
    await atMost(REMOVAL_MS, removeRun(connection, this.run));
    connection.close();
  }

  async #writeBots(bots: ReadonlyMap<string, string>): Promise<void> {
    const { commands } = this.connection;
    const key = this.#names.bots;
    const writes: Promise<unknown>[] = [];
    for (const digest of this.#digests) {
      if (!bots.has(digest) && this.#digests.delete(digest)) writes.push(commands.hdel(key, digest));
    }
    for (const [digest, packed] of bots) {
      if (this.#digests.has(digest)) continue;
      this.#digests.add(digest);
      writes.push(commands.hset(key, digest, packed), commands.pexpire(key, LEASE_MS));
    }
    await Promise.all(writes);
  }

  async #everyTick(work: () => Promise<unknown>): Promise<void> {
    const { broken } = this.connection;
    for (await pause(TICK_MS, broken); !broken.aborted && !this.#isWithdrawn; await pause(TICK_MS, broken))
      await work();
  }

  async #checkForLosses(): Promise<void> {
    const { commands } = this.connection;
    const { lease, description, bots } = this.#names;
    const botCount = this.#digests.size;
    const found = await Promise.all([
      commands.exists(lease, description).then((count) => count === 2),
      commands.sismember(RUNS, this.run),
      commands.hlen(bots).then((count) => count === botCount),
      ...[...this.#queued].map(([batch, queued]) => this.#mayStillCome(batch, queued)),
    ]);
    if (!found.every(Boolean) && !this.#isWithdrawn) {
      throw new Error("it has lost keys of this run, as after a flush or under an eviction policy");
    }
  }

  async #mayStillCome(batch: number, queued: QueuedBatch): Promise<boolean> {
    // Most batches are answered within a tick, and are not worth a look.
    if (queued.ticks++ === 0) return true;
    const job = await this.#queue.getJob((await queued.id) ?? "");
    const isQueued = job?.data.batch === batch && ["waiting", "active"].includes(await job.getState());
    queued.misses = isQueued ? 0 : queued.misses + 1;
    return queued.misses < LOST_AFTER_LOOKS || !this.#queued.has(batch);
  }

  #announce(): Promise<unknown> {
    return this.connection.commands.publish(newsChannel(this.connection), "");
  }

  /** A BullMQ worker writes keys for as long as it is open, so the workers must go before the keys do. */
  async #dismissWorkers(): Promise<void> {
    await this.connection.commands.del(this.#names.lease);
    await this.#announce();
    while ((await countSubscribers(this.connection, this.#names.workers)) > 0) await pause(5);
  }
}
