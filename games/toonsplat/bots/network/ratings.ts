import { type Point, toPoint } from "@arena/bot-sdk";
import { Layer, positivePart } from "./layer";
import type { Scene, Side } from "./scene";
import { CHANNELS, HIDDEN, MOVES, type PolicyWeights, REACH } from "./weights";

/** A square that a botlet can stand on next, and how much the network likes that: log odds. */
export interface RatedStep {
  readonly to: number;
  readonly rating: number;
}

/** What to add to the rating of a step from one square to another. */
export type Bonus = (from: number, to: number) => number;

const SPAN = 2 * REACH + 1;

/** The top of the policy network: one layer that rates a botlet's moves, given what its teammates have chosen. */
export class MoveRatings {
  /** Where the team's botlets stand. */
  readonly squares: Int16Array;
  private readonly size: number;
  private readonly layer: Layer;
  /** Each botlet's layer, before it hears of any teammate's choice. */
  private readonly alone: Float64Array[];
  private readonly hidden = new Float64Array(HIDDEN);

  constructor(
    private readonly weights: PolicyWeights,
    scene: Scene,
    private readonly side: Side,
    private readonly bonus: Bonus = () => 0,
  ) {
    this.squares = scene.teams[side];
    this.size = scene.position.size;
    this.layer = new Layer(weights.botlet);
    this.alone = Array.from(this.squares, () => new Float64Array(HIDDEN));
  }

  /** Takes in what the layers over the board have made of the scene. Call it on every tick, before `rate`. */
  look(channels: Float64Array): void {
    // The layer expects its own team's channels first.
    const seen = this.side === 0 ? channels : channels.map((_, index) => channels[index ^ (CHANNELS / 2)]);
    this.squares.forEach((square, botlet) => {
      const { x, y } = toPoint(square, this.size);
      this.layer.apply(seen, this.size, x, y, this.alone[botlet], 0);
    });
  }

  /** Rates a botlet's steps, with staying last, when each teammate in `decided` takes its square in `steps`. */
  rate(botlet: number, steps: Int16Array, decided: readonly number[]): RatedStep[] {
    const { size, hidden, weights, squares } = this;
    const here = toPoint(squares[botlet], size);
    hidden.set(this.alone[botlet]);
    for (const teammate of decided) {
      this.notice(here, squares[teammate], weights.leaving);
      this.notice(here, steps[teammate], weights.entering);
    }
    const rated: RatedStep[] = [];
    for (let move = 0; move < MOVES.length; move++) {
      const x = here.x + MOVES[move].x;
      const y = here.y + MOVES[move].y;
      if (x < 0 || x >= size || y < 0 || y >= size) continue;
      let rating = 0;
      for (let unit = 0; unit < HIDDEN; unit++) {
        rating += positivePart(hidden[unit]) * weights.ratings[move * HIDDEN + unit];
      }
      const to = y * size + x;
      rated.push({ to, rating: rating + this.bonus(squares[botlet], to) });
    }
    return rated;
  }

  private notice(botlet: Point, square: number, table: Float64Array): void {
    const { hidden, size } = this;
    const across = (square % size) - botlet.x;
    const down = Math.floor(square / size) - botlet.y;
    if (Math.abs(across) + Math.abs(down) > REACH) return;
    const first = ((down + REACH) * SPAN + across + REACH) * HIDDEN;
    for (let unit = 0; unit < HIDDEN; unit++) hidden[unit] += table[first + unit];
  }
}
