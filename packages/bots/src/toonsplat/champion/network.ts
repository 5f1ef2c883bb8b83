import { distance, Paint, type Point, type ToonSplatView } from "@arena/bot-sdk";
import { TeamFeatures } from "./features";
import { CHANNELS, HIDDEN, MOVES, REACH } from "./shape";
import { loadWeights } from "./weights";

/** A move that a teammate has already chosen on this tick. */
export interface Step {
  readonly from: Point;
  readonly to: Point;
}

const SPAN = 2 * REACH + 1;

/** A residual convolutional network over the board, and on top of it a layer that rates one botlet's moves. */
export class Network {
  private readonly weights = loadWeights();
  private readonly teams = [new TeamFeatures(Paint.Mine), new TeamFeatures(Paint.Theirs)];
  private readonly hidden = new Float64Array(HIDDEN);
  private readonly channels: Float64Array;
  private readonly changes: Float64Array;

  constructor(private readonly size: number) {
    this.channels = new Float64Array(size * size * CHANNELS);
    this.changes = new Float64Array(size * size * CHANNELS);
  }

  /** Takes in the position. Call it once on every tick, before `rateMoves`. */
  look(view: ToonSplatView): void {
    const { size, channels, changes } = this;
    for (const team of this.teams) team.describe(view, channels);
    for (const layer of this.weights.board) {
      for (let y = 0; y < size; y++) {
        for (let x = 0; x < size; x++) layer.apply(channels, size, x, y, changes, (y * size + x) * CHANNELS);
      }
      for (let i = 0; i < channels.length; i++) channels[i] = positivePart(channels[i] + changes[i]);
    }
  }

  /** How much the network likes each of {@link MOVES} for a botlet: log odds, with off-board moves left in. */
  rateMoves(botlet: Point, chosen: readonly Step[]): number[] {
    const { hidden, weights } = this;
    weights.botlet.apply(this.channels, this.size, botlet.x, botlet.y, hidden, 0);
    for (const { from, to } of chosen) {
      this.notice(botlet, from, weights.leaving);
      this.notice(botlet, to, weights.entering);
    }
    return MOVES.map((_, move) => {
      let rating = 0;
      for (let unit = 0; unit < HIDDEN; unit++) {
        rating += positivePart(hidden[unit]) * weights.ratings[move * HIDDEN + unit];
      }
      return rating;
    });
  }

  private notice(botlet: Point, teammate: Point, table: Float64Array): void {
    if (distance(botlet, teammate) > REACH) return;
    const row = (teammate.y - botlet.y + REACH) * SPAN + teammate.x - botlet.x + REACH;
    for (let unit = 0; unit < HIDDEN; unit++) this.hidden[unit] += table[row * HIDDEN + unit];
  }
}

/** `Math.max(0, value)`, without a branch for the processor to guess. */
function positivePart(value: number): number {
  return (value + Math.abs(value)) / 2;
}
