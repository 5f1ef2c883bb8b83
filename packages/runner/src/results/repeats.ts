import type { Seat } from "@arena/game";
import { otherSeat } from "../formats/pair-schedule";
import type { MatchOutcome } from "./match";

/**
 * Random bots can repeat a match of a turn or two by chance, so repeats prove nothing until they add up to this
 * many turns. Six equal matches, the fewest that could pass for a significant result, always do.
 */
const CONVINCING_TURNS = 5;

/**
 * Tells whether two bots only ever repeat themselves. Once they have varied, every match is an independent
 * sample, chance repeats included: dropping those would favour rare outcomes. The order of `add`s does not matter.
 */
export class Repeats {
  /** For each seat of the first bot, the only match seen so far. */
  readonly #seen: ({ print: string; turns: number; count: number } | undefined)[] = [undefined, undefined];
  #varied = false;

  /** @param paired - Whether each seed is played twice. */
  constructor(private readonly paired = false) {}

  /** @param seat - Where the first bot sat. */
  add({ traces, scores, winner, turns }: MatchOutcome, seat: Seat): void {
    if (this.#varied) return;
    const print = [seat, otherSeat(seat)].flatMap((one) => [traces[one], scores[one], winner === one]).join();
    this.#seen[seat] ??= { print, turns, count: 0 };
    this.#seen[seat].count++;
    this.#varied = this.#seen[seat].print !== print;
  }

  /** How many different matches they repeat: 1, or 2 if the seats make a difference. Null if they vary. */
  get distinct(): 1 | 2 | null {
    const [first, second] = this.#seen;
    if (this.#varied || !first || !second) return null;
    // The two matches of one deal may well be alike, and say nothing of the next deal.
    if (this.paired && Math.min(first.count, second.count) < 2) return null;
    if (first.print === second.print) {
      return (first.count + second.count - 1) * first.turns >= CONVINCING_TURNS ? 1 : null;
    }
    const repeatedTurns = (first.count - 1) * first.turns + (second.count - 1) * second.turns;
    return first.count > 1 && second.count > 1 && repeatedTurns >= CONVINCING_TURNS ? 2 : null;
  }
}
