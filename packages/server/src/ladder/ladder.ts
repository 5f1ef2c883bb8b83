import { InputError, type Pair } from "@arena/game";
import { bySeat } from "@arena/game/internal";
import type { Challenge } from "../challenges/queries";
import { Interrupted, isMachinesFault } from "../core/failures";
import { mayPlay } from "../core/schedule";
import type { Services } from "../core/services";
import { matchLimitMs, passOnNews, Thread } from "../threads/thread";
import type { ActiveVersion } from "../versions/queries";
import { Contenders, Sidelines } from "./contenders";
import type * as jobs from "./jobs";
import type { PlayedMatch } from "./jobs";
import type { LadderTables } from "./queries";
import type { Refits } from "./refits";
import { RulesFaults } from "./rules-faults";

interface ChosenMatch {
  players: Pair<ActiveVersion>;
  /** Without one, the match is rated. */
  challenge?: Challenge;
}

/** Keeps the cores busy with the matchmaker's matches and with challenges, and stores how they end. */
export class Ladder {
  readonly #thread: Thread<typeof jobs>;
  readonly #contenders: Contenders;
  readonly #sidelines: Sidelines;
  readonly #rulesFaults: RulesFaults;
  readonly #inFlight = new Set<ChosenMatch>();
  #isStale = true;
  #isResting = false;
  #wasChallenge = false;
  #coresLeft = 0;

  constructor(
    private readonly services: Services<LadderTables>,
    private readonly refits: Refits,
  ) {
    this.#thread = new Thread(services, (news) => passOnNews(services, news));
    this.#contenders = new Contenders(services.store);
    this.#sidelines = new Sidelines(services);
    this.#rulesFaults = new RulesFaults(services.alerts);
    services.changes.listen(({ topic }) => {
      if (topic === "ladder") this.#isStale = true;
    });
  }

  get playing(): number {
    return this.#inFlight.size;
  }

  /** Plays fewer matches at once, down to one, while others are being played. */
  leaveCores(count: number): void {
    this.#coresLeft = count;
  }

  isSittingOut(version: number): boolean {
    return this.#sidelines.has(version);
  }

  /** Lets a version that sits out play again at once. */
  recall(version: number): void {
    if (this.#sidelines.release(version)) this.#isResting = false;
  }

  tick(): void {
    const { store, config, alerts } = this.services;
    if (!mayPlay(this.services) || store.state.get().finals !== "none") {
      alerts.clear("ladder");
      return;
    }
    if (alerts.isHeldBack("ladder") || this.playing >= config.jobs) return;
    if (this.#sidelines.release()) this.#isResting = false;
    if (this.#isStale) this.#refresh();
    // While uploads wait, a core is left to them.
    const slots = Math.max(1, config.jobs - this.#coresLeft - Number(store.versions.countQueued() > 0));
    while (this.playing < slots) {
      const chosen = this.#next();
      if (!chosen) return;
      void this.#play(chosen);
    }
  }

  /** Matches in flight are dropped, and never count. */
  close(): Promise<void> {
    return this.#thread.close();
  }

  #refresh(): void {
    this.#contenders.refresh();
    this.#isStale = this.#isResting = false;
    if (!this.#thread.isRunning) return;
    const needed = [...this.#contenders.versions, ...[...this.#inFlight].flatMap(({ players }) => players)];
    const versions = needed.map(({ version }) => version);
    this.#thread.call("keepOnly", versions).catch((error) => this.#fail(error));
  }

  /** Challenges and rated matches take turns, so that neither starves the other. */
  #next(): ChosenMatch | undefined {
    const chosen = this.#wasChallenge
      ? (this.#nextRated() ?? this.#nextChallenge())
      : (this.#nextChallenge() ?? this.#nextRated());
    this.#wasChallenge = chosen?.challenge !== undefined;
    return chosen;
  }

  #nextRated(): ChosenMatch | undefined {
    if (this.#isResting) return undefined;
    const rated = [...this.#inFlight].filter(({ challenge }) => !challenge);
    const players = this.#contenders.choose(
      rated.map((chosen) => bySeat((seat) => chosen.players[seat].version)),
      (version) => this.#sidelines.has(version) || this.#rulesFaults.passesOver(version),
    );
    if (!players && this.#rulesFaults.forget()) return this.#nextRated();
    this.#isResting = players === null;
    return players ? { players } : undefined;
  }

  #nextChallenge(): ChosenMatch | undefined {
    const { challenges } = this.services.store;
    const busy = [...this.#inFlight].map(({ challenge }) => challenge?.account);
    for (const challenge of challenges.waiting()) {
      if (busy.includes(challenge.account)) continue;
      const [own, other] = [challenge.account, challenge.opponent].map((id) =>
        [...this.#contenders.versions].find(
          ({ account, version }) => account === id && !this.#sidelines.has(version),
        ),
      );
      if (own && other) return { challenge, players: challenge.id % 2 === 0 ? [other, own] : [own, other] };
      challenges.finish(challenge.id, null);
      this.services.changes.tell("matches", challenge.account);
    }
    return undefined;
  }

  async #play(chosen: ChosenMatch): Promise<void> {
    const { players } = chosen;
    this.#inFlight.add(chosen);
    try {
      const outcome = await this.#thread
        .callWithin(matchLimitMs(this.services), "playMatch", players)
        .finally(() => this.#inFlight.delete(chosen));
      if ("reason" in outcome) {
        for (const player of players)
          if (player.version === outcome.version) this.#sideline(player, outcome.reason);
      } else await this.#record(chosen, outcome);
    } catch (error) {
      // A bot that may be the cause must not be chosen again at once.
      if (!isMachinesFault(error))
        for (const player of players) if (player.path !== null) this.#sideline(player, Object(error).message);
      if (error instanceof InputError && error.code === "bad-game") this.#passOver(chosen, error);
      this.#fail(error);
    }
  }

  /** The same match might fail in the same way for ever, and keep all others from being played. */
  #passOver({ players, challenge }: ChosenMatch, error: InputError): void {
    this.#rulesFaults.add(players, error.message);
    if (!challenge) return;
    this.services.store.challenges.finish(challenge.id, null);
    this.services.changes.tell("matches", challenge.account);
  }

  #sideline(player: ActiveVersion, reason: string): void {
    this.#isResting = false;
    if (this.services.store.versions.get(player.version)) this.#sidelines.add(player, reason);
  }

  #fail(error: unknown): void {
    this.#isResting = false;
    if (error instanceof Interrupted) return;
    this.services.alerts.fail("ladder", error);
    void this.#thread.end();
  }

  async #record({ players, challenge }: ChosenMatch, played: PlayedMatch): Promise<void> {
    const { store, changes, alerts } = this.services;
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
        this.#contenders.count(players, played);
        this.refits.want();
      }
      alerts.clear("ladder");
      alerts.clear("queue");
      this.#rulesFaults.countMatch();
      changes.tell("matches", ...players.map(({ account }) => account));
    } finally {
      if (!isStored) await store.replays.removeFiles([replay.path]);
    }
  }
}
