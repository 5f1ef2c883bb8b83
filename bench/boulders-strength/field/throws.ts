// Rock, paper, scissors players, and the adapter that seats them at Boulders.
// A throw is 0, 1 or 2, and each beats the one before it, as the positions 1, 2 and 4 do.
import { BouldersBot, type BouldersView, DYNAMITE } from "@arena/bot-sdk";
import type { BotDefinition } from "@arena/game";

/** What a player knows. `mine` and `theirs` hold one throw per game played. */
export interface Past {
  readonly mine: number[];
  readonly theirs: number[];
  /** Games won minus games lost, whatever their stakes. */
  lead: number;
  /** A number from 0 up to 1. */
  random(): number;
}

/** Starts a match, and returns the function that chooses each throw. */
export type Thrower = (past: Past) => (turn: number) => number;

export type BotClass = BotDefinition<BouldersView, number>;

const POSITIONS = [1, 2, 4];

export const rotate = (start: number, steps: number) => (((start + steps) % 3) + 3) % 3;
export const beat = (target: number) => (target + 1) % 3;
/** 1 if the first throw wins, -1 if it loses and 0 for a draw. */
export const payoff = (mine: number, theirs: number) => ((mine - theirs + 4) % 3) - 1;
export const anyThrow = (past: Past) => Math.floor(past.random() * 3);
export const last = (throws: number[], ago = 1) => (ago <= throws.length ? throws[throws.length - ago] : 0);

/** A throw drawn in proportion to its weight, or an index of any list of weights. */
export function weighted(past: Past, weights: readonly number[]): number {
  let rest = past.random() * weights.reduce((sum, weight) => sum + weight);
  for (let index = 0; index < weights.length - 1; index++) {
    rest -= weights[index];
    if (rest < 0) return index;
  }
  return weights.length - 1;
}

/** The index of the first largest value. */
export function largest(values: ArrayLike<number>): number {
  let best = 0;
  for (let index = 1; index < values.length; index++) if (values[index] > values[best]) best = index;
  return best;
}

/** What each throw gains against these counts of the opponent's. */
export const gains = ([rock, paper, scissors]: number[]) => [scissors - paper, rock - scissors, paper - rock];

/** The throw that gains most against these counts, or any throw if they say nothing. */
export function bestReply(past: Past, counts: number[]): number {
  return counts[0] === counts[1] && counts[1] === counts[2] ? anyThrow(past) : largest(gains(counts));
}

/** Plays at random while more than `deficit` games behind, as many tournament entries did. */
export function bailing(deficit: number, thrower: Thrower): Thrower {
  return (past) => {
    const choose = thrower(past);
    return (turn) => {
      const choice = choose(turn);
      return past.lead < -deficit ? anyThrow(past) : choice;
    };
  };
}

/** Replaces a share of the throws with random ones. */
export function noisy(share: number, thrower: Thrower): Thrower {
  return (past) => {
    const choose = thrower(past);
    return (turn) => {
      const choice = choose(turn);
      return past.random() < share ? anyThrow(past) : choice;
    };
  };
}

/** Whether to play 0. It is not told to stop when the sticks run out, so it can play duds. */
export type Habit = (view: BouldersView, past: Past) => boolean;

/** A Boulders bot that plays the thrower's choices as 1, 2 and 4, and reads dynamite as the throw that won. */
export function seated(thrower: Thrower, blasts: Habit = () => false): BotClass {
  return class extends BouldersBot {
    private readonly past: Past = { mine: [], theirs: [], lead: 0, random: () => this.random.next() };
    private choose?: (turn: number) => number;
    private choice = 0;

    play(view: BouldersView): number {
      if (view.game > 0) {
        const move = view.theirLast;
        const theirs = move === DYNAMITE ? beat(this.choice) : Math.min(move, 3) - 1;
        this.past.mine.push(this.choice);
        this.past.theirs.push(theirs);
        this.past.lead += payoff(this.choice, theirs);
      }
      this.choose ??= thrower(this.past);
      this.choice = this.choose(view.game);
      return blasts(view, this.past) ? DYNAMITE : POSITIONS[this.choice];
    }
  };
}
