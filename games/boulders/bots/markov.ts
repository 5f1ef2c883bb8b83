import { BouldersBot, type BouldersView, beats, DYNAMITE } from "@arena/bot-sdk";

const POSITIONS = [1, 2, 4];

/** Learns what the opponent plays after each pair of moves, and beats the most common sequel. */
export default class Markov extends BouldersBot {
  /** For each pair of moves, how often each of `POSITIONS` would have won the game after it. */
  private readonly winsAfter = new Map<number, number[]>();
  /** The entry that chose my last move. */
  private wins = [0, 0, 0];

  play({ myLast, theirLast, stake, mySticks }: BouldersView): number {
    POSITIONS.forEach((position, index) => {
      if (theirLast > DYNAMITE && beats(position, theirLast)) this.wins[index]++;
    });

    const pair = myLast * 10 + Math.min(theirLast, 9);
    this.wins = this.winsAfter.get(pair) ?? [0, 0, 0];
    this.winsAfter.set(pair, this.wins);

    if (stake >= 5 && mySticks > 0) return DYNAMITE;
    const most = Math.max(...this.wins);
    return this.random.pick(POSITIONS.filter((_, index) => this.wins[index] === most));
  }
}
