import { BouldersBot, type BouldersView, DYNAMITE } from "@arena/bot-sdk";

/** Counts the opponent's positions, and plays whichever of 1, 2 and 4 would have done best against them. */
export default class Counter extends BouldersBot {
  private readonly candidates = [1, 2, 4].map((position) => ({ position, margin: 0 }));

  play(view: BouldersView): number {
    const last = view.theirLast ?? DYNAMITE;
    let best = this.candidates[0];
    for (const candidate of this.candidates) {
      if (last !== DYNAMITE) candidate.margin += outcome(candidate.position, last);
      if (candidate.margin > best.margin) best = candidate;
    }
    return view.stake >= 4 && view.mySticks > 0 ? DYNAMITE : best.position;
  }
}

/** 1 if my position wins, -1 if it loses and 0 for a draw. */
function outcome(mine: number, theirs: number): number {
  if (mine > theirs) return mine <= 2 * theirs ? 1 : -1;
  return mine === theirs ? 0 : -outcome(theirs, mine);
}
