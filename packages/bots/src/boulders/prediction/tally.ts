import { beats } from "@arena/bot-sdk";

/** How my chosen positions have fared against theirs. */
export class Tally {
  /** Wins minus losses, in standard deviations of what luck alone would give. */
  significance = 0;
  /** My expected gain per point at stake, from 0 up. What luck could well explain is left out. */
  edge = 0;
  private lead = 0;
  private decided = 0;
  private variance = 0;

  /** @param keep - The share of the record that survives a decided game. */
  constructor(private readonly keep: number) {}

  add(mine: number, theirs: number): void {
    if (mine === theirs) return;
    this.lead = this.lead * this.keep + (beats(mine, theirs) ? 1 : -1);
    this.decided = this.decided * this.keep + 1;
    this.variance = this.variance * this.keep * this.keep + 1;
    const luck = Math.sqrt(this.variance + 2);
    this.significance = this.lead / luck;
    this.edge = Math.max(0, this.lead - 1.5 * luck) / this.decided;
  }
}
