import { BouldersBot, type BouldersView, DYNAMITE } from "@arena/bot-sdk";
import { createBudget } from "./dynamite/budget";
import { createHabits } from "./dynamite/habits";
import { createPlanner } from "./dynamite/planner";
import { createSolution, type SolvedGame, shouldDeclineDuel } from "./dynamite/solution";
import { createPredictor } from "./prediction/predictor";
import { createReplies, createTally } from "./prediction/replies";

const EVEN_MIX = [1, 2, 4];
/** A larger edge would make a draw look as good as a win, and draws alone win nothing. */
const MOST_EDGE = 0.8;
/** Luck does not put my positions this many standard deviations ahead. */
const CLEAR_EDGE = 4;

/**
 * The equilibrium, plus prediction. It plays the best reply to the position that it expects, and mixes evenly
 * when its predictions are turned against it. With dynamite, it leaves the solution as far as its winnings pay for.
 *
 * Its parts are plain objects, not classes. A bot's classes are made afresh for every match, which stops the
 * JavaScript engine from speeding up their fields and methods.
 */
export default class Champion extends BouldersBot {
  /** How many standard deviations behind its predictions may fall before it stops following them. */
  private readonly patience = this.param("patience", 2, 0.5, 5);

  private readonly predictor = createPredictor();
  private readonly replies = createReplies(this.random, this.param("noise", 0.04, 0, 0.5));
  /** How the best reply has fared lately, played or not, and over the whole match, when played. */
  private readonly record = createTally(0.995);
  private readonly followed = createTally(1);
  private readonly solve = createSolution();
  private readonly habits = createHabits();
  private readonly budget = createBudget();
  private readonly planner = createPlanner(this.habits);
  /** What is needed to learn from the last game, once its moves are known. */
  private readonly last = { stake: 1, theyHadSticks: false, perfectChance: 0, reply: 1, outguessed: false };

  play(view: BouldersView): number {
    if (view.game > 0) this.learn(view.myLast, view.theirLast);
    const { stake, mySticks, theirSticks } = view;
    const { record, followed, planner, last } = this;
    const perfect = this.solve(view.games - view.game, mySticks, theirSticks, stake);

    const edge = Math.min(MOST_EDGE, record.edge);
    // A plan for the whole match is a risk, unless they have no stick to punish it with, or my positions pay for it.
    const planning = theirSticks === 0 || Math.max(record.significance, followed.significance) > CLEAR_EDGE;
    const carry = planning ? planner.plan(view, edge) : 0;
    const reply = this.replies.choose(this.predictor.guess(stake), stake, edge, carry);
    const outguessed = this.isOutguessed();

    last.stake = stake;
    last.theyHadSticks = theirSticks > 0;
    last.perfectChance = perfect.theirs;
    last.reply = reply.position;
    last.outguessed = outguessed;

    const blast = planning
      ? planner.shouldBlast(outguessed ? carry / 3 : reply.value)
      : this.shouldBlastSafely(view, perfect);
    if (blast) return DYNAMITE;
    return outguessed ? this.random.pick(EVEN_MIX) : reply.position;
  }

  private shouldBlastSafely(view: BouldersView, perfect: SolvedGame): boolean {
    const { habits } = this;
    if (view.mySticks === 0) return false;
    if (perfect.mine > 0 && habits.looksPerfect() && shouldDeclineDuel(view)) return false;
    return this.random.chance(this.budget.choose(perfect, habits.chanceNow(view.stake)));
  }

  private isOutguessed(): boolean {
    const { patience, record, followed } = this;
    // An opponent that reads my mind wins only while I follow my predictions, so it takes more to be trusted again.
    return record.significance < (followed.significance < -patience - 1 ? patience : -patience);
  }

  private learn(myMove: number, theirMove: number): void {
    const { stake, theyHadSticks, perfectChance, reply, outguessed } = this.last;
    this.habits.learn(stake, theyHadSticks, theirMove === DYNAMITE, myMove === DYNAMITE, perfectChance);
    this.budget.settle(theirMove === DYNAMITE);
    const myPosition = myMove === DYNAMITE ? reply : myMove;
    if (theirMove === DYNAMITE) {
      this.predictor.skip(myPosition);
      return;
    }
    this.predictor.learn(myPosition, theirMove);
    this.replies.learn(theirMove);
    // A 3 that dodges a draw loses on purpose, which says nothing about the prediction.
    if (reply === 3) return;
    this.record.add(reply, theirMove);
    if (myMove === reply && !outguessed) this.followed.add(reply, theirMove);
  }
}
