import { beats } from "@arena/bot-sdk";
import { chanceOf, type Lean } from "./leans";

/** A position that I might play, and how it would fare against the predicted position. */
export class Reply {
  win = 0;
  draw = 0;
  /** How often it has lately beaten, and equalled, the positions above 2, which the predictor does not tell apart. */
  private winsHigh: number;
  private drawsHigh: number;

  constructor(readonly position: number) {
    this.winsHigh = beats(position, 4) ? 1 : 0;
    this.drawsHigh = position === 4 ? 1 : 0;
  }

  learn(theirPosition: number): void {
    if (theirPosition <= 2) return;
    this.winsHigh += 0.05 * ((beats(this.position, theirPosition) ? 1 : 0) - this.winsHigh);
    this.drawsHigh += 0.05 * ((this.position === theirPosition ? 1 : 0) - this.drawsHigh);
  }

  /** Sets `win` and `draw` from a prediction. */
  weigh(prediction: Lean): void {
    const { position } = this;
    const high = chanceOf(prediction, 2);
    // Of the low positions, 2 beats 1, and 3 and 4 beat 2.
    this.win = high * this.winsHigh + (position === 1 ? 0 : chanceOf(prediction, position === 2 ? 0 : 1));
    this.draw = high * this.drawsHigh + (position <= 2 ? chanceOf(prediction, position - 1) : 0);
  }
}
