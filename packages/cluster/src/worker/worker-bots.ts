import { InputError } from "@arena/game";
import type { Session, Snapshot } from "@arena/runner";
import type { Connection } from "../redis/connection";
import { namesOf } from "../redis/runs";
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
    private readonly session: Session,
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
      return {
        state: "unfit",
        reason: `${bot.main} is compiled for ${this.platform}, and the worker is ${PLATFORM}.`,
      };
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
