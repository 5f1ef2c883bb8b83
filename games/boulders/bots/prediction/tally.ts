import { beats } from "@arena/bot-sdk";

/** How my chosen positions have fared against theirs. `keep` is the share of it that survives a decided game. */
export function createTally(keep: number) {
  let lead = 0;
  let decided = 0;
  let variance = 0;

  const tally = {
    /** Wins minus losses, in standard deviations of what luck alone would give. */
    significance: 0,
    /** My expected gain per point at stake, from 0 up. What luck could well explain is left out. */
    edge: 0,

    add(mine: number, theirs: number): void {
      if (mine === theirs) return;
      lead = lead * keep + (beats(mine, theirs) ? 1 : -1);
      decided = decided * keep + 1;
      variance = variance * keep * keep + 1;
      const luck = Math.sqrt(variance + 2);
      tally.significance = lead / luck;
      tally.edge = Math.max(0, lead - 1.5 * luck) / decided;
    },
  };
  return tally;
}
