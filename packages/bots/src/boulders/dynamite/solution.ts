import { Prices } from "./prices";

/** The equilibrium of one game: how often each player blasts. One object is reused for a whole match. */
export class Solution {
  /** My chance of blasting. */
  mine = 0;
  /** The opponent's, if they play perfectly too. */
  theirs = 0;
  private readonly prices = new Prices();

  /** Solves the game about to start. */
  set(gamesLeft: number, mySticks: number, theirSticks: number, stake: number): this {
    const leader = Math.max(mySticks, theirSticks);
    const trailer = Math.min(mySticks, theirSticks);
    if (leader === 0 || trailer >= gamesLeft) {
      // Nobody has a stick, or both have one for every game.
      this.mine = this.theirs = leader === 0 ? 0 : 1;
    } else if (leader === trailer) {
      // Whoever blasts alone takes the stake but becomes the trailer, by one stick.
      const worthIt = stake >= this.prices.set(gamesLeft, leader, leader - 1).leaderStick;
      this.mine = this.theirs = worthIt ? 1 : 0;
    } else if (gamesLeft === trailer + 1) {
      // Whatever the trailer does, blasting to the end wins the leader one more stake.
      this.assign(mySticks > theirSticks, 1, 0);
    } else {
      this.prices.set(gamesLeft, leader, trailer);
      this.descend(stake, trailer > 0, mySticks > theirSticks);
    }
    return this;
  }

  /**
   * Works down from a stake at which the leader is sure to blast. Each stake is a game of two choices a side,
   * whose draws lead to the stake above. Payoffs are the leader's.
   */
  private descend(target: number, trailerArmed: boolean, iLead: boolean): void {
    const { leaderStick, trailerStick, afterDraw, afterClash } = this.prices;
    // What the stake above is worth beyond simply being collected with a stick.
    let bonus = 0;
    for (let stake = Math.max(target, Math.ceil(leaderStick) + 1); stake >= target; stake--) {
      const neither = (stake + 1 - afterDraw + bonus) / 3;
      const leaderOnly = stake - leaderStick;
      const trailerOnly = trailerStick - stake;
      const both = stake + 1 - afterClash + bonus;

      let leader = leaderOnly >= neither ? 1 : 0;
      let trailer = 0;
      if (leader === 0 && trailerArmed && trailerOnly < neither) {
        if (both <= trailerOnly) trailer = 1;
        else {
          // No pure choice is stable, so each mixes to leave the other indifferent.
          const spread = both + neither - leaderOnly - trailerOnly;
          leader = Math.min(1, (neither - trailerOnly) / spread);
          trailer = Math.min(1, (neither - leaderOnly) / spread);
        }
      }
      const whenHolding = neither + trailer * (trailerOnly - neither);
      bonus = leader === 1 ? 0 : whenHolding - leaderOnly;
      this.assign(iLead, leader, trailer);
    }
  }

  private assign(iLead: boolean, leader: number, trailer: number): void {
    this.mine = iLead ? leader : trailer;
    this.theirs = iLead ? trailer : leader;
  }
}
