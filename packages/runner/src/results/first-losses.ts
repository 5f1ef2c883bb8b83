import type { Seat } from "@arena/game";
import { bySeat } from "@arena/game/internal";
import { otherSeat } from "../formats/series";
import type { MatchOutcome } from "./match-outcome";
import type { StageMatch } from "./plan";

/** One number for each of a stage's meetings and sides. */
function sideOf(match: StageMatch, seat: Seat): number {
  return 2 * match.meeting + Number(seat === match.seat);
}

/**
 * Gets a replay of each side's first loss in each meeting of a stage. The first is that of the lowest round,
 * whichever finishes first, so the files do not depend on how the matches were shared out.
 */
export class FirstLosses {
  readonly #unfinished: number[] = [];
  readonly #first = new Map<number, { round: number; withoutReplay: StageMatch | null }>();

  /** Asks for the replay beforehand, where a meeting's earlier matches are over and a loss would be the first. */
  *watch(matches: Iterable<StageMatch>): Generator<StageMatch> {
    for (const match of matches) {
      const unfinished = this.#unfinished[match.meeting] ?? 0;
      this.#unfinished[match.meeting] = unfinished + 1;
      if (unfinished > 0) yield match;
      else yield { ...match, replayIfLost: bySeat((seat) => !this.#first.has(sideOf(match, seat))) };
    }
  }

  add(match: StageMatch, { winner, faults, replay }: MatchOutcome): void {
    this.#unfinished[match.meeting]--;
    if (winner === null) return;
    const side = sideOf(match, otherSeat(winner));
    if (match.round > (this.#first.get(side)?.round ?? match.round)) return;
    const wasAsked = replay !== null || match.replay === "always" || faults.some(Boolean);
    this.#first.set(side, { round: match.round, withoutReplay: wasAsked ? null : match });
  }

  /** The first losses that came without a replay, to be played again for it. */
  missing(): StageMatch[] {
    return [...this.#first.values()].flatMap(({ withoutReplay: match }) =>
      match ? { ...match, replay: "always" as const } : [],
    );
  }
}
