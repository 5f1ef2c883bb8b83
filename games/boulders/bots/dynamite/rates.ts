/** Higher stakes are counted with this one. */
const TOP_STAKE = 12;
/** The share of a stake's counts that survives each game at that stake. */
const KEEP = 0.999;
/** A complete surprise wipes out this share more, so a change of habit is soon learnt and a steady one is measured well. */
const DOUBT = 0.15;
/** High stakes are rare, so each starts from the estimate for the stake below, counted as this many games. */
const BORROWED = 0.3;

/** How often something has lately happened at each stake. */
export function createRates() {
  const chances = new Float64Array(TOP_STAKE + 1);
  const hits = new Float64Array(TOP_STAKE + 1);
  const tries = new Float64Array(TOP_STAKE + 1);

  const rates = {
    /** The chance that it ends a run of draws, if a third of the games are drawn. */
    perRun: 0,

    at: (stake: number): number => chances[Math.min(stake, TOP_STAKE)],

    add(stake: number, hit: boolean): void {
      const at = Math.min(stake, TOP_STAKE);
      const surprise = (hit ? 1 - chances[at] : chances[at]) ** 2;
      const keep = KEEP - DOUBT * surprise * surprise;
      hits[at] = hits[at] * keep + (hit ? 1 : 0);
      tries[at] = tries[at] * keep + 1;
      if (hits[at] === 0 && chances[at] === 0) return;
      let reach = 1;
      let perRun = 0;
      for (let next = 1; next <= TOP_STAKE; next++) {
        const chance = (hits[next] + BORROWED * chances[next - 1]) / (tries[next] + BORROWED);
        chances[next] = chance;
        perRun += reach * chance;
        reach *= (1 - chance) * (1 / 3);
      }
      rates.perRun = perRun;
    },
  };
  return rates;
}
