import type { Snapshot } from "@arena/runner";
import { unknownBot } from "@arena/runner/internal";
import { digestOf, packBot } from "../wire/packed-bot";

interface BotRecord {
  digest: string;
  packed: string;
  /** Adds that have not been dropped. Jobs may name a bot only while there is one. */
  adds: number;
  /** Unanswered batches that name it. */
  batches: number;
  /** Why workers cannot play it, by their ids. */
  declines: Map<string, string>;
}

/** The bots that a run's workers may need: those that have been added, and those that unanswered batches name. */
export class RunBots {
  readonly #records = new Map<string, BotRecord>();

  /** @param onChange - Hears when {@link packed} has changed. */
  constructor(private readonly onChange: () => void) {}

  /** Each bot as it travels, by digest. */
  get packed(): Map<string, string> {
    return new Map([...this.#records.values()].map(({ digest, packed }) => [digest, packed]));
  }

  add(bot: Snapshot): void {
    const known = this.#records.get(bot.hash);
    if (known) known.adds++;
    else {
      const packed = packBot(bot);
      const digest = digestOf(packed);
      this.#records.set(bot.hash, { digest, packed, adds: 1, batches: 0, declines: new Map() });
      this.onChange();
    }
  }

  drop(hash: string): void {
    this.requireAdded(hash);
    this.#record(hash).adds--;
    this.#removeIfUnused(hash);
  }

  requireAdded(hash: string): void {
    if (!this.#records.get(hash)?.adds) throw unknownBot(hash);
  }

  /** Keeps these bots for a batch, and gives their digests by hash. */
  hold(hashes: ReadonlySet<string>): Record<string, string> {
    for (const hash of hashes) this.#record(hash).batches++;
    return Object.fromEntries([...hashes].map((hash) => [hash, this.#record(hash).digest]));
  }

  release(digests: Record<string, string>): void {
    for (const hash of Object.keys(digests)) {
      this.#record(hash).batches--;
      this.#removeIfUnused(hash);
    }
  }

  declinesOf(hash: string): Map<string, string> {
    return this.#record(hash).declines;
  }

  #record(hash: string): BotRecord {
    const record = this.#records.get(hash);
    if (!record) throw unknownBot(hash);
    return record;
  }

  #removeIfUnused(hash: string): void {
    const { adds, batches } = this.#record(hash);
    if (adds + batches > 0) return;
    this.#records.delete(hash);
    this.onChange();
  }
}
