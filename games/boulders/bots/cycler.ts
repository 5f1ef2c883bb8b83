import { BouldersBot, type BouldersView, DYNAMITE } from "@arena/bot-sdk";

const CYCLE = [1, 2, 4];

/** Plays 1, 2, 4 in turn. Its counts are perfectly even, so only a bot that looks at order can beat it. */
export default class Cycler extends BouldersBot {
  play(view: BouldersView): number {
    if (view.stake >= 3 && view.mySticks > 0) return DYNAMITE;
    return CYCLE[view.game % CYCLE.length];
  }
}
