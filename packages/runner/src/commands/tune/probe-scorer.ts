import { marginOf, pointsOf } from "../../results/match";
import type { TrialResult } from "../compare/trials";

/** One freak match may count as much as this many ordinary ones. */
const MAX_SIGNAL = 2.5;

/** Divides differences by their typical size so far, so that no game's units matter. */
class Scale {
  #squares = 0;
  #count = 0;

  add(difference: number): void {
    this.#squares += difference ** 2;
    this.#count++;
  }

  apply(difference: number): number {
    if (difference === 0) return 0;
    const scaled = difference / Math.sqrt(this.#squares / this.#count);
    return Math.max(-MAX_SIGNAL, Math.min(MAX_SIGNAL, scaled));
  }
}

/** The two matches of one probe, each from the side of the variant on trial in it. */
export interface Probed {
  plus: TrialResult;
  minus: TrialResult;
  /** Whom they were against: margins are scaled for each opponent, or a weak one would drown out the rest. */
  opponent: string;
}

/**
 * Says how much better one variant did than another, from points and score margins in equal parts. Points are what
 * is wanted, but they say nothing where both variants win, or both lose; margins nearly always say something.
 */
export class ProbeScorer {
  readonly #points = new Scale();
  readonly #margins = new Map<string, Scale>();
  /** How often the higher score won, less how often it lost. In some games the lower score wins. */
  #highScoreWins = 0;

  /** @param scoreless - Whether the game has no score, so that only points count. */
  constructor(private readonly scoreless = false) {}

  /** @returns For each probe, a number of about size 1 that is positive if "plus" did better. */
  judge(probes: readonly Probed[]): number[] {
    const differences = probes.map((probe) => this.#observe(probe));
    const direction = this.#highScoreWins < 0 ? -1 : 1;
    return differences.map(({ points, margin, scale }) => {
      const byPoints = this.#points.apply(points);
      // A forfeit leaves no margin, so points must then speak for both.
      return margin === null || this.scoreless ? byPoints : (byPoints + direction * scale.apply(margin)) / 2;
    });
  }

  #observe({ plus, minus, opponent }: Probed) {
    for (const { outcome } of [plus, minus]) {
      if (outcome.winner !== null) this.#highScoreWins += Math.sign(marginOf(outcome, outcome.winner) ?? 0);
    }
    const plusMargin = marginOf(plus.outcome, plus.match.seat);
    const minusMargin = marginOf(minus.outcome, minus.match.seat);
    const margin = plusMargin === null || minusMargin === null ? null : plusMargin - minusMargin;
    const points = pointsOf(plus.outcome, plus.match.seat) - pointsOf(minus.outcome, minus.match.seat);
    const scale = this.#margins.get(opponent) ?? new Scale();
    this.#margins.set(opponent, scale);
    this.#points.add(points);
    if (margin !== null) scale.add(margin);
    return { points, margin, scale };
  }
}
