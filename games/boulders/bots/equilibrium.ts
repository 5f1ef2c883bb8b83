import { BouldersBot, type BouldersView, DYNAMITE } from "@arena/bot-sdk";
import { createSolution } from "./dynamite/solution";

const POSITIONS = [1, 2, 4];

/**
 * The game-theoretic solution: an even mix of 1, 2 and 4, and dynamite when the stake is worth a stick.
 * No opponent can expect to outscore it by more than a rounding error, but it never exploits a habit.
 */
export default class Equilibrium extends BouldersBot {
  private readonly solve = createSolution();

  play(view: BouldersView): number {
    const { mine } = this.solve(view.games - view.game, view.mySticks, view.theirSticks, view.stake);
    return this.random.chance(mine) ? DYNAMITE : this.random.pick(POSITIONS);
  }
}
