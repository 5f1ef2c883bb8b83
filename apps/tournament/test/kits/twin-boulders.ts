// One strategy in three languages. It uses every part of the view, the generator and a parameter.
import { BouldersBot, type BouldersView, beats, counterTo, DYNAMITE } from "@arena/bot-sdk";

export default class Twin extends BouldersBot {
  blastAt = this.param("blast_at", 3, 1, 10);

  play(view: BouldersView): number {
    if (view.game % 100 === 0) this.log("lead", view.myPoints - view.theirPoints, "of", view.games);
    if (view.stake >= this.blastAt && view.mySticks + 1 >= view.theirSticks) return DYNAMITE;
    if (view.game > 0 && this.random.chance(0.3)) return counterTo(this.random.pick(view.theirHistory));
    if (view.game > 0 && beats(view.myLast, view.theirLast))
      return view.myHistory[this.random.int(view.game)];
    return this.random.shuffled([1, 2, 4])[0];
  }
}
