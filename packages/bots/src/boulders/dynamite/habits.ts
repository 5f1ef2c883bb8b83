/** Higher stakes are counted with this one. */
const TOP_STAKE = 12;
/** How often even a perfect player is allowed to stray from the solution. */
const STRAY = 0.03;
/** The bound on the log odds of perfect play. Two clear departures from the solution overturn it. */
const MOST_FAITH = 5;

/** How often something happens at each stake, lately. */
class RateByStake {
  /** The chance that it ends a run of draws, if a third of the games are drawn, and the mean stake when it does. */
  perRun = 0;
  meanStake = 0;
  private readonly chances = new Float64Array(TOP_STAKE + 1);
  private readonly hits = new Float64Array(TOP_STAKE + 1);
  private readonly tries = new Float64Array(TOP_STAKE + 1);

  add(stake: number, hit: boolean): void {
    const { chances, hits, tries } = this;
    const at = Math.min(stake, TOP_STAKE);
    hits[at] = hits[at] * 0.99 + (hit ? 1 : 0);
    tries[at] = tries[at] * 0.99 + 1;
    if (hits[at] === 0 && chances[at] === 0) return;
    let reach = 1;
    let perRun = 0;
    let stakes = 0;
    for (let next = 1; next <= TOP_STAKE; next++) {
      // High stakes are rare, so each starts from the estimate for the stake below.
      const chance = (hits[next] + 0.3 * chances[next - 1]) / (tries[next] + 0.3);
      chances[next] = chance;
      perRun += reach * chance;
      stakes += reach * chance * next;
      reach *= (1 - chance) * (1 / 3);
    }
    this.perRun = perRun;
    this.meanStake = perRun > 0 ? stakes / perRun : 0;
  }

  at(stake: number): number {
    return this.chances[Math.min(stake, TOP_STAKE)];
  }
}

/** What the opponent does with dynamite, and whether that is simply perfect play. */
export class Habits {
  /** Their blasts, while they have sticks. */
  readonly blasts = new RateByStake();
  /** Their duds, once they have none. */
  readonly duds = new RateByStake();
  /** The log odds that they follow the solution and not a habit. */
  private faith = MOST_FAITH / 2;
  /** Games straight after both blasted, and how often they blasted again. They start with the worst case. */
  private rematches = 2;
  private rematchBlasts = 2;
  private clashed = false;

  /** @param perfectChance - How often the solution would have blasted in their place. */
  learn(stake: number, hadSticks: boolean, blasted: boolean, iBlasted: boolean, perfectChance: number): void {
    const rematch = this.clashed;
    this.clashed = blasted && iBlasted;
    if (!hadSticks) {
      this.duds.add(stake, blasted);
      return;
    }
    const habit = Math.min(0.999, Math.max(0.001, rematch ? this.persistence : this.blasts.at(stake)));
    const perfect = (1 - STRAY) * perfectChance + STRAY * habit;
    this.faith += Math.log(blasted ? perfect / habit : (1 - perfect) / (1 - habit));
    this.faith = Math.max(-MOST_FAITH, Math.min(MOST_FAITH, this.faith));
    if (rematch) {
      this.rematches++;
      if (blasted) this.rematchBlasts++;
      return;
    }
    this.blasts.add(stake, blasted);
  }

  /** Their chance of blasting straight after both blasted. */
  get persistence(): number {
    return this.rematchBlasts / this.rematches;
  }

  /** Their chance of blasting in the game about to start, if they have a stick. */
  chanceNow(stake: number): number {
    return this.clashed ? this.persistence : this.blasts.at(stake);
  }

  get looksPerfect(): boolean {
    return this.faith > 0;
  }

  /** The stake that one more stick would win them. It is nothing if they will end with sticks to spare. */
  stickWorth(gamesLeft: number, mySticks: number, theirSticks: number): number {
    const { perRun, meanStake } = this.blasts;
    // Two games in three start a run at stake 1. Each stick of mine, spent just ahead of one of theirs, saves a third.
    const wanted = Math.max(0, perRun * gamesLeft * (2 / 3) - mySticks / 3);
    const shareUsed = wanted < theirSticks ? wanted / theirSticks : 1;
    return meanStake * shareUsed * shareUsed * shareUsed * shareUsed;
  }
}
