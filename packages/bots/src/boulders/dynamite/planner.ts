import type { BouldersView } from "@arena/bot-sdk";
import type { Habits } from "./habits";
import { createPriceList } from "./prices";

/** How many draws in a row to look ahead, when they come from equal positions and from dynamite. */
const DRAWS_AHEAD = 5;
const CLASHES_AHEAD = 64;

/**
 * The best use of dynamite against a habit. Values are points, beyond what my edge would make of the same stake,
 * with each stick spent counted at its price.
 */
export function createPlanner(habits: Habits) {
  const pricesFor = createPriceList();
  const now = { stake: 1, gamesLeft: 0, mySticks: 0, theirSticks: 0, edge: 0, myPrice: 0, theirPrice: 0 };

  /** A position, when they blast with this chance. */
  function holding(stake: number, chance: number, position: number): number {
    return (1 - chance) * position + chance * (now.theirPrice - stake * (1 + now.edge));
  }

  /** A position, when they have no sticks but may play a dud. */
  function unopposed(stake: number, position: number): number {
    const dud = habits.duds.at(stake);
    return (1 - dud) * position + dud * stake * (1 - now.edge);
  }

  /** Dynamite, when they blast with this chance. */
  function blasting(stake: number, chance: number, clash: number): number {
    return (1 - chance) * stake * (1 - now.edge) + chance * (now.theirPrice + clash) - now.myPrice;
  }

  /** The value of the next game, if this one is drawn. With `clashes`, each draw costs both players a stick. */
  function afterDraws(draws: number, clashes: boolean): number {
    let value = 0;
    for (let ahead = Math.min(draws, now.gamesLeft - 1); ahead > 0; ahead--) {
      const stake = now.stake + ahead;
      const spent = clashes ? ahead : 0;
      const armed = now.theirSticks > spent;
      const chance = !armed ? 0 : clashes ? habits.persistence() : habits.blasts.at(stake);
      // Down a run of clashes, a game of two positions is taken as even: its draws lead off the run.
      const position = clashes ? 0 : value / 3;
      const held = armed ? holding(stake, chance, position) : unopposed(stake, position);
      if (now.mySticks <= spent) value = held;
      else {
        // A stock a third the size has a price higher by 1.
        const scarcity = clashes ? Math.log(now.mySticks / (now.mySticks - spent)) / Math.log(3) : 0;
        value = Math.max(held, blasting(stake, chance, value) - scarcity);
      }
    }
    return value;
  }

  return {
    /**
     * Looks at the game about to start, and says what it is worth to carry its stake into the next by a draw.
     *
     * @param edge - My expected gain per point at stake, without dynamite.
     */
    plan({ game, games, stake, mySticks, theirSticks }: BouldersView, edge: number): number {
      const gamesLeft = games - game;
      now.stake = stake;
      now.gamesLeft = gamesLeft;
      now.mySticks = mySticks;
      now.theirSticks = theirSticks;
      now.edge = edge;
      // A habit does not answer my threats, so my sticks are worth what they would be against no dynamite at all.
      const scarce = mySticks > 0 && mySticks < gamesLeft;
      now.myPrice = scarce ? pricesFor(gamesLeft, mySticks, 0).leaderStick * (1 - edge) : 0;
      now.theirPrice = habits.stickWorth(gamesLeft, mySticks, theirSticks) * (1 + edge);
      return afterDraws(DRAWS_AHEAD, false);
    },

    /** After `plan`: whether dynamite is better than a position, which is worth `position` if they do not blast. */
    shouldBlast(position: number): boolean {
      const { stake, mySticks, theirSticks } = now;
      if (mySticks === 0) return false;
      if (theirSticks === 0) return blasting(stake, 0, 0) > unopposed(stake, position);
      const chance = habits.chanceNow(stake);
      // Looking down a whole run of clashes is slow, so do it only when one is in the air.
      const clash = chance > 0.05 ? afterDraws(Math.min(mySticks, theirSticks, CLASHES_AHEAD), true) : 0;
      return blasting(stake, chance, clash) > holding(stake, chance, position);
    },
  };
}
