import type { MoveRatings } from "../network/ratings";
import { Scene } from "../network/scene";
import { doubt, equalMargin, type Outlook, pointsPerSquare } from "./outlook";

/** What one point of the policy's rating is worth beside the forecasts, in squares of lead. */
const TRUST_IN_POLICY = 0.01;
/** How much worse a change may look against the first reply, and still be tried against the next. In squares of lead. */
const PATIENCE = 0.1;

/** Sending one botlet to another square. `liking` is how much higher the policy rates that, so it is mostly negative. */
interface Change {
  readonly botlet: number;
  readonly to: number;
  readonly liking: number;
}

/** Improves a plan, which is the next square for each of my botlets, by looking one tick ahead. */
export class Search {
  private readonly future: Scene;
  private forecastsLeft = 0;

  constructor(
    private readonly scene: Scene,
    private readonly ratings: MoveRatings,
    private readonly outlook: Outlook,
  ) {
    this.future = new Scene(scene.position);
  }

  /**
   * Tries changes to one botlet's step, those that the policy likes best first, and keeps each that makes a win likelier.
   *
   * @param replies - Guesses at the enemy's next squares. Every plan meets the same ones, so that luck cancels out.
   * @param forecasts - How often it may run the value network.
   */
  improve(first: Int16Array, replies: readonly Int16Array[], forecasts: number): Int16Array {
    if (forecasts < 2 * replies.length) return first;
    this.forecastsLeft = forecasts;
    let plan = first;
    let margins = replies.map((reply) => this.forecast(plan, reply));
    const tried = Array.from(plan, (square) => new Set([square]));
    let changes = this.listChanges(plan, tried);
    while (this.forecastsLeft >= replies.length) {
      const change = changes.pop();
      if (!change) break;
      tried[change.botlet].add(change.to);
      const changed = plan.with(change.botlet, change.to);
      const better = this.challenge(changed, change.liking, replies, margins);
      if (!better) continue;
      [plan, margins] = [changed, better];
      changes = this.listChanges(plan, tried); // what one botlet does alters what its teammates should
    }
    return plan;
  }

  /** The changes that have not been tried, with the most promising last. */
  private listChanges(plan: Int16Array, tried: readonly Set<number>[]): Change[] {
    const botlets = [...plan.keys()];
    const changes = botlets.flatMap((botlet) => {
      const steps = this.ratings.rate(botlet, plan, botlets.toSpliced(botlet, 1));
      const [planned] = steps.filter(({ to }) => to === plan[botlet]);
      return steps
        .filter(({ to }) => !tried[botlet].has(to))
        .map(({ to, rating }) => ({ botlet, to, liking: rating - planned.rating }));
    });
    return changes.sort((a, b) => a.liking - b.liking);
  }

  /** A plan's margin against each reply, if they are better than `toBeat`. It gives up early on a plan that starts badly. */
  private challenge(
    plan: Int16Array,
    liking: number,
    replies: readonly Int16Array[],
    toBeat: readonly number[],
  ): number[] | undefined {
    const ticksLeft = this.scene.position.ticks - this.scene.position.tick;
    const unsure = doubt(ticksLeft - 1);
    const margins: number[] = [];
    for (const reply of replies) {
      const seen = margins.push(this.forecast(plan, reply));
      const gain = equalMargin(margins, unsure) - equalMargin(toBeat.slice(0, seen), unsure);
      const patience = (PATIENCE * (replies.length - seen)) / replies.length;
      if (gain / pointsPerSquare(ticksLeft) + TRUST_IN_POLICY * liking <= -patience) return undefined;
    }
    return margins;
  }

  private forecast(plan: Int16Array, reply: Int16Array): number {
    this.forecastsLeft--;
    this.future.imagine(this.scene, plan, reply);
    return this.outlook.finalMargin(this.future);
  }
}
