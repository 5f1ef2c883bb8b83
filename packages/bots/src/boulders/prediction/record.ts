import { beats } from "@arena/bot-sdk";

/** How my chosen positions have lately fared against theirs. */
export class Record {
  private wins = 0;
  private losses = 0;

  /** @param keep - The share of the record that survives a game. */
  constructor(private readonly keep: number) {}

  add(mine: number, theirs: number): void {
    this.wins = this.wins * this.keep + (beats(mine, theirs) ? 1 : 0);
    this.losses = this.losses * this.keep + (beats(theirs, mine) ? 1 : 0);
  }

  /** Wins minus losses, in standard deviations of what luck alone would give. */
  get significance(): number {
    return (this.wins - this.losses) / Math.sqrt((this.wins + this.losses) / 2 + 2);
  }

  /** My expected gain per point at stake, from 0 up. What luck could explain is left out. */
  get edge(): number {
    const games = this.wins + this.losses;
    return Math.max(0, this.wins - this.losses - Math.sqrt(games)) / (games + 1);
  }
}
