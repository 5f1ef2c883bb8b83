/** Higher stakes are counted with this one. */
const TOP_STAKE = 12;
/** How often even a perfect player is allowed to stray from the solution. */
const STRAY = 0.03;
/** The bound on the log odds of perfect play. Two clear departures from the solution overturn it. */
const MOST_FAITH = 5;

/** How often something happens at each stake, lately. */
class RateByStake {
  private readonly chances = new Float64Array(TOP_STAKE + 1);
  private readonly hits = new Float64Array(TOP_STAKE + 1);
  private readonly tries = new Float64Array(TOP_STAKE + 1);

  add(stake: number, hit: boolean): void {
    const { chances, hits, tries } = this;
    const at = Math.min(stake, TOP_STAKE);
    hits[at] = hits[at] * 0.98 + (hit ? 1 : 0);
    tries[at] = tries[at] * 0.98 + 1;
    // High stakes are rare, so each starts from the estimate for the stake below.
    for (let next = at; next <= TOP_STAKE; next++) {
      chances[next] = (hits[next] + 0.5 * chances[next - 1]) / (tries[next] + 0.5);
    }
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
  private games = 0;
  private sticksSpent = 0;
  private stakesBlasted = 0;

  /** @param perfectChance - How often the solution would have blasted in their place. */
  learn(stake: number, hadSticks: boolean, blasted: boolean, perfectChance: number): void {
    if (!hadSticks) {
      this.duds.add(stake, blasted);
      return;
    }
    const habit = Math.min(0.999, Math.max(0.001, this.blasts.at(stake)));
    const perfect = (1 - STRAY) * perfectChance + STRAY * habit;
    this.faith += Math.log(blasted ? perfect / habit : (1 - perfect) / (1 - habit));
    this.faith = Math.max(-MOST_FAITH, Math.min(MOST_FAITH, this.faith));
    this.blasts.add(stake, blasted);
    this.games++;
    if (blasted) {
      this.sticksSpent++;
      this.stakesBlasted += Math.min(stake, TOP_STAKE);
    }
  }

  get looksPerfect(): boolean {
    return this.faith > 0;
  }

  /** The stake that one more stick would win them. It is nothing if they will end with sticks to spare. */
  stickWorth(gamesLeft: number, theirSticks: number): number {
    if (this.sticksSpent === 0 || theirSticks === 0) return 0;
    const shareUsed = Math.min(1, ((this.sticksSpent / this.games) * gamesLeft) / theirSticks);
    return (this.stakesBlasted / this.sticksSpent) * shareUsed ** 4;
  }
}
