import type { BouldersView } from "@arena/bot-sdk";
import type { Habits } from "./habits";
import { Prices } from "./prices";

/** How many draws in a row to look ahead, when they come from equal positions and from dynamite. */
const DRAWS_AHEAD = 5;
const CLASHES_AHEAD = 64;

/**
 * The best use of dynamite against a habit. Values are points, beyond what my edge would make of the same stake,
 * with each stick spent counted at its price.
 */
export class Planner {
  /** What it is worth to carry this game's stake into the next by a draw. */
  carry = 0;
  private readonly prices = new Prices();
  private stake = 1;
  private gamesLeft = 0;
  private mySticks = 0;
  private theirSticks = 0;
  private edge = 0;
  private myPrice = 0;
  private theirPrice = 0;

  constructor(private readonly habits: Habits) {}

  /** Looks at the game about to start. `edge` is my expected gain per point at stake, without dynamite. */
  set(view: BouldersView, edge: number): void {
    this.stake = view.stake;
    this.gamesLeft = view.games - view.game;
    this.mySticks = view.mySticks;
    this.theirSticks = view.theirSticks;
    this.edge = edge;
    // A habit does not answer my threats, so my sticks are worth what they would be against no dynamite at all.
    const scarce = view.mySticks > 0 && view.mySticks < this.gamesLeft;
    this.myPrice = scarce ? this.prices.set(this.gamesLeft, view.mySticks, 0).leaderStick * (1 - edge) : 0;
    this.theirPrice = this.habits.stickWorth(this.gamesLeft, view.mySticks, view.theirSticks) * (1 + edge);
    this.carry = this.afterDraws(DRAWS_AHEAD, false);
  }

  /** Whether dynamite is better than a position, which is worth `position` if they do not blast. */
  shouldBlast(position: number): boolean {
    const { stake, mySticks, theirSticks, habits } = this;
    if (mySticks === 0) return false;
    if (theirSticks === 0) return this.blasting(stake, 0, 0) - this.myPrice > this.unopposed(stake, position);
    const chance = habits.chanceNow(stake);
    // Looking down a whole run of clashes is slow, so do it only when one is in the air.
    const clash = chance > 0.05 ? this.afterDraws(Math.min(mySticks, theirSticks, CLASHES_AHEAD), true) : 0;
    return this.blasting(stake, chance, clash) - this.myPrice > this.holding(stake, chance, position);
  }

  /** The value of the next game, if this one is drawn. With `clashes`, each draw costs both players a stick. */
  private afterDraws(draws: number, clashes: boolean): number {
    const { habits, mySticks, theirSticks, myPrice } = this;
    let value = 0;
    for (let ahead = Math.min(draws, this.gamesLeft - 1); ahead > 0; ahead--) {
      const stake = this.stake + ahead;
      const spent = clashes ? ahead : 0;
      const armed = theirSticks > spent;
      const chance = !armed ? 0 : clashes ? habits.persistence : habits.blasts.at(stake);
      // Down a run of clashes, a game of two positions is taken as even: its draws lead off the run.
      const position = clashes ? 0 : value / 3;
      const holding = armed ? this.holding(stake, chance, position) : this.unopposed(stake, position);
      if (mySticks <= spent) value = holding;
      else {
        // A stock a third the size has a price higher by 1.
        const price = clashes ? myPrice + Math.log(mySticks / (mySticks - spent)) / Math.log(3) : myPrice;
        value = Math.max(holding, this.blasting(stake, chance, value) - price);
      }
    }
    return value;
  }

  /** A position, when they blast with this chance. */
  private holding(stake: number, chance: number, position: number): number {
    return (1 - chance) * position + chance * (this.theirPrice - stake * (1 + this.edge));
  }

  /** A position, when they have no sticks but may play a dud. */
  private unopposed(stake: number, position: number): number {
    const dud = this.habits.duds.at(stake);
    return (1 - dud) * position + dud * stake * (1 - this.edge);
  }

  /** Dynamite, before its price, when they blast with this chance. */
  private blasting(stake: number, chance: number, clash: number): number {
    return (1 - chance) * stake * (1 - this.edge) + chance * (this.theirPrice + clash);
  }
}
