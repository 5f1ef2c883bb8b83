import { Position, ToonSplatBot, type ToonSplatView, toPoint } from "@arena/bot-sdk";

/** Ticks played out to judge a plan. */
const DEPTH = 5;
/** Changes tried on each tick. A count, unlike a time limit, lets a seed reproduce the match. */
const TRIES = 120;

/**
 * A small search. A plan is a target for each botlet. The bot changes one target at a time, plays the plan out on
 * the forward model, and keeps the change if it scores more. It assumes that the enemy stands still: a better
 * guess is the first thing to add.
 */
export default class Lookahead extends ToonSplatBot {
  private readonly plan: number[] = [];

  override tick(view: ToonSplatView): void {
    const now = new Position(view).load(view);
    const future = now.clone();
    const { plan } = this;
    if (view.tick === 0) plan.push(...now.mine);

    const judge = () => {
      future.copyFrom(now);
      for (let step = 0; step < DEPTH; step++) future.step(plan, now.theirs);
      return future.myScore - future.theirScore;
    };

    let best = judge();
    for (let attempt = 0; attempt < TRIES; attempt++) {
      const botlet = attempt % view.botlets;
      const before = plan[botlet];
      plan[botlet] = this.random.int(view.size * view.size);
      const margin = judge();
      if (margin >= best) best = margin;
      else plan[botlet] = before;
    }

    plan.forEach((square, botlet) => {
      const { x, y } = toPoint(square, view.size);
      this.cancelAllOperations(botlet);
      this.move(botlet, x, y); // across first, as in the forward model
    });
  }
}
