import type { BouldersView } from "@arena/bot-sdk";
import { createPriceList, type Prices } from "./prices";

/**
 * One game, solved: each player's chance of blasting, and my payoff for each pair of choices if both play perfectly
 * afterwards. Payoffs are in points, beyond what the rest of the match is worth with the present stocks.
 */
export interface SolvedGame {
  readonly mine: number;
  readonly theirs: number;
  readonly neither: number;
  readonly onlyMine: number;
  readonly onlyTheirs: number;
  readonly both: number;
}

/** Makes a function that solves the game about to start. */
export function createSolution() {
  const pricesFor = createPriceList();

  return (gamesLeft: number, mySticks: number, theirSticks: number, stake: number): SolvedGame => {
    const leader = Math.max(mySticks, theirSticks);
    const trailer = Math.min(mySticks, theirSticks);
    if (leader === 0) return evenGame(0, 0);
    if (trailer >= gamesLeft) return evenGame(1, stake);
    if (leader === trailer) {
      // Whoever blasts alone takes the stake but becomes the trailer, by one stick.
      const alone = stake - pricesFor(gamesLeft, leader, leader - 1).leaderStick;
      return evenGame(alone >= 0 ? 1 : 0, alone);
    }
    // With one free game, blasting to the end wins the leader one more stake, whatever the trailer does.
    const game =
      gamesLeft === trailer + 1
        ? { mine: 1, theirs: 0, neither: 0, onlyMine: stake, onlyTheirs: 1 - stake, both: stake + 1 }
        : solveAsLeader(pricesFor(gamesLeft, leader, trailer), stake, trailer > 0);
    return mySticks === leader ? game : swapSeats(game);
  };
}

/** A game that favours neither player, in which blasting alone pays `alone`. */
function evenGame(chance: number, alone: number): SolvedGame {
  return { mine: chance, theirs: chance, neither: 0, onlyMine: alone, onlyTheirs: -alone, both: 0 };
}

function swapSeats({ mine, theirs, neither, onlyMine, onlyTheirs, both }: SolvedGame): SolvedGame {
  return {
    mine: theirs,
    theirs: mine,
    neither: -neither,
    onlyMine: -onlyTheirs,
    onlyTheirs: -onlyMine,
    both: -both,
  };
}

/**
 * Works down from a stake at which the leader is sure to blast. Each stake is a game of two choices a side,
 * whose draws lead to the stake above. Payoffs are the leader's.
 */
function solveAsLeader(prices: Prices, target: number, trailerArmed: boolean): SolvedGame {
  // What the stake above is worth beyond simply being collected with a stick.
  let bonus = 0;
  for (let stake = Math.max(target, Math.ceil(prices.leaderStick) + 1); ; stake--) {
    const neither = (stake + 1 - prices.afterDraw + bonus) / 3;
    const leaderOnly = stake - prices.leaderStick;
    const trailerOnly = prices.trailerStick - stake;
    const both = stake + 1 - prices.afterClash + bonus;

    let leader = leaderOnly >= neither ? 1 : 0;
    let trailer = 0;
    if (leader === 0 && trailerArmed && trailerOnly < neither) {
      if (both <= trailerOnly) trailer = 1;
      else {
        // No pure choice is stable, so each mixes to leave the other indifferent.
        const spread = both + neither - leaderOnly - trailerOnly;
        leader = Math.min(1, (neither - trailerOnly) / spread);
        trailer = Math.min(1, (neither - leaderOnly) / spread);
      }
    }
    if (stake <= target)
      return { mine: leader, theirs: trailer, neither, onlyMine: leaderOnly, onlyTheirs: trailerOnly, both };
    const whenHolding = neither + trailer * (trailerOnly - neither);
    bonus = leader === 1 ? 0 : whenHolding - leaderOnly;
  }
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
