import { InputError, type Pair, type Seat } from "@arena/game";
import { bySeat, deriveSeed } from "@arena/game/internal";
import { describeFailure, Overdue } from "../core/failures";
import { randomKey } from "../core/secrets";
import type { Services } from "../core/services";
import type * as jobs from "../ladder/jobs";
import type { PlayedMatch } from "../ladder/jobs";
import { resultOf } from "../matches/queries";
import { matchLimitMs, type Thread } from "../threads/thread";
import type { Player, Version } from "../versions/queries";
import type { Attempt } from "./attempts";
import { verdictOf } from "./chances";
import type { MilestoneTables } from "./queries";

/** How many practice matches are played, at most, to find a loss. */
const PRACTICE_MATCHES = 10;

/** A match that has been played, and the entrant's seat in it. */
type Played = PlayedMatch & { seat: Seat; players: Pair<Player> };

/** Why an attempt cannot go on, through no fault of its entrant. */
export class Stuck extends Error {}

/**
 * Plays an attempt's matches, one at a time and in order. Each is stored as it ends, so a kill loses none.
 *
 * A match in which the house bot forfeits or the rules fail has no result. It is not replaced by another seed, which
 * would cost an entrant the wins in which the house bot broke. The verdict is given only if it holds either way.
 */
export class Series {
  /** Why each match without a result has none, by its number. */
  readonly #void = new Map<number, string>();

  constructor(
    private readonly services: Services<MilestoneTables>,
    private readonly thread: Thread<typeof jobs>,
    readonly id: number,
    private readonly onVoid: (cause: string) => void,
  ) {}

  /** Plays the next match, or gives the verdict. @returns Whether there is more to do. @throws {@link Stuck} */
  async advance(): Promise<boolean> {
    const { attempts, milestones } = this.services.store;
    const attempt = attempts.get(this.id);
    if (!attempt) return false;
    const verdict = verdictOf(attempt, attempt);
    if (verdict) {
      await this.#decide(attempt, verdict);
      return false;
    }
    const counted = new Set(attempts.rounds(this.id).map(({ round }) => round));
    let round = 0;
    while (counted.has(round) || this.#void.has(round)) round++;
    if (round >= attempt.matches) throw new Stuck([...this.#void.values()][0]);

    const played = await this.#playFairly(attempt, round, deriveSeed(milestones.seed, round));
    if (typeof played === "string") {
      this.#void.set(round, played);
      this.onVoid(played);
    } else
      await this.#store(played, "milestone", (match) =>
        attempts.count(
          this.id,
          round,
          match,
          resultOf(played, played.seat),
          played.faults[played.seat] !== null,
        ),
      );
    return true;
  }

  /** An entrant's forfeit counts only if it happens again, since the machine may have stalled or ended their bot. */
  async #playFairly(attempt: Attempt, round: number, seed: string): Promise<Played | string> {
    const first = await this.#play(attempt, round, seed);
    if (typeof first === "string" || !first.faults[first.seat]) return first;
    await this.#drop(first);
    return this.#play(attempt, round, seed);
  }

  /** @returns The match, or why it has no result. */
  async #play({ version, opponent }: Attempt, round: number, seed: string): Promise<Played | string> {
    const { versions, accounts } = this.services.store;
    const seat = (round % 2) as Seat;
    const players = bySeat((one): Player => {
      const own = versions.get(one === seat ? version : opponent) as Version;
      return { ...own, version: own.id, name: accounts.get(own.account)?.name as string };
    });
    const outcome = await this.thread
      .callWithin(matchLimitMs(this.services), "playMatch", players, seed)
      .catch((error) => {
        if (!(error instanceof Overdue || (error instanceof InputError && error.code === "bad-game")))
          throw error;
        return `the rules failed: ${describeFailure(error)}`;
      });
    if (typeof outcome === "string") return outcome;
    if ("reason" in outcome) {
      const name = players.find((player) => player.version === outcome.version)?.name;
      throw new Stuck(`the bot of ${name} cannot be played: ${outcome.reason}`);
    }
    const [played, fault] = [{ ...outcome, seat, players }, outcome.faults[1 - seat]];
    if (!fault) return played;
    await this.#drop(played);
    return `${players[1 - seat].name} forfeited against ${players[seat].name}: ${fault.message}`;
  }

  /** The matches that count stay secret, so a loss to learn from is played on a fresh seed. A draw will do. */
  async #findLesson(attempt: Attempt): Promise<Played | undefined> {
    for (let round = 0; round < PRACTICE_MATCHES; round++) {
      const played = await this.#play(attempt, round, randomKey());
      if (typeof played === "string") continue;
      const result = resultOf(played, played.seat);
      if (result === "loss" || (result === "draw" && attempt.draws > attempt.losses)) return played;
      await this.#drop(played);
    }
    return undefined;
  }

  async #decide(attempt: Attempt, verdict: "met" | "missed"): Promise<void> {
    const { store } = this.services;
    const standing = store.attempts.standing(attempt.account, attempt.milestone);
    const isShown = !standing || (standing.verdict === "missed" && standing.receivedAt <= attempt.receivedAt);
    const lesson = verdict === "missed" && isShown && (await this.#findLesson(attempt));
    if (lesson)
      await this.#store(lesson, "practice", (match) => store.attempts.decide(attempt, verdict, match));
    else store.transaction(() => store.attempts.decide(attempt, verdict, null));
  }

  async #store(played: Played, kind: "milestone" | "practice", note: (match: number) => void): Promise<void> {
    const { store } = this.services;
    let isStored = false;
    try {
      // Its entrant may have been deleted while it was played.
      if (!store.attempts.get(this.id)) return;
      store.transaction(() => {
        const match = store.matches.add({ ...played, kind });
        store.replays.add(match, played.replay.path, played.replay.bytes, { isLastToGo: true });
        note(match);
      });
      isStored = true;
    } finally {
      if (!isStored) await this.#drop(played);
    }
  }

  #drop({ replay }: Played): Promise<void> {
    return this.services.store.replays.removeFiles([replay.path]);
  }
}
