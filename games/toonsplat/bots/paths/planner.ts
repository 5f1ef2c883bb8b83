import {
  type Bot,
  neighbours,
  Paint,
  type Point,
  type ToonSplatView,
  toPoint,
  toSquare,
} from "@arena/bot-sdk";
import { fade } from "./fade";

/** Steps in a path. All are tried, so each extra step quadruples the work. */
const DEPTH = 4;

function declareWeights(bot: Bot) {
  return {
    /** What a step is worth, compared with the one before. */
    discount: bot.param("discount", 0.7, 0.3, 1),
    /** What an unpainted square is worth, when the enemy's is worth 2. */
    unpainted: bot.param("unpainted", 1, 0.3, 2.5),
    /** The share of a square's worth that is lost beside an enemy, who may paint over it. */
    danger: bot.param("danger", 0.2, -1, 1),
    /** The worth of stepping where an enemy stands now, which it is about to leave in its colour. */
    tailing: bot.param("tailing", 0, -2, 3),
    /** The cost of ending a path among teammates. */
    crowding: bot.param("crowding", 0.2, 0, 2),
    /** The cost of ending a path where a teammate's ends. It breaks up a stack of botlets. */
    spacing: bot.param("spacing", 2, 0, 8),
    /** The worth of ending a path among enemies. */
    chasing: bot.param("chasing", 0, -1, 2),
    /** The worth of ending a path near paint that is still to be taken. */
    roaming: bot.param("roaming", 6, 0, 30),
    /** The share of its worth that a square keeps once it is on a teammate's path. */
    leftover: bot.param("leftover", 0.2, 0, 1),
  };
}

/** Plans one botlet after another. Its work grows only in step with the squares and the botlets. */
export class PathPlanner {
  private readonly weights: ReturnType<typeof declareWeights>;
  private exits: number[][] = [];
  /** What painting each square gains. */
  private worth = new Float64Array();
  /** What ending a path on each square promises. */
  private prospect = new Float64Array();

  /** Declares the planner's weights as parameters of `bot`. */
  constructor(private readonly bot: Bot) {
    this.weights = declareWeights(bot);
  }

  /** The next square for each botlet. */
  chooseSteps(view: ToonSplatView): Point[] {
    const { size } = view;
    if (this.exits.length === 0) {
      this.exits = Array.from(view.board, (_, square) =>
        neighbours(toPoint(square, size), size).map((next) => toSquare(next, size)),
      );
    }
    this.survey(view);
    return view.mine.map((botlet) => toPoint(this.claimPath(toSquare(botlet, size)), size));
  }

  private survey(view: ToonSplatView): void {
    const { size, board } = view;
    const { unpainted, danger, tailing, crowding, chasing, roaming } = this.weights;
    const count = (team: readonly Point[]) => {
      const counts = new Float64Array(board.length);
      for (const botlet of team) counts[toSquare(botlet, size)]++;
      return counts;
    };
    const enemies = count(view.theirs);
    const threat = fade(enemies.slice(), size, 0.7, "max");
    const enemyDensity = fade(enemies.slice(), size, 0.7, "sum");
    const ownDensity = fade(count(view.mine), size, 0.7, "sum");
    this.worth = enemies.map((here, square) => {
      if (board[square] === Paint.Mine) return 0;
      const gain = board[square] === Paint.Theirs ? 2 : unpainted;
      const luck = 0.02 * this.bot.random.next();
      return Math.max(0.05, gain * (1 - danger * Math.min(1, threat[square])) + (here ? tailing : 0)) + luck;
    });
    // The pull of far paint leads a botlet out when all around it is painted already.
    const pull = fade(this.worth.slice(), size, 0.95, "max");
    this.prospect = pull.map(
      (paint, square) => roaming * paint + chasing * enemyDensity[square] - crowding * ownDensity[square],
    );
  }

  /** Follows the best path from a square, makes it less attractive to teammates, and returns its first step. */
  private claimPath(start: number): number {
    const path: number[] = [];
    for (let square = start; path.length < DEPTH; path.push(square)) {
      const exits = this.exits[square];
      const values = exits.map((next) => this.bestValue(next, DEPTH - path.length));
      square = exits[values.indexOf(Math.max(...values))];
      this.worth[square] *= path.length === 0 ? 0 : this.weights.leftover;
    }
    this.prospect[path[DEPTH - 1]] -= this.weights.spacing;
    return path[0];
  }

  /** The value of the best path of this many steps whose first step is onto `square`. */
  private bestValue(square: number, steps: number): number {
    const gain = this.worth[square];
    if (steps === 1) return gain + this.weights.discount * this.prospect[square];
    this.worth[square] = 0; // a path that comes back here gains nothing more
    let rest = -Infinity;
    for (const next of this.exits[square]) rest = Math.max(rest, this.bestValue(next, steps - 1));
    this.worth[square] = gain;
    return gain + this.weights.discount * rest;
  }
}
