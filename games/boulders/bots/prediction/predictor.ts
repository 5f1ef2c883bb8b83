import { createAverage, createMixer, createSelector } from "./combiners";
import { createExperts } from "./experts";
import { addLean, addThrow, createLeans, type Lean, nearestThrow, toThrow } from "./leans";

/** The plain rules, the history matches and the frequencies: what a typical opponent uses to predict me. */
const COMMON_GUESSES = 57;
/** History matching tells positions apart up to this one. */
const HIGHEST_SYMBOL = 12;

/**
 * Predicts the opponent's next throw, in three layers: over a hundred experts guess, a panel combines the guesses
 * in different ways, and the panel's opinions are averaged by their records.
 */
export function createPredictor() {
  const experts = createExperts();
  const guesses = createLeans(160);
  experts.guess(guesses, 1);
  // A stand-in for an opponent that also chooses among predictors. It learns my throws, and joins the experts.
  const mirror = createSelector(COMMON_GUESSES, 0.95);
  const size = guesses.count + 1;

  // A short memory is for opponents that adapt, a long one for faint habits, and the mixer for blends.
  const panel = [
    createSelector(size, 0.9),
    createSelector(size, 0.9995),
    createMixer(size, { rate: 0.028, settlesTo: 0.5, keep: 0.998, start: 0 }),
  ];
  // The chair second-guesses the whole panel, and joins it.
  const chair = createMixer(panel.length, { rate: 0.07, settlesTo: 0.7, keep: 1, start: 0.4 });
  const opinions = createLeans(panel.length + 1);
  const average = createAverage(panel.length + 1);
  let verdict: Lean;

  return {
    /** The prediction for the game about to start. Follow it with one call of `learn` or `skip`. */
    guess(stake: number): Lean {
      guesses.count = opinions.count = 0;
      experts.guess(guesses, stake);
      const expected = mirror.guess(guesses);
      addThrow(guesses, nearestThrow(expected.x, expected.y), 1);
      for (const member of panel) {
        const opinion = member.guess(guesses);
        addLean(opinions, opinion.x, opinion.y);
      }
      const summary = chair.guess(opinions);
      addLean(opinions, summary.x, summary.y);
      verdict = average.guess(opinions);
      return verdict;
    },

    learn(myPosition: number, theirPosition: number): void {
      const mine = toThrow(myPosition);
      const theirs = toThrow(theirPosition);
      mirror.learn(guesses, mine);
      for (const member of panel) member.learn(guesses, theirs);
      chair.learn(opinions, theirs);
      average.learn(opinions, theirs);
      experts.learn(mine, theirs, Math.min(theirPosition, HIGHEST_SYMBOL));
    },

    /** Passes over a game in which they blasted. The predicted throw fills the gap, so that patterns survive it. */
    skip(myPosition: number): void {
      const theirs = nearestThrow(verdict.x, verdict.y);
      experts.learn(toThrow(myPosition), theirs, 1 << theirs);
    },
  };
}
