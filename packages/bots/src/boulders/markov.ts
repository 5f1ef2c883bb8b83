import { BouldersBot, type BouldersView, DYNAMITE } from "@arena/bot-sdk";

const POSITIONS = [1, 2, 4];

/** Learns what the opponent plays after each pair of moves, and beats the most common sequel. */
export default class Markov extends BouldersBot {
  /** For each pair of moves, how often each of `POSITIONS` would have won the game after it. */
  private readonly wins = new Map<number, number[]>();
  private current = [0, 0, 0];
  private move = 1;

  play(view: BouldersView): number {
    const last = view.theirLast ?? DYNAMITE;
    // 2 beats 1, 4 beats 2, and 1 beats everything higher.
    if (last !== DYNAMITE) this.current[last <= 2 ? last : 0]++;

    const pair = this.move * 10 + Math.min(last, 9);
    this.current = this.wins.get(pair) ?? [0, 0, 0];
    this.wins.set(pair, this.current);

    const most = Math.max(...this.current);
    const position = this.random.pick(POSITIONS.filter((_, index) => this.current[index] === most));
    this.move = view.stake >= 5 && view.mySticks > 0 ? DYNAMITE : position;
    return this.move;
  }
}
