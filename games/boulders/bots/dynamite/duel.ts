import type { BouldersView } from "@arena/bot-sdk";
import { createPriceList } from "./prices";

const pricesFor = createPriceList();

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
  const stickPrice = pricesFor(gamesLeft, sticks, sticks - 1).leaderStick;
  return winChance(lead - stake + stickPrice, gamesLeft) > duelling;
}

/** Even play has a variance of 2 a game. The logistic curve stands in for the normal one. */
function winChance(lead: number, gamesLeft: number): number {
  return 1 / (1 + Math.exp((-1.7 * lead) / Math.sqrt(2 * gamesLeft)));
}
