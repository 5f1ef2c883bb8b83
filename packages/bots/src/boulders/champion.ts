import { BouldersBot, type BouldersView, DYNAMITE } from "@arena/bot-sdk";
import { shouldDeclineDuel } from "./dynamite/duel";
import { Habits } from "./dynamite/habits";
import { Planner } from "./dynamite/planner";
import { Solution } from "./dynamite/solution";
import { toThrow } from "./prediction/leans";
import { Predictor } from "./prediction/predictor";
import { Reply } from "./prediction/replies";
import { Tally } from "./prediction/tally";

const EVEN_MIX = [1, 2, 4];
/** A larger edge would make a draw look as good as a win, and draws alone win nothing. */
const MOST_EDGE = 0.8;

/**
 * The equilibrium, plus prediction. It plays the best reply to the position that it expects, and the solution's
 * dynamite until the opponent shows a habit. When its predictions are turned against it, it mixes evenly.
 */
export default class Champion extends BouldersBot {
  /** Replies within this share of the stake of each other are chosen at random, to be harder to read. */
  private readonly noise = this.param("noise", 0.04, 0, 0.5);
  /** How many standard deviations behind its predictions may fall before it stops following them. */
  private readonly patience = this.param("patience", 2, 0.5, 5);

  private readonly predictor = new Predictor();
  // No higher position is ever needed: 1 beats everything that it would beat.
  private readonly replies = [1, 2, 4, 3].map((position) => new Reply(position));
  /** How the best reply has fared lately, played or not, and over the whole match, when played. */
  private readonly record = new Tally(0.995);
  private readonly followed = new Tally(1);
  private readonly solution = new Solution();
  private readonly habits = new Habits();
  private readonly planner = new Planner(this.habits);

  /** The last game: the best reply, whether I mixed evenly instead, and the state that they chose in. */
  private advised = 1;
  private mixed = false;
  private stake = 1;
  private theyHadSticks = false;

  play(view: BouldersView): number {
    if (view.game > 0) this.learn(view.myLast, view.theirLast);
    const { stake } = view;
    this.stake = stake;
    this.theyHadSticks = view.theirSticks > 0;
    this.solution.set(view.games - view.game, view.mySticks, view.theirSticks, stake);

    const edge = Math.min(MOST_EDGE, this.record.edge);
    // The solution assumes that positions win nothing, so a clear edge is a reason to leave it too.
    const exploiting = !this.habits.looksPerfect || view.theirSticks === 0 || this.record.significance > 4;
    if (exploiting) this.planner.set(view, edge);
    const value = this.advise(edge, exploiting ? this.planner.carry : 0);
    this.mixed = this.isOutguessed();

    const blast = exploiting
      ? this.planner.shouldBlast(this.mixed ? this.planner.carry / 3 : value)
      : this.random.chance(this.solution.mine) && !shouldDeclineDuel(view);
    if (blast) return DYNAMITE;
    return this.mixed ? this.random.pick(EVEN_MIX) : this.advised;
  }

  private isOutguessed(): boolean {
    const { patience, record, followed } = this;
    // An opponent that reads my mind wins only while I follow my predictions, so it takes more to be trusted again.
    return record.significance < (followed.significance < -patience - 1 ? patience : -patience);
  }

  /** Sets `advised`, and returns its value in points beyond what my edge makes of an average game. */
  private advise(edge: number, carry: number): number {
    const { stake } = this;
    const prediction = this.predictor.guess(stake);
    let bestScore = -Infinity;
    let bestValue = 0;
    for (const reply of this.replies) {
      reply.weigh(prediction);
      const lose = 1 - reply.win - reply.draw;
      const value = stake * (reply.win * (1 - edge) - lose * (1 + edge)) + reply.draw * carry;
      // 3 loses to the even mix. It is for dodging a draw or beating odd positions, so it wins no ties.
      const score = value + stake * (reply.position === 3 ? -0.01 : this.noise * this.random.next());
      if (score <= bestScore) continue;
      bestScore = score;
      bestValue = value;
      this.advised = reply.position;
    }
    return bestValue;
  }

  private learn(myMove: number, theirMove: number): void {
    this.habits.learn(
      this.stake,
      this.theyHadSticks,
      theirMove === DYNAMITE,
      myMove === DYNAMITE,
      this.solution.theirs,
    );
    const myThrow = toThrow(myMove === DYNAMITE ? this.advised : myMove);
    if (theirMove === DYNAMITE) {
      this.predictor.skip(myThrow);
      return;
    }
    this.predictor.learn(myThrow, toThrow(theirMove), theirMove);
    for (const reply of this.replies) reply.learn(theirMove);
    // A 3 that dodges a draw loses on purpose, which says nothing about the prediction.
    if (this.advised === 3) return;
    this.record.add(this.advised, theirMove);
    if (myMove === this.advised && !this.mixed) this.followed.add(myMove, theirMove);
  }
}
