import { Average } from "./average";
import { Experts } from "./experts";
import { type Combiner, type Lean, Leans, nearestThrow, X, Y } from "./leans";
import { Mixer } from "./mixer";
import { Selector } from "./selector";

/** The plain rules, the history matches and the frequencies: what a typical opponent uses to predict me. */
const COMMON_GUESSES = 57;

/**
 * Predicts the opponent's next throw, in three layers: over a hundred experts guess, a panel combines the guesses
 * in different ways, and the panel's opinions are averaged by their records.
 */
export class Predictor {
  private readonly experts = new Experts();
  private readonly guesses = new Leans(160);
  /** A stand-in for an opponent that also chooses among predictors. It learns my throws, and joins the experts. */
  private readonly mirror = new Selector(COMMON_GUESSES, 0.95);
  private readonly panel: Combiner[];
  private readonly opinions = new Leans(8);
  /** Second-guesses the whole panel, and joins it. */
  private readonly chair: Mixer;
  private readonly verdict: Average;

  constructor() {
    this.experts.guess(this.guesses, 1);
    const size = this.guesses.count + 1;
    // A short memory is for opponents that adapt, a long one for faint habits, and the mixer for blends.
    this.panel = [
      new Selector(size, 0.9),
      new Selector(size, 0.9995),
      new Mixer(size, { rate: 0.028, settlesTo: 0.5, keep: 0.998, start: 0 }),
    ];
    this.chair = new Mixer(this.panel.length, { rate: 0.07, settlesTo: 0.7, keep: 1, start: 0.4 });
    this.verdict = new Average(this.panel.length + 1);
  }

  /** The prediction for the game about to start. Follow it with one call of `learn` or `skip`. */
  guess(stake: number): Lean {
    const { guesses, opinions, mirror, chair } = this;
    guesses.count = opinions.count = 0;
    this.experts.guess(guesses, stake);
    mirror.guess(guesses);
    const expected = nearestThrow(mirror.x, mirror.y);
    guesses.add(X[expected], Y[expected]);
    for (const member of this.panel) {
      member.guess(guesses);
      opinions.add(member.x, member.y);
    }
    chair.guess(opinions);
    opinions.add(chair.x, chair.y);
    this.verdict.guess(opinions);
    return this.verdict;
  }

  /** Learns from both throws. `theirPosition` is the position that theirs stands for. */
  learn(mine: number, theirs: number, theirPosition: number): void {
    this.mirror.learn(this.guesses, mine);
    for (const member of this.panel) member.learn(this.guesses, theirs);
    this.chair.learn(this.opinions, theirs);
    this.verdict.learn(this.opinions, theirs);
    this.experts.learn(mine, theirs, Math.min(theirPosition, 12));
  }

  /** Passes over a game in which they blasted. The predicted throw fills the gap, so that patterns survive it. */
  skip(mine: number): void {
    const theirs = nearestThrow(this.verdict.x, this.verdict.y);
    this.experts.learn(mine, theirs, 2 ** theirs);
  }
}
