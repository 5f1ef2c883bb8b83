import { LRUCache } from "lru-cache";
import pLimit, { type Limit } from "p-limit";
import { describeFailure, Interrupted } from "../core/failures";
import { busy, RateLimit, Refusal } from "../core/refusal";
import { sha256 } from "../core/secrets";
import type { Services } from "../core/services";
import { Thread } from "../threads/thread";
import type * as jobs from "./jobs";
import type { DraftBuild } from "./routes";

const BUILDS_A_MINUTE = 15;
/** Each takes a core for some seconds, and half a gigabyte. */
const MAX_AT_ONCE = 4;
const MAX_WAITING = 100;
const CACHE_BYTES = 32 * 2 ** 20;

/** Builds the editor's C++ drafts as WebAssembly, for their authors' browsers to run. None of their code runs here. */
export class DraftBuilds {
  readonly #thread: Thread<typeof jobs>;
  readonly #queue: Limit;
  readonly #quota = new RateLimit(BUILDS_A_MINUTE, "builds");
  /** The last build that each person has asked for, while it is under way. */
  readonly #latest = new Map<number, Promise<unknown>>();
  /** By the hash of the text, so that a class's starters are built once. */
  readonly #cache = new LRUCache<string, DraftBuild, string>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ module, messages }) => 1000 + (module?.length ?? 0) + messages.length,
    ignoreFetchAbort: true,
    fetchMethod: (_hash, _stale, { context: text }) => this.#queue(() => this.#compile(text)),
  });

  constructor(private readonly services: Services) {
    this.#thread = new Thread(services);
    this.#queue = pLimit(Math.min(services.config.jobs, MAX_AT_ONCE));
  }

  /** A person has one place in the queue, and of their builds that wait for it, only the newest is made. */
  async build(person: number, text: string): Promise<DraftBuild> {
    await this.#quota.use(person);
    const work = (): Promise<DraftBuild> => {
      if (this.#latest.get(person) !== turn)
        throw new Refusal("too-often", "A newer build of yours has taken this one's place.");
      if (this.#queue.pendingCount >= MAX_WAITING) throw busy();
      return this.#cache.forceFetch(sha256(text), { context: text });
    };
    const turn: Promise<DraftBuild> = Promise.resolve(this.#latest.get(person)).then(work, work);
    this.#latest.set(person, turn);
    return turn.finally(() => this.#latest.get(person) === turn && this.#latest.delete(person));
  }

  close(): Promise<void> {
    return this.#thread.close();
  }

  async #compile(text: string): Promise<DraftBuild> {
    const { alerts } = this.services;
    try {
      const built = await this.#thread.call("buildDraft", text);
      alerts.clear("builds");
      return built;
    } catch (error) {
      if (error instanceof Interrupted) throw busy();
      alerts.raise("builds", `The editor's C++ cannot be built: ${describeFailure(error)}`);
      throw new Refusal("server-fault", "The server cannot build C++ just now. Tell the organiser.");
    }
  }
}
