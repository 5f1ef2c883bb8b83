import pLimit from "p-limit";
import { describeFailure } from "../alerts";
import type { Base } from "../base";
import type { Verdict, Version } from "../store/versions";
import { isMachinesFault } from "../threads/blame";
import { watchQueue } from "../threads/queue-news";
import { Interrupted, Thread } from "../threads/thread";
import type { BotSource } from "../work/session";

/** Reading an upload runs none of its code, and so has no clock but this one. */
const READING_MS = 20_000;
/** An upload whose check fails this often for no known cause is rejected, so that its entrant's next gets a turn. */
const MAX_FAILURES = 3;

function notChecked(why: string): Verdict {
  return { ok: false, problem: `It could not be checked: ${why}`, mayRetry: true };
}

/** Gives uploads their verdicts: each entrant's in order, and several entrants' at once. */
export class Checks {
  /** The ladder has another thread and other processes, so no check waits for a long match. */
  readonly #thread: Thread;
  readonly #reading = pLimit(1);
  /** Entrants with a check under way. */
  readonly #busy = new Set<number>();
  readonly #failures = new Map<number, number>();

  constructor(private readonly base: Base) {
    this.#thread = new Thread(base, (news) => watchQueue(base, news));
  }

  /** @throws An `InputError` if this machine has no sandbox, or the queue cannot be reached. */
  open(): Promise<void> {
    return this.#thread.call("open");
  }

  tick(): void {
    const { store, config, alerts } = this.base;
    if (alerts.isHeldBack("checks")) return;
    for (const version of store.versions.nextToCheck()) {
      // With two, one slow build does not hold up the room.
      if (this.#busy.size >= Math.max(2, config.jobs)) return;
      if (!this.#busy.has(version.account)) void this.#check(version);
    }
  }

  /** Reads a bot, builds it, and has it play a trial match. */
  async examine(version: number, source: BotSource): Promise<Verdict> {
    const verdict = await this.#reading(() => this.#read(version, source));
    return verdict ?? this.#thread.call("tryBot", version, this.base.store.state.get().trialSeed);
  }

  close(): Promise<void> {
    return this.#thread.close();
  }

  async #read(version: number, source: BotSource): Promise<Verdict | null> {
    let isLate = false;
    const timer = setTimeout(() => {
      isLate = true;
      void this.#thread.end(0);
    }, READING_MS);
    try {
      return await this.#thread.call("readBot", version, source);
    } catch (error) {
      if (isLate) return notChecked(`reading its files took more than ${READING_MS / 1000} seconds.`);
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  async #check(version: Version): Promise<void> {
    const { store, alerts } = this.base;
    this.#busy.add(version.account);
    try {
      const verdict = await this.examine(version.id, {
        path: store.uploadPath(version.path as string),
      }).catch((error) => this.#rejectIfRepeated(version.id, error));
      this.#busy.delete(version.account);
      this.#record(version, verdict);
    } catch (error) {
      this.#busy.delete(version.account);
      if (error instanceof Interrupted || !store.versions.get(version.id)) return;
      alerts.fail("checks", error);
      await this.#thread.end();
    }
  }

  /** The machine's trouble is never held against an upload, however long it lasts. */
  #rejectIfRepeated(version: number, error: unknown): Verdict {
    if (isMachinesFault(error)) throw error;
    const failures = (this.#failures.get(version) ?? 0) + 1;
    this.#failures.set(version, failures);
    if (failures < MAX_FAILURES) throw error;
    this.base.config.onNotice(`Version ${version} cannot be checked: ${describeFailure(error)}`);
    return notChecked("Arena itself failed on it. Tell the organiser.");
  }

  #record({ id, account }: Version, verdict: Verdict): void {
    const { store, changes, alerts } = this.base;
    store.transaction(() => {
      store.versions.judge(id, verdict);
      if (verdict.ok) store.accounts.activate(account, id);
    });
    this.#failures.delete(id);
    alerts.clear("checks");
    changes.tell("versions", [account]);
    if (!verdict.ok) return;
    alerts.clear("queue");
    changes.tell("ladder");
  }
}
