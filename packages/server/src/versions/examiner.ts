import type { Base } from "../core/services";
import { watchQueue } from "../threads/queue-news";
import type { BotSource } from "../threads/session";
import { Interrupted, matchLimitMs, Thread } from "../threads/thread";
import type { Verdict } from "./queries";

/** Examines bots, each on a thread and in processes of its own, so that one that hangs or fails stops no other. */
export class Examiner {
  readonly #threads = new Set<Thread>();
  /** The last to be used comes last. */
  readonly #idle: Thread[] = [];
  #isClosed = false;

  constructor(private readonly base: Base) {}

  /** @throws An `InputError` if this machine has no sandbox, or the queue cannot be reached. */
  open(): Promise<void> {
    return this.#withThread((thread) => thread.call("open"));
  }

  /** Reads a bot, builds it, and has it play a trial match. */
  examine(version: number, source: BotSource): Promise<Verdict> {
    const { config, store } = this.base;
    return this.#withThread(
      async (thread) =>
        (await thread.callWithin(config.clock.timing.readingMs, "readBot", version, source)) ??
        thread.callWithin(matchLimitMs(this.base), "tryBot", version, store.state.get().trialSeed),
    );
  }

  /** Frees the memory of all idle threads but this many. */
  keepIdle(count: number): void {
    for (const thread of this.#idle.slice(0, -count)) void thread.end();
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#threads].map((thread) => thread.close()));
  }

  async #withThread<T>(work: (thread: Thread) => Promise<T>): Promise<T> {
    if (this.#isClosed) throw new Interrupted();
    const thread = this.#idle.pop() ?? new Thread(this.base, (news) => watchQueue(this.base, news));
    this.#threads.add(thread);
    try {
      return await work(thread);
    } catch (error) {
      // After any other failure, its session or its builds may be what is broken.
      if (!["missing-program", "lost-upload"].includes(Object(error).code)) await thread.end();
      throw error;
    } finally {
      this.#idle.push(thread);
    }
  }
}
