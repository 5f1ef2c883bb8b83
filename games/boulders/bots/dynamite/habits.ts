/** Higher stakes are counted with this one. */
const TOP_STAKE = 12;
/** The share of a stake's counts that survives each game at that stake. */
const KEEP = 0.999;
/** A complete surprise wipes out this share more, so a change of habit is soon learnt and a steady one is measured well. */
const DOUBT = 0.15;
/** High stakes are rare, so each starts from the estimate for the stake below, counted as this many games. */
const BORROWED = 0.3;

/** How often something has lately happened at each stake. */
function createRates() {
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

/** How often even a perfect player is allowed to stray from the solution. */
const STRAY = 0.03;
/** The bound on the odds of perfect play. Two clear departures from the solution overturn it. */
const MOST_FAITH = 150;

export type Habits = ReturnType<typeof createHabits>;

/** What the opponent does with dynamite, and whether that is simply perfect play. */
export function createHabits() {
  const blasts = createRates();
  const duds = createRates();
  /** The odds that they follow the solution and not a habit. */
  let faith = 12;
  /** Games straight after both blasted, and how often they blasted again. They start with the worst case. */
  let rematches = 2;
  let rematchBlasts = 2;
  let clashed = false;

  /** Their chance of blasting straight after both blasted. */
  const persistence = () => rematchBlasts / rematches;
  /** Their chance of blasting in the game about to start, if they have a stick. */
  const chanceNow = (stake: number) => (clashed ? persistence() : blasts.at(stake));

  function learnArmed(stake: number, blasted: boolean, perfectChance: number): void {
    const habit = Math.min(0.999, Math.max(0.001, chanceNow(stake)));
    const perfect = (1 - STRAY) * perfectChance + STRAY * habit;
    faith *= blasted ? perfect / habit : (1 - perfect) / (1 - habit);
    faith = Math.max(1 / MOST_FAITH, Math.min(MOST_FAITH, faith));
    if (clashed) {
      rematches++;
      if (blasted) rematchBlasts++;
    } else blasts.add(stake, blasted);
  }

  return {
    /** Their blasts, while they have sticks. */
    blasts,
    /** Their duds, once they have none. */
    duds,
    persistence,
    chanceNow,
    looksPerfect: () => faith > 1,

    /** @param perfectChance - How often the solution would have blasted in their place. */
    learn(
      stake: number,
      hadSticks: boolean,
      blasted: boolean,
      iBlasted: boolean,
      perfectChance: number,
    ): void {
      if (hadSticks) learnArmed(stake, blasted, perfectChance);
      else duds.add(stake, blasted);
      clashed = blasted && iBlasted;
    },
  };
}
