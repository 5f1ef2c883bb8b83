import { describeFailure, Interrupted } from "../core/failures";
import { mayPlay } from "../core/schedule";
import type { Services } from "../core/services";
import type * as jobs from "../ladder/jobs";
import type { Ladder } from "../ladder/ladder";
import { passOnNews, Thread } from "../threads/thread";
import type { Attempt, Waiting } from "./attempts";
import type { Milestone, MilestoneTables } from "./queries";
import { Series, Stuck } from "./series";

/** An entry's turn ends after this long, so that a slow bot holds nobody up. */
const TURN_MS = 10_000;
/** How many entries are looked at in one tick, which must not hold up requests. */
const LOOKS = 50;
/** The pause before an attempt is tried again doubles, up to this many times the first. */
const LONGEST_PAUSE = 120;

interface Setback {
  account: number;
  tries: number;
  retryAt: number;
  cause: string;
}

/** Gives versions their verdicts on milestones. Entries take turns, and what cannot be played fairly waits. */
export class Judge {
  readonly #thread: Thread<typeof jobs>;
  /** The entries that may have something to judge, in the order of their turns. */
  readonly #queue = new Set<number>();
  /** What is being judged, by entry. */
  readonly #playing = new Map<number, Attempt>();
  /** These two are by attempt. */
  readonly #begun = new Map<number, Series>();
  readonly #setbacks = new Map<number, Setback>();
  #isStale = true;
  /** After a failure of the machine, nothing is begun until then. */
  #notBefore = 0;
  #isClosed = false;

  constructor(
    private readonly services: Services<MilestoneTables>,
    private readonly ladder: Ladder,
  ) {
    this.#thread = new Thread(services, (news) => passOnNews(services, news));
    services.changes.listen(({ topic, owners }) => {
      // Somebody may have changed team, or been let back in.
      if (topic === "contest") this.#isStale = true;
      if (topic === "versions") for (const account of owners) this.#queue.add(account);
    });
  }

  /** Hears that a milestone or its house bot has changed, which may have mended what waits. */
  reconsider(): void {
    this.#begun.clear();
    this.#setbacks.clear();
    this.services.alerts.clear("void-matches");
    this.services.changes.tell("contest");
  }

  tick(): void {
    const { store, config } = this.services;
    const now = config.clock.now();
    this.#report();
    if (!this.#mayPlay() || now < this.#notBefore) return;
    for (const { account, retryAt } of this.#setbacks.values()) if (retryAt <= now) this.#queue.add(account);
    if (!this.#isStale && this.#queue.size === 0) return;
    const milestones = store.milestones.list();
    if (milestones.length === 0) this.#queue.clear();
    else if (this.#isStale)
      for (const { id } of store.accounts.withRole("entrant").reverse()) this.#queue.add(id);
    this.#isStale = false;

    // The ladder keeps one core, if it has a use for it.
    const slots = Math.max(1, config.jobs - Math.min(1, this.ladder.playing));
    let looks = LOOKS;
    for (const account of this.#queue) {
      if (this.#playing.size >= slots || looks-- === 0) return;
      if (this.#playing.has(account)) continue;
      this.#queue.delete(account);
      this.#lookAt(account, milestones, now);
    }
  }

  /** Matches in flight are dropped, and played again after the next start. */
  close(): Promise<void> {
    this.#isClosed = true;
    return this.#thread.close();
  }

  #mayPlay(): boolean {
    return !this.#isClosed && mayPlay(this.services) && this.services.store.state.get().finals !== "running";
  }

  #lookAt(account: number, milestones: readonly Milestone[], now: number): void {
    const { store } = this.services;
    const waiting = store.attempts.waiting(account);
    for (const [id, setback] of this.#setbacks)
      if (setback.account === account && !waiting.some(({ attempt }) => attempt === id))
        this.#setbacks.delete(id);
    const retryAt = ({ attempt }: Waiting): number => this.#setbacks.get(attempt ?? 0)?.retryAt ?? 0;
    // One that is tried again comes last, so that it never keeps a newer version waiting.
    for (const next of waiting.sort((a, b) => retryAt(a) - retryAt(b))) {
      const milestone = milestones.find(({ id }) => id === next.milestone);
      if (next.status !== "accepted" || !milestone?.opponent || retryAt(next) > now) continue;
      const id = next.attempt ?? store.transaction(() => store.attempts.begin(milestone, next));
      void this.#takeTurn(store.attempts.get(id) as Attempt);
      return;
    }
  }

  async #takeTurn(attempt: Attempt): Promise<void> {
    const { config, changes, alerts } = this.services;
    const { id, account } = attempt;
    // A match that was in flight when the house bot changed says nothing of the new one.
    const warn = (cause: string): void => {
      if (this.#begun.get(id) === series) this.#warn(cause);
    };
    const series: Series = this.#begun.get(id) ?? new Series(this.services, this.#thread, id, warn);
    const endsAt = config.clock.now() + TURN_MS;
    this.#begun.set(id, series);
    this.ladder.leaveCores(this.#playing.set(account, attempt).size);
    try {
      const needed = [...this.#playing.values()].flatMap(({ version, opponent }) => [version, opponent]);
      await this.#thread.call("keepOnly", needed);
      let hasMore = true;
      while (hasMore && this.#begun.get(id) === series && this.#mayPlay() && config.clock.now() < endsAt)
        hasMore = await series.advance();
      alerts.clear("queue");
      if (!hasMore) for (const byAttempt of [this.#begun, this.#setbacks]) byAttempt.delete(id);
    } catch (error) {
      if (!(error instanceof Interrupted)) this.#postpone(id, account, error);
    }
    this.#playing.delete(account);
    this.ladder.leaveCores(this.#playing.size);
    this.#queue.delete(account);
    this.#queue.add(account);
    if (!this.#isClosed) changes.tell("milestones", account);
  }

  #postpone(id: number, account: number, error: unknown): void {
    const { clock } = this.services.config;
    const earlier = this.#setbacks.get(id);
    const tries = (earlier?.tries ?? 0) + 1;
    const retryAt = clock.now() + clock.timing.retryMs * Math.min(2 ** tries, LONGEST_PAUSE);
    const cause = earlier?.cause ?? (error instanceof Stuck ? error.message : describeFailure(error));
    this.#setbacks.set(id, { account, tries, retryAt, cause });
    this.#begun.delete(id);
    if (!(error instanceof Stuck)) this.#notBefore = clock.now() + clock.timing.retryMs;
    // The next thread reads the game's file as it is then, and builds its bots anew.
    void this.#thread.end();
  }

  #warn(cause: string): void {
    const { alerts } = this.services;
    if (alerts.has("void-matches")) return;
    alerts.raise(
      "void-matches",
      `A match for a milestone counts neither for nor against its entrant, since ${cause}`,
    );
  }

  #report(): void {
    const [oldest] = this.#setbacks.values();
    const advice = "The marks show whose. They lose nothing, and are judged once that is mended.";
    this.services.alerts.set(
      "verdicts",
      oldest !== undefined && `Some verdicts on milestones wait, since ${oldest.cause}\n${advice}`,
    );
  }
}
