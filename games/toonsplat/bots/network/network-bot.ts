import { type Bot, Paint, type Random, ToonSplatBot, type ToonSplatView, toPoint } from "@arena/bot-sdk";
import { PathPlanner } from "../paths/planner";
import { MoveRatings, type RatedStep } from "./ratings";
import { Scene } from "./scene";
import { LARGEST_SIZE, type PolicyWeights } from "./weights";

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

/** Draws the next square for each botlet of a team. They choose in a random order, each knowing the choices before its own. */
export function drawSteps(ratings: MoveRatings, temperature: number, random: Random): Int16Array {
  const steps = ratings.squares.slice();
  const decided: number[] = [];
  for (const botlet of random.shuffled(steps.keys())) {
    steps[botlet] = draw(ratings.rate(botlet, steps, decided), temperature, random);
    decided.push(botlet);
  }
  return steps;
}

/** Taking the best rating after adding Gumbel noise draws each step in proportion to exp(rating / temperature). */
function draw(steps: readonly RatedStep[], temperature: number, random: Random): number {
  let best = { to: steps[steps.length - 1].to, rating: -Infinity };
  for (const step of steps) {
    const rating = step.rating - temperature * Math.log(-Math.log(random.next()));
    if (rating > best.rating) best = { to: step.to, rating };
  }
  return best.to;
}

/** Gives the next square for each of my botlets. It is called once on every tick. */
export type StepChooser = () => Int16Array;

/** What `veteran` and `champion` share: their parameters, and a planner for boards too large for a network. */
export abstract class NetworkBot extends ToonSplatBot {
  private readonly weights = declareWeights(this);
  private readonly planner = new PathPlanner(this);
  private network?: { scene: Scene; chooseSteps: StepChooser };

  /** Gets ready to play. `scene` will follow the match. */
  protected abstract prepare(scene: Scene): StepChooser;

  override init(view: ToonSplatView): void {
    if (view.size > LARGEST_SIZE) return;
    const scene = new Scene(view);
    this.network = { scene, chooseSteps: this.prepare(scene) };
  }

  override tick(view: ToonSplatView): void {
    const { network } = this;
    network?.scene.observe(view);
    const steps = network
      ? Array.from(network.chooseSteps(), (square) => toPoint(square, view.size))
      : this.planner.chooseSteps(view);
    steps.forEach(({ x, y }, botlet) => {
      this.move(botlet, x, y);
    });
  }

  /** How a policy network rates my steps, with what the parameters add. */
  protected myRatings(network: PolicyWeights, scene: Scene): MoveRatings {
    const { stealing, claiming, following, waiting } = this.weights;
    const { position } = scene;
    return new MoveRatings(network, scene, 0, (from, to) => {
      if (to === from) return waiting;
      if (position.theirs.includes(to)) return following;
      if (position.board[to] === Paint.Mine) return 0;
      return position.board[to] === Paint.Theirs ? stealing : claiming;
    });
  }

  /** The next square for each of my botlets, at the parameters' temperature. */
  protected drawMySteps(ratings: MoveRatings): Int16Array {
    return drawSteps(ratings, this.weights.temperature, this.random);
  }
}
