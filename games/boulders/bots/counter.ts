import { BouldersBot, type BouldersView, beats, DYNAMITE } from "@arena/bot-sdk";

/** Plays whichever of 1, 2 and 4 would have done best against all the opponent's positions so far. */
export default class Counter extends BouldersBot {
  private readonly candidates = [1, 2, 4].map((position) => ({ position, margin: 0 }));

  play({ theirLast, stake, mySticks }: BouldersView): number {
    let best = this.candidates[0];
    for (const candidate of this.candidates) {
      if (theirLast > DYNAMITE && theirLast !== candidate.position) {
        candidate.margin += beats(candidate.position, theirLast) ? 1 : -1;
      }
      if (candidate.margin > best.margin) best = candidate;
    }
    return stake >= 4 && mySticks > 0 ? DYNAMITE : best.position;
  }
}
