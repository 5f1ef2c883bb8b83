import { type Bot, Paint, type Point, type Random, type ToonSplatView } from "@arena/bot-sdk";
import { Network, type Step } from "./network";
import { MOVES, STAY } from "./shape";

/** All but the temperature are added to the network's ratings. */
function declareWeights(bot: Bot) {
  return {
    /** How freely moves are mixed: 0 always takes the best, and 1 is as in training. */
    temperature: bot.param("temperature", 0.3, 0, 1.5),
    /** For taking a square in the enemy's colour. */
    stealing: bot.param("stealing", 0, -4, 4),
    /** For taking an unpainted square. */
    claiming: bot.param("claiming", 0, -4, 4),
    /** For stepping where an enemy stands. */
    following: bot.param("following", 0, -4, 4),
    /** For standing still. */
    waiting: bot.param("waiting", 0, -4, 4),
  };
}

/** Turns the network's ratings into a step for each botlet. */
export class Policy {
  private readonly weights: ReturnType<typeof declareWeights>;
  private readonly random: Random;
  private network?: Network;

  /** Declares the policy's weights as parameters of `bot`. */
  constructor(bot: Bot) {
    this.weights = declareWeights(bot);
    this.random = bot.random;
  }

  /** The next square for each botlet. They choose in a random order, each knowing the choices before its own. */
  chooseSteps(view: ToonSplatView): Point[] {
    this.network ??= new Network(view.size);
    this.network.look(view);
    const steps = [...view.mine];
    const chosen: Step[] = [];
    for (const botlet of this.random.shuffled(steps.keys())) {
      const from = view.mine[botlet];
      steps[botlet] = this.draw(view, from, this.network.rateMoves(from, chosen));
      chosen.push({ from, to: steps[botlet] });
    }
    return steps;
  }

  /** Taking the best rating after adding Gumbel noise draws each move in proportion to exp(rating / temperature). */
  private draw(view: ToonSplatView, from: Point, ratings: readonly number[]): Point {
    let best = { to: from, rating: -Infinity };
    MOVES.forEach(({ x, y }, move) => {
      const to = { x: from.x + x, y: from.y + y };
      if (to.x < 0 || to.x >= view.size || to.y < 0 || to.y >= view.size) return;
      const noise = -Math.log(-Math.log(this.random.next()));
      const rating = ratings[move] + this.bonus(view, move, to) + this.weights.temperature * noise;
      if (rating > best.rating) best = { to, rating };
    });
    return best.to;
  }

  private bonus(view: ToonSplatView, move: number, to: Point): number {
    const { stealing, claiming, following, waiting } = this.weights;
    if (move === STAY) return waiting;
    if (view.theirs.some(({ x, y }) => x === to.x && y === to.y)) return following;
    const paint = view.paintAt(to.x, to.y);
    if (paint === Paint.Mine) return 0;
    return paint === Paint.Theirs ? stealing : claiming;
  }
}
