import { Interrupted } from "../core/failures";
import type { LanguageRefusals } from "../core/languages";
import type { Services } from "../core/services";
import { matchLimitMs, Thread, watchQueue } from "../threads/thread";
import type * as jobs from "./jobs";
import type { BotSource, Verdict, VersionTables } from "./queries";

type CheckThread = Thread<typeof jobs>;

/** Examines bots, each on a thread and in processes of its own, so that one that hangs or fails stops no other. */
export class Examiner {
  readonly #threads = new Set<CheckThread>();
  /** The last to be used comes last. */
  readonly #idle: CheckThread[] = [];
  #isClosed = false;

  constructor(private readonly services: Services<VersionTables>) {}

  /** @throws An `InputError` if this machine has no sandbox, or the queue cannot be reached. */
  open(): Promise<void> {
    return this.#withThread((thread) => thread.call("checkMachine"));
  }

  /** Reads a bot, builds it, and has it play a trial match. */
  examine(version: number, source: BotSource, refused: LanguageRefusals = {}): Promise<Verdict> {
    const { config, store } = this.services;
    return this.#withThread(
      async (thread) =>
        (await thread.callWithin(config.clock.timing.readingMs, "readBot", version, source, refused)) ??
        thread.callWithin(matchLimitMs(this.services), "tryBot", version, store.state.get().trialSeed),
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

  async #withThread<T>(work: (thread: CheckThread) => Promise<T>): Promise<T> {
    if (this.#isClosed) throw new Interrupted();
    const thread = this.#idle.pop() ?? new Thread(this.services, (news) => watchQueue(this.services, news));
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
