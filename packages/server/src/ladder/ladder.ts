import type { Pair } from "@arena/game";
import { bySeat } from "@arena/game/internal";
import { mayPlay } from "../core/schedule";
import type { Base } from "../core/services";
import type { Challenge } from "../store/challenges";
import { isMachinesFault } from "../threads/blame";
import { passOnNews } from "../threads/queue-news";
import { Interrupted, matchLimitMs, Thread } from "../threads/thread";
import { sourceOf } from "../versions/house";
import type { ActiveVersion } from "../versions/queries";
import { Field } from "./contenders";
import type { Played } from "./jobs";
import { Sidelines } from "./sidelines";

interface Fixture {
  players: Pair<ActiveVersion>;
  /** Without one, the match is rated. */
  challenge?: Challenge;
}

/** Keeps the cores busy with the matchmaker's matches and with challenges, and stores how they end. */
export class Ladder {
  readonly #thread: Thread;
  readonly #field: Field;
  readonly #sidelines: Sidelines;
  readonly #inFlight = new Set<Fixture>();
  #isStale = true;
  #isResting = false;
  #wasChallenge = false;

  /** @param onRated - Hears of each rated match that has been stored. */
  constructor(
    private readonly base: Base,
    private readonly onRated: () => void,
  ) {
    this.#thread = new Thread(base, (news) => passOnNews(base, news));
    this.#field = new Field(base.store);
    this.#sidelines = new Sidelines(base);
    base.changes.listen(({ topic }) => {
      if (topic === "ladder") this.#isStale = true;
    });
  }

  get playing(): number {
    return this.#inFlight.size;
  }

  isSittingOut(version: number): boolean {
    return this.#sidelines.has(version);
  }

  /** Lets a version that sits out play again at once. */
  recall(version: number): void {
    if (this.#sidelines.release(version)) this.#isResting = false;
  }

  tick(): void {
    const { store, config, alerts } = this.base;
    if (!mayPlay(this.base) || store.state.get().finals !== "none") {
      alerts.clear("ladder");
      return;
    }
    if (alerts.isHeldBack("ladder") || this.playing >= config.jobs) return;
    if (this.#sidelines.release()) this.#isResting = false;
    if (this.#isStale) this.#refresh();
    // While uploads wait, a core is left to them.
    const slots = Math.max(1, config.jobs - Number(store.versions.countQueued() > 0));
    while (this.playing < slots) {
      const fixture = this.#next();
      if (!fixture) return;
      void this.#play(fixture);
    }
  }

  /** Matches in flight are dropped, and never count. */
  close(): Promise<void> {
    return this.#thread.close();
  }

  #refresh(): void {
    this.#field.refresh();
    this.#isStale = this.#isResting = false;
    if (!this.#thread.isRunning) return;
    const needed = [...this.#field.versions, ...[...this.#inFlight].flatMap(({ players }) => players)];
    this.#thread
      .call(
        "keepOnly",
        needed.map(({ version }) => version),
      )
      .catch((error) => this.#fail(error));
  }

  /** Challenges and rated matches take turns, so that neither starves the other. */
  #next(): Fixture | undefined {
    const fixture = this.#wasChallenge
      ? (this.#nextRated() ?? this.#nextChallenge())
      : (this.#nextChallenge() ?? this.#nextRated());
    this.#wasChallenge = fixture?.challenge !== undefined;
    return fixture;
  }

  #nextRated(): Fixture | undefined {
    if (this.#isResting) return undefined;
    const rated = [...this.#inFlight].filter(({ challenge }) => !challenge);
    const players = this.#field.choose(
      rated.map((fixture) => bySeat((seat) => fixture.players[seat].version)),
      (version) => this.#sidelines.has(version),
    );
    this.#isResting = players === null;
    return players ? { players } : undefined;
  }

  #nextChallenge(): Fixture | undefined {
    const { challenges } = this.base.store;
    const busy = [...this.#inFlight].map(({ challenge }) => challenge?.account);
    for (const challenge of challenges.waiting()) {
      if (busy.includes(challenge.account)) continue;
      const [own, other] = [challenge.account, challenge.opponent].map((id) =>
        [...this.#field.versions].find(
          ({ account, version }) => account === id && !this.#sidelines.has(version),
        ),
      );
      if (own && other) return { challenge, players: challenge.id % 2 === 0 ? [other, own] : [own, other] };
      challenges.finish(challenge.id, null);
      this.base.changes.tell("matches", [challenge.account]);
    }
    return undefined;
  }

  async #play(fixture: Fixture): Promise<void> {
    const { players } = fixture;
    this.#inFlight.add(fixture);
    try {
      const outcome = await this.#thread
        .callWithin(
          matchLimitMs(this.base),
          "playMatch",
          bySeat((seat) => ({ ...players[seat], source: sourceOf(players[seat]) })),
        )
        .finally(() => this.#inFlight.delete(fixture));
      if ("reason" in outcome) {
        for (const player of players)
          if (player.version === outcome.version) this.#sideline(player, outcome.reason);
      } else await this.#record(fixture, outcome);
    } catch (error) {
      // A bot that may be the cause must not be chosen again at once.
      if (!isMachinesFault(error))
        for (const player of players) if (!player.isHouse) this.#sideline(player, Object(error).message);
      this.#fail(error);
    }
  }

  #sideline(player: ActiveVersion, reason: string): void {
    this.#isResting = false;
    if (this.base.store.versions.get(player.version)) this.#sidelines.add(player, reason);
  }

  #fail(error: unknown): void {
    this.#isResting = false;
    if (error instanceof Interrupted) return;
    this.base.alerts.fail("ladder", error);
    void this.#thread.end();
  }

  async #record({ players, challenge }: Fixture, played: Played): Promise<void> {
    const { store, changes, alerts } = this.base;
    const { replay } = played;
    const match = { ...played, players, kind: challenge ? "challenge" : "ladder" } as const;
    let isStored = false;
    try {
      // An entrant may have been deleted while it was played.
      if (!players.every(({ version }) => store.versions.get(version))) return;
      store.transaction(() => {
        const id = store.matches.add(match);
        if (challenge) store.challenges.finish(challenge.id, id);
        else store.tallies.count(match, played);
        store.replays.add(id, replay.path, replay.bytes);
      });
      isStored = true;
      if (!challenge) {
        this.#field.count(players, played);
        this.onRated();
      }
      alerts.clear("ladder");
      alerts.clear("queue");
      changes.tell(
        "matches",
        players.map(({ account }) => account),
      );
    } finally {
      if (!isStored) await store.replays.removeFiles([replay.path]);
    }
  }
}
