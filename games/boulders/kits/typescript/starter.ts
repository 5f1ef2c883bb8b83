import { BouldersBot, type BouldersView, DYNAMITE } from "@arena/bot-sdk";

// The higher position wins unless it is more than double the lower: 2 beats 1, 4 beats 2, and 1 beats 4.
// Dynamite beats any position. A draw carries its stake over to the next game.
export default class MyBot extends BouldersBot {
  play(view: BouldersView): number {
    // Sticks are few, so spend them when draws have raised the stake.
    if (view.stake >= 5 && view.mySticks > 0) return DYNAMITE;

    // Nobody can exploit an even mix, and it exploits nobody. Can you find a habit in view.theirHistory?
    return this.random.pick([1, 2, 4]);
  }
}
