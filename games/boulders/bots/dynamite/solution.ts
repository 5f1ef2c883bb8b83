import type { BouldersView } from "@arena/bot-sdk";
import { createPriceList, type Prices } from "./prices";

/** The equilibrium of one game: each player's chance of blasting. */
interface Chances {
  readonly mine: number;
  readonly theirs: number;
}

/** Makes a function that solves the game about to start. */
export function createSolution() {
  const pricesFor = createPriceList();

  return (gamesLeft: number, mySticks: number, theirSticks: number, stake: number): Chances => {
    const leader = Math.max(mySticks, theirSticks);
    const trailer = Math.min(mySticks, theirSticks);
    if (leader === 0) return { mine: 0, theirs: 0 };
    if (trailer >= gamesLeft) return { mine: 1, theirs: 1 };
    if (leader === trailer) {
      // Whoever blasts alone takes the stake but becomes the trailer, by one stick.
      const chance = stake >= pricesFor(gamesLeft, leader, leader - 1).leaderStick ? 1 : 0;
      return { mine: chance, theirs: chance };
    }
    // With one free game, blasting to the end wins the leader one more stake, whatever the trailer does.
    const chances =
      gamesLeft === trailer + 1
        ? { mine: 1, theirs: 0 }
        : solveAsLeader(pricesFor(gamesLeft, leader, trailer), stake, trailer > 0);
    return mySticks === leader ? chances : { mine: chances.theirs, theirs: chances.mine };
  };
}

/**
 * Works down from a stake at which the leader is sure to blast. Each stake is a game of two choices a side,
 * whose draws lead to the stake above. Payoffs are the leader's.
 */
function solveAsLeader(prices: Prices, target: number, trailerArmed: boolean): Chances {
  let leader = 1;
  let trailer = 0;
  // What the stake above is worth beyond simply being collected with a stick.
  let bonus = 0;
  for (let stake = Math.max(target, Math.ceil(prices.leaderStick) + 1); stake >= target; stake--) {
    const neither = (stake + 1 - prices.afterDraw + bonus) / 3;
    const leaderOnly = stake - prices.leaderStick;
    const trailerOnly = prices.trailerStick - stake;
    const both = stake + 1 - prices.afterClash + bonus;

    leader = leaderOnly >= neither ? 1 : 0;
    trailer = 0;
    if (leader === 0 && trailerArmed && trailerOnly < neither) {
      if (both <= trailerOnly) trailer = 1;
      else {
        // No pure choice is stable, so each mixes to leave the other indifferent.
        const spread = both + neither - leaderOnly - trailerOnly;
        leader = Math.min(1, (neither - trailerOnly) / spread);
        trailer = Math.min(1, (neither - leaderOnly) / spread);
      }
    }
    const whenHolding = neither + trailer * (trailerOnly - neither);
    bonus = leader === 1 ? 0 : whenHolding - leaderOnly;
  }
  return { mine: leader, theirs: trailer };
}

const duelPrices = createPriceList();

/**
 * With equal stocks and a high stake, perfect players blast until both run dry, and then toss a coin for a huge
 * stake. That is fair in points, but a match is won by any lead. This says whether I am more likely to win by
 * giving up the stake and keeping a stick more than they have.
 */
export function shouldDeclineDuel(view: BouldersView): boolean {
  const { mySticks: sticks, stake } = view;
  const gamesLeft = view.games - view.game;
  if (sticks === 0 || sticks !== view.theirSticks || gamesLeft <= sticks + 1) return false;
  const lead = view.myPoints - view.theirPoints;
  const pot = stake + sticks;
  const duelling =
    (winChance(lead + pot, gamesLeft - sticks) + winChance(lead - pot, gamesLeft - sticks)) / 2;
  const stickPrice = duelPrices(gamesLeft, sticks, sticks - 1).leaderStick;
  return winChance(lead - stake + stickPrice, gamesLeft) > duelling;
}

/** Even play has a variance of 2 a game. The logistic curve stands in for the normal one. */
function winChance(lead: number, gamesLeft: number): number {
  return 1 / (1 + Math.exp((-1.7 * lead) / Math.sqrt(2 * gamesLeft)));
}
