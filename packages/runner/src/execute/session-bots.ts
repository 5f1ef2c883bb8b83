import { abortedBy, unlessAborted } from "@arena/support/async";
import pLimit from "p-limit";
import type { Snapshot } from "../languages/snapshot";
import type { BotBuilder, Build } from "./bot-builder";
import { unknownBot } from "./executor";

/** A bot for as long as somebody holds it. Every hold ends with one call of `release`. */
export interface HeldBot {
  readonly build: Build;
  /** Set once a JavaScript bot has shown that it cannot share a process. */
  needsOwnProcess: boolean;
  release(): void;
}

interface BotRecord {
  holds: number;
  /** How many of the holds are adds that have not been dropped. Jobs may name a bot only while there is one. */
  adds: number;
  building: Promise<HeldBot>;
  stopBuilding: AbortController;
  ready?: HeldBot;
}

/** A session's bots, by hash. A bot is built when it is first held, and removed when its last hold ends. */
export class SessionBots {
  readonly #records = new Map<string, BotRecord>();
  readonly #unfinished = new Set<Promise<unknown>>();
  readonly #limit: pLimit.Limit;

  constructor(
    private readonly builder: BotBuilder,
    concurrency: number,
    private readonly closed: AbortSignal,
    private readonly onRemoved: () => void,
  ) {
    this.#limit = pLimit(concurrency);
  }

  /** Holds a bot, having built it unless the session has it already. */
  async build(snapshot: Snapshot, signal: AbortSignal): Promise<HeldBot> {
    const record = this.#records.get(snapshot.hash) ?? this.#startBuilding(snapshot);
    record.holds++;
    try {
      return await unlessAborted(record.building, signal);
    } catch (error) {
      this.#release(snapshot.hash);
      throw error;
    }
  }

  /** Lets jobs name a bot that is held. That hold now lasts until {@link drop}. */
  add(hash: string): void {
    (this.#records.get(hash) as BotRecord).adds++;
  }

  drop(hash: string): void {
    this.#added(hash).adds--;
    this.#release(hash);
  }

  buildOf(hash: string): Build {
    return this.#added(hash).ready?.build as Build;
  }

  /** Holds the bots of a job: all of them, or none. */
  hold(hashes: readonly string[]): HeldBot[] {
    const records = hashes.map((hash) => this.#added(hash));
    for (const record of records) record.holds++;
    return records.map(({ ready }) => ready as HeldBot);
  }

  /** Waits until no compiler is running. */
  async idle(): Promise<void> {
    await Promise.allSettled(this.#unfinished);
  }

  #added(hash: string): BotRecord {
    const record = this.#records.get(hash);
    if (!record?.adds) throw unknownBot(hash);
    return record;
  }

  #startBuilding(snapshot: Snapshot): BotRecord {
    const { hash } = snapshot;
    const stopBuilding = abortedBy(this.closed);
    const building = this.#limit(async () => {
      const build = await this.builder.build(snapshot, stopBuilding.signal);
      // It may have been given up on just as it finished.
      if (record.holds === 0) build.remove();
      record.ready = this.#heldBot(hash, build);
      return record.ready;
    });
    const record: BotRecord = { holds: 0, adds: 0, building, stopBuilding };
    this.#records.set(hash, record);
    const finished: Promise<unknown> = building.catch(() => {}).then(() => this.#unfinished.delete(finished));
    this.#unfinished.add(finished);
    return record;
  }

  /** It has a method to itself so that `release` keeps no snapshot, and so no bot's files, in memory. */
  #heldBot(hash: string, build: Build): HeldBot {
    return { build, needsOwnProcess: false, release: () => this.#release(hash) };
  }

  #release(hash: string): void {
    const record = this.#records.get(hash) as BotRecord;
    if (--record.holds > 0) return;
    this.#records.delete(hash);
    record.stopBuilding.abort();
    record.ready?.build.remove();
    this.onRemoved();
  }
}
