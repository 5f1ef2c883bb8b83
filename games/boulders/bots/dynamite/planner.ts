import type { BouldersView } from "@arena/bot-sdk";
import { createOutlook } from "./forecast";
import type { Habits } from "./habits";
import { bestPayoff, blasting, createTerms, holding, type Terms } from "./payoffs";

/** How many draws in a row to look ahead, when they come from equal positions and from dynamite. */
const DRAWS_AHEAD = 5;
const CLASHES_AHEAD = 64;
/** Looking down a run of clashes is slow, so one that is less likely than this is taken as even. */
const UNLIKELY = 0.05;
/** Prices are kept until a stick is spent, or the games left have shrunk to this part. */
const SHRUNK = 0.97;

/**
 * The best use of dynamite against a habit. A forecast of the whole match prices the sticks and the games, and this
 * looks down the present run of draws with those prices.
 */
export function createPlanner(habits: Habits) {
  const outlook = createOutlook(habits);
  const now = { stake: 1, gamesLeft: 0, mySticks: 0, theirSticks: 0, gamePrice: 0 };
  const terms = createTerms();
  const termsAhead = createTerms();
  /** The payoff of a clash by stake, kept for as long as the prices are. */
  const clashes = new Map<number, number>();

  /** Sets the terms of the game after so many clashes, and gives the value of the games that follow it. */
  function price(into: Terms, spent: number): number {
    const [games, mine, theirs] = [now.gamesLeft - 1 - spent, now.mySticks - spent, now.theirSticks - spent];
    const value = outlook.value(games, mine, theirs);
    into.edge = outlook.edge();
    into.iAmArmed = mine > 0;
    into.theyAreArmed = theirs > 0;
    into.myPrice = mine > 0 ? value - outlook.value(games, mine - 1, theirs) : 0;
    into.theirPrice = theirs > 0 ? outlook.value(games, mine, theirs - 1) - value : 0;
    return value;
  }

  /** The payoff if both blast at this stake, and I then go on for just as long as it pays. */
  function clashAt(stake: number): number {
    if (!terms.iAmArmed || !terms.theyAreArmed) return 0;
    const known = clashes.get(stake);
    if (known !== undefined) return known;
    const last = Math.min(now.mySticks, now.theirSticks, now.gamesLeft - 1, CLASHES_AHEAD);
    let value = 0;
    for (let spent = last; spent > 0; spent--) {
      const rest = price(termsAhead, spent);
      if (spent === CLASHES_AHEAD && termsAhead.theyAreArmed) termsAhead.iAmArmed = false;
      const chance = termsAhead.theyAreArmed ? habits.persistence() : habits.duds.at(stake + spent);
      // A game of two positions is taken as even, since its draws lead off the run.
      value = rest + bestPayoff(termsAhead, stake + spent, chance, 0, value - rest);
    }
    const payoff = value - price(termsAhead, 0);
    clashes.set(stake, payoff);
    return payoff;
  }

  return {
    /**
     * Looks at the game about to start, and says what it is worth to carry its stake into the next by a draw.
     *
     * @param edge - My expected gain per point at stake, without dynamite.
     */
    plan(view: BouldersView, edge: number): number {
      const { stake, mySticks, theirSticks } = view;
      const gamesLeft = view.games - view.game;
      const isSame =
        !outlook.refresh(view, edge) &&
        mySticks === now.mySticks &&
        theirSticks === now.theirSticks &&
        gamesLeft > SHRUNK * now.gamesLeft;
      now.stake = stake;
      if (!isSame) {
        Object.assign(now, { gamesLeft, mySticks, theirSticks });
        now.gamePrice = outlook.value(gamesLeft, mySticks, theirSticks) - price(terms, 0);
        clashes.clear();
      }
      const rates = theirSticks > 0 ? habits.blasts : habits.duds;
      let carry = 0;
      for (let next = stake + Math.min(DRAWS_AHEAD, gamesLeft - 1); next > stake; next--) {
        const chance = rates.at(next);
        carry = bestPayoff(terms, next, chance, carry, chance > UNLIKELY ? clashAt(next) : 0) - now.gamePrice;
      }
      return carry;
    },

    /** After `plan`: whether dynamite is better than a position, which is worth `position` if they do not blast. */
    shouldBlast(position: number): boolean {
      if (!terms.iAmArmed) return false;
      const { stake } = now;
      const chance = terms.theyAreArmed ? habits.chanceNow(stake) : habits.duds.at(stake);
      const clash = chance > UNLIKELY ? clashAt(stake) : 0;
      return blasting(terms, stake, chance, clash) > holding(terms, stake, chance, position);
    },
  };
}
