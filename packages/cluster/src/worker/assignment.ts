import { setMaxListeners } from "node:events";
import { InputError } from "@arena/game";
import { unlessAborted } from "@arena/game/internal";
import { formatCount } from "@arena/game/internal/text";
import type { Snapshot } from "@arena/runner";
import { type Job as QueuedJob, WaitingError, Worker } from "bullmq";
import type { Link } from "../redis/link";
import { namesOf, PREFIX, post, removeRun } from "../redis/runs";
import { atMost } from "../waiting";
import {
  batchSchema,
  check,
  MAX_REASON_LENGTH,
  type Offer,
  type Report,
  type Status,
} from "../wire/messages";
import { PLATFORM, parseParcel } from "../wire/parcel";
import { admit, type Machine, parseOffer } from "./machine";
import { Table } from "./table";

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
  // The coordinator has checked the server, and warned of a setting that loses keys.
  skipVersionCheck: true,
};

function isCompiled({ language, files, main }: Snapshot): boolean {
  return language === "executable" && Buffer.from(files[main].subarray(0, 2)).toString() !== "#!";
}

/** A worker's part in one run, from fetching its bots to leaving it. */
export class Assignment {
  #state: Status["state"] = "building";
  #reason = "";
  #matches = 0;
  #isOver = false;
  readonly #stop = new AbortController();
  readonly #done: Promise<void>;

  constructor(
    private readonly link: Link,
    private readonly run: string,
    offer: string,
    private readonly machine: Machine,
    private readonly onNotice: (message: string) => void,
  ) {
    // Each batch in play listens.
    setMaxListeners(0, this.#stop.signal);
    this.#done = this.#serve(offer).catch((error) => this.#refuse(error));
  }

  /** Tells the coordinator how things stand. Says whether the run is still on. */
  async report(): Promise<boolean> {
    const { id: worker, name, jobs } = this.machine;
    return this.#post({ kind: "status", worker, name, jobs, state: this.#state, reason: this.#reason });
  }

  /** Stops every bot, and hands unfinished batches back unless the run `isOver`. */
  async leave(isOver: boolean): Promise<void> {
    const wasPlaying = this.#state === "playing";
    this.#isOver = isOver;
    this.#state = "leaving";
    this.#stop.abort();
    await Promise.all([this.#done, atMost(HAND_BACK_MS, this.report())]);
    const played = `${formatCount(this.#matches)} ${this.#matches === 1 ? "match" : "matches"}`;
    if (wasPlaying) this.#say(`${isOver ? "over" : "left"}, after ${played} here.`);
  }

  async #serve(text: string): Promise<void> {
    const { signal } = this.#stop;
    const offer = parseOffer(text);
    const contest = admit(offer, this.machine);
    const bots = await unlessAborted(this.#fetchBots(offer), signal);
    const table = await Table.open(contest, bots, this.machine.jobs, signal);
    let queue: Worker | undefined;
    try {
      await unlessAborted(this.link.subscriber.subscribe(namesOf(this.run).crew), signal);
      const options = { ...QUEUE_OPTIONS, connection: this.link.commands, concurrency: this.machine.jobs };
      queue = new Worker(this.run, (job, token) => this.#process(table, job, token), options);
      // BullMQ recovers from its own errors, such as a lost lock. The link notices a lost server.
      queue.on("error", () => {});
      await unlessAborted(queue.waitUntilReady(), signal);
      this.#state = "playing";
      await unlessAborted(this.report(), signal);
      const count = `${bots.size} ${bots.size === 1 ? "bot" : "bots"}`;
      this.#say(`${contest.gameName}, ${count}, isolation ${contest.isolation}.`);
      await unlessAborted(queue.run(), signal);
    } finally {
      await Promise.all([table.close(), atMost(HAND_BACK_MS, this.#leaveQueue(queue))]);
    }
  }

  async #fetchBots({ digests, platform }: Offer): Promise<Map<string, Snapshot>> {
    const bots = new Map<string, Snapshot>();
    for (const digest of digests) {
      const bot = parseParcel(await this.link.commands.hget(namesOf(this.run).bots, digest), digest);
      if (isCompiled(bot) && platform !== PLATFORM) {
        throw new InputError(`${bot.main} is compiled for ${platform}, and the worker is ${PLATFORM}.`);
      }
      bots.set(digest, bot);
    }
    return bots;
  }

  async #process(table: Table, job: QueuedJob, token: string | undefined): Promise<void> {
    const { signal } = this.#stop;
    try {
      const batch = check(batchSchema, job.data, "a batch");
      const turn = this.machine.rota.inTurn(this, () => table.play(batch, signal));
      const played = await unlessAborted(turn, signal);
      await this.#post(played).catch(this.link.close);
      this.link.broken.throwIfAborted();
      this.#matches += played.results.length;
    } catch (error) {
      // What failed here may well work elsewhere, so a batch is never marked as failed.
      await this.#refuse(error);
      if (!this.#isOver) await job.moveToWait(token).catch(() => {});
      throw new WaitingError();
    }
  }

  async #leaveQueue(queue: Worker | undefined): Promise<void> {
    await queue?.close();
    // Until it closed, BullMQ may have written keys that somebody had already removed.
    if (this.#isOver) await removeRun(this.link, this.run);
    await this.link.subscriber.unsubscribe(namesOf(this.run).crew);
  }

  async #refuse(error: unknown): Promise<void> {
    if (this.#stop.signal.aborted || this.link.broken.aborted) return;
    this.#state = "refusing";
    this.#reason = String(Object(error).message ?? error).slice(0, MAX_REASON_LENGTH);
    this.#stop.abort();
    // If the run has just ended, that is why its keys were missing, and there is nothing to say.
    if (await this.report().catch(this.link.close)) this.#say(`refused: ${this.#reason}`);
  }

  #post(report: Report): Promise<boolean> {
    return post(this.link, this.run, JSON.stringify(report));
  }

  #say(text: string): void {
    this.onNotice(`Run ${this.run.slice(0, 6)}: ${text}`);
  }
}
