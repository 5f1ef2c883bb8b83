import { BouldersBot, type BouldersView, DYNAMITE } from "@arena/bot-sdk";

const POSITIONS = [1, 2, 4];

/**
 * Mixes 1, 2 and 4 evenly, which no choice of positions can beat on average.
 * Its weakness is its dynamite, which it spreads over the match with no regard for the stake.
 */
export default class Random extends BouldersBot {
  play(view: BouldersView): number {
    const gamesLeft = view.games - view.game;
    return this.random.chance(view.mySticks / gamesLeft) ? DYNAMITE : this.random.pick(POSITIONS);
  }
}
