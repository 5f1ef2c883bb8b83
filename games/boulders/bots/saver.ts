import { BouldersBot, type BouldersView, DYNAMITE } from "@arena/bot-sdk";

const POSITIONS = [1, 2, 4];

/** Mixes 1, 2 and 4 evenly, and saves its dynamite until draws have raised the stake. */
export default class Saver extends BouldersBot {
  private readonly worthAStick = this.param("stake", 5, 1, 10);

  play(view: BouldersView): number {
    return view.stake >= this.worthAStick && view.mySticks > 0 ? DYNAMITE : this.random.pick(POSITIONS);
  }
}
