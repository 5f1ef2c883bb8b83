import { type Bot, Paint, type Random } from "@arena/bot-sdk";
import type { MoveRatings, RatedStep } from "./ratings";
import type { Scene } from "./scene";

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

/** Turns the network's ratings into a step for each of my botlets, as the bot's parameters ask. */
export class Policy {
  private readonly weights: ReturnType<typeof declareWeights>;
  private readonly random: Random;

  /** Declares the policy's weights as parameters of `bot`. */
  constructor(bot: Bot) {
    this.weights = declareWeights(bot);
    this.random = bot.random;
  }

  /** The next square for each botlet. */
  chooseSteps(ratings: MoveRatings): Int16Array {
    return drawSteps(ratings, this.weights.temperature, this.random);
  }

  /** What the parameters add to the rating of my step from one square to another. */
  bonus({ position }: Scene, from: number, to: number): number {
    const { stealing, claiming, following, waiting } = this.weights;
    if (to === from) return waiting;
    if (position.theirs.includes(to)) return following;
    if (position.board[to] === Paint.Mine) return 0;
    return position.board[to] === Paint.Theirs ? stealing : claiming;
  }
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
