import type { SolvedGame } from "./solution";

/** The solution would have collected the opponent's mistakes too, so only this share of them may be put at risk. */
const SHARE_AT_RISK = 0.25;

/** My expected payoff, given each player's chance of blasting. */
function payoff(game: SolvedGame, mine: number, theirs: number): number {
  const ifTheyHold = game.neither + mine * (game.onlyMine - game.neither);
  const ifTheyBlast = game.onlyTheirs + mine * (game.both - game.onlyTheirs);
  return ifTheyHold + theirs * (ifTheyBlast - ifTheyHold);
}

/** The payoff that a chance of blasting is sure of, whatever they do. */
function worstPayoff(game: SolvedGame, mine: number): number {
  return Math.min(payoff(game, mine, 0), payoff(game, mine, 1));
}

/**
 * Exploits a habit with dynamite, but risks only what it has already won. This is the safe exploitation of Ganzfried
 * and Sandholm. Winnings are counted by the solution's values and over my own chances, so luck adds nothing to them,
 * and no opponent can expect to take back more than it gave.
 *
 * It looks one game ahead. A plan for the whole match gains more from a steady habit, but pays first and collects
 * later, so an opponent that changes its habit keeps the payment. Both players must have a stick.
 */
export function createBudget() {
  /** The points that I may lose. */
  let funds = 0;
  /** The last game that I chose for, until it is settled. */
  let open: SolvedGame | undefined;
  let chosen = 0;

  return {
    /**
     * My chance of blasting: as near to the best reply as the funds would cover, if the guess were wrong.
     *
     * @param expected - The chance that they blast, going by their habit.
     */
    choose(game: SolvedGame, expected: number): number {
      const gain = payoff(game, 1, expected) - payoff(game, 0, expected);
      const best = gain === 0 ? game.mine : gain > 0 ? 1 : 0;
      const risk = worstPayoff(game, game.mine) - worstPayoff(game, best);
      // Going part of the way risks no more than that part.
      const part = risk > funds ? funds / risk : 1;
      open = game;
      chosen = game.mine + part * (best - game.mine);
      return chosen;
    },

    /** Counts what the last game won or lost, if `choose` was asked about it. */
    settle(theyBlasted: boolean): void {
      if (!open) return;
      const theirs = theyBlasted ? 1 : 0;
      const perfect = payoff(open, open.mine, theirs);
      const mistake = perfect - worstPayoff(open, open.mine);
      // Only rounding can take the sum below 0.
      funds = Math.max(0, funds + SHARE_AT_RISK * mistake + payoff(open, chosen, theirs) - perfect);
      open = undefined;
    },
  };
}
