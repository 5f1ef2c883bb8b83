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
    this.theirPrice = this.habits.stickWorth(this.gamesLeft, view.theirSticks) * (1 + edge);
    this.carry = this.afterDraws(DRAWS_AHEAD, false);
  }

  /** Whether dynamite is better than a position, which is worth `position` if they do not blast. */
  shouldBlast(position: number): boolean {
    if (this.mySticks === 0) return false;
    const mayClash = this.theirSticks > 0 && this.habits.blasts.at(this.stake) > 0.05;
    const longest = Math.min(this.mySticks, this.theirSticks, CLASHES_AHEAD) + 1;
    const clash = mayClash ? this.afterDraws(longest, true) : this.carry;
    return (
      this.blasting(this.stake, this.theirSticks, clash) - this.myPrice >
      this.holding(this.stake, this.theirSticks, position)
    );
  }

  /** The value of the next game, if this one is drawn. With `clashes`, each draw costs both players a stick. */
  private afterDraws(draws: number, clashes: boolean): number {
    let value = 0;
    for (let ahead = Math.min(draws, this.gamesLeft - 1); ahead > 0; ahead--) {
      const stake = this.stake + ahead;
      const spent = clashes ? ahead : 0;
      const mine = this.mySticks - spent;
      const theirs = this.theirSticks - spent;
      const holding = this.holding(stake, theirs, value / 3);
      if (mine <= 0) value = holding;
      else {
        // A stock a third the size has a price higher by 1.
        const price = clashes ? this.myPrice + Math.log(this.mySticks / mine) / Math.log(3) : this.myPrice;
        value = Math.max(holding, this.blasting(stake, theirs, value) - price);
      }
    }
    return value;
  }

  private holding(stake: number, theirSticks: number, position: number): number {
    if (theirSticks <= 0) return position + this.habits.duds.at(stake) * (stake * (1 - this.edge) - position);
    return position + this.habits.blasts.at(stake) * (this.theirPrice - stake * (1 + this.edge) - position);
  }

  private blasting(stake: number, theirSticks: number, clash: number): number {
    const win = stake * (1 - this.edge);
    return theirSticks <= 0 ? win : win + this.habits.blasts.at(stake) * (this.theirPrice + clash - win);
  }
}
