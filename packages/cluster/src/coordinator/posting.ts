import { randomBytes } from "node:crypto";
import type { Contest } from "@arena/runner";
import { Queue } from "bullmq";
import type { Link } from "../redis/link";
import {
  countSubscribers,
  LEASE_MS,
  namesOf,
  newsChannel,
  PREFIX,
  RUNS,
  removeRun,
  sweepRuns,
} from "../redis/runs";
import { atMost, pause, TICK_MS } from "../waiting";
import { type Batch, type Offer, WIRE_VERSION } from "../wire/messages";
import { digestOf, formatParcel, PLATFORM } from "../wire/parcel";

// Together these fit in the second that Ctrl-C may take.
const DROP_MS = 100;
const CREW_LEAVES_MS = 300;
const REMOVAL_MS = 300;

/** A run as Redis holds it, for as long as one link lasts. */
export class Posting {
  readonly run = randomBytes(8).toString("hex");
  readonly #names = namesOf(this.run);
  readonly #queue: Queue<Batch>;
  #isWithdrawn = false;

  private constructor(readonly link: Link) {
    this.#queue = new Queue(this.run, {
      connection: link.commands,
      prefix: PREFIX,
      // Results come through the inbox, where each is gone once read. BullMQ would keep them in its events.
      streams: { events: { maxLen: 10 } },
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
      // BullMQ would write its settings at once, before the run is listed for removal.
      skipMetasUpdate: true,
    });
    this.#queue.on("error", link.close);
  }

  /** Puts a contest where workers will find it. `previous` is the posting that this one replaces. */
  static async publish(link: Link, contest: Contest, previous?: Posting): Promise<Posting> {
    if (previous) await removeRun(link, previous.run);
    await sweepRuns(link);
    const posting = new Posting(link);
    await posting.#upload(contest);
    return posting;
  }

  send(batches: readonly Batch[]): void {
    if (batches.length === 0 || this.link.broken.aborted) return;
    this.#queue.addBulk(batches.map((data) => ({ name: "batch", data }))).catch(this.link.close);
  }

  /** Removes the batches that no worker has taken. */
  async drop(): Promise<void> {
    await atMost(DROP_MS, this.#queue.drain());
  }

  /** Hands over the workers' reports, unchecked, until the link breaks. */
  async listen(onReport: (text: string) => void): Promise<void> {
    const { reader, broken, close } = this.link;
    while (!broken.aborted) {
      // A wait that ends now and then keeps proxies from closing the connection as idle.
      const popped = await reader.blpop(this.#names.inbox, 10).catch(close);
      if (popped) onReport(popped[1]);
    }
  }

  /** Ends the run, removes its keys and closes the link. What it has no time for, a worker removes. */
  async withdraw(): Promise<void> {
    const { link } = this;
    this.#isWithdrawn = true;
    await atMost(CREW_LEAVES_MS, this.#dismissCrew());
    await atMost(REMOVAL_MS, removeRun(link, this.run));
    link.close();
  }

  async #upload(contest: Contest): Promise<void> {
    const { commands, subscriber, close } = this.link;
    const names = this.#names;
    // The run is listed before it has any key that would not expire, and is alive by the time it is listed.
    await subscriber.subscribe(names.coordinator);
    await commands.set(names.lease, "", "PX", LEASE_MS);
    await commands.sadd(RUNS, this.run);
    this.#keepAlive().catch(close);
    await this.#queue.getBackend().setQueueMeta(this.#queue.metaValues);

    const digests: string[] = [];
    for (const bot of contest.bots) {
      const parcel = formatParcel(bot);
      const digest = digestOf(parcel);
      digests.push(digest);
      await Promise.all([commands.hset(names.bots, digest, parcel), commands.pexpire(names.bots, LEASE_MS)]);
    }
    const { gameName, rulesVersion, settings, time, isolation, memoryMb } = contest;
    const terms = { gameName, rulesVersion, settings, time, isolation, memoryMb };
    const offer: Offer = { wireVersion: WIRE_VERSION, ...terms, platform: PLATFORM, digests };
    await commands.set(names.contest, JSON.stringify(offer), "PX", LEASE_MS);
    await commands.publish(newsChannel(this.link), "");
  }

  async #keepAlive(): Promise<void> {
    const { commands, broken } = this.link;
    const { lease, contest, bots } = this.#names;
    for (await pause(TICK_MS, broken); !broken.aborted; await pause(TICK_MS, broken)) {
      const [held] = await Promise.all([lease, contest, bots].map((key) => commands.pexpire(key, LEASE_MS)));
      if (!held && !this.#isWithdrawn) throw new Error("it no longer holds this run");
    }
  }

  /** A BullMQ worker writes keys for as long as it is open, so the crew must go before the keys do. */
  async #dismissCrew(): Promise<void> {
    const { link } = this;
    await link.commands.del(this.#names.lease);
    await link.commands.publish(newsChannel(link), "");
    while ((await countSubscribers(link, this.#names.crew)) > 0) await pause(5);
  }
}
