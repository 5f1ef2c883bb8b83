// Simple players in the style of the dummies of the RoShamBo programming competitions.
// They are our own reimplementations of the ideas, not the original programs.
import { anyThrow, beat, largest, last, payoff, rotate, type Thrower, weighted } from "./throws";

export const biased =
  (...weights: number[]): Thrower =>
  (past) =>
  () =>
    weighted(past, weights);

export const even = biased(1, 1, 1);

export const looping =
  (throws: readonly number[]): Thrower =>
  () =>
  (turn) =>
    throws[turn % throws.length];

/** Beats the throw that the opponent made `ago` games back. */
export const beatsEarlier =
  (ago: number): Thrower =>
  (past) =>
  () =>
    beat(last(past.theirs, ago));

/** Repeats its own last throw with this chance, and otherwise picks one of the other two. */
export const repeating =
  (chance: number): Thrower =>
  (past) =>
  () =>
    rotate(last(past.mine), weighted(past, [2 * chance, 1 - chance, 1 - chance]));

/** Keeps a winning throw, and otherwise moves on to the next. */
export const winStay: Thrower = (past) => () =>
  payoff(last(past.mine), last(past.theirs)) > 0 ? last(past.mine) : beat(last(past.mine));

/** Chooses from the running counts of one player's throws. */
const counting =
  (whose: "mine" | "theirs", weights: (counts: number[]) => number[]): Thrower =>
  (past) => {
    const counts = [0, 0, 0];
    return (turn) => {
      if (turn > 0) counts[last(past[whose])]++;
      return weighted(past, weights(counts));
    };
  };

const THROWS = [0, 1, 2];

export const beatsCommonest = counting("theirs", (counts) =>
  THROWS.map((t) => +(t === beat(largest(counts)))),
);

/** Favours whichever throw it has made least. */
export const flat = counting("mine", (counts) => counts.map((n) => (n === Math.min(...counts) ? 8 : 1)));

/** Expects the opponent to keep its counts flat. */
export const antiFlat = counting("theirs", (counts) =>
  THROWS.map((t) => +(counts[rotate(t, -1)] === Math.min(...counts))),
);

/** A random throw, then a rotation of it that changes with the turn. */
export const foxtrot: Thrower = (past) => (turn) =>
  turn % 2 === 0 ? anyThrow(past) : rotate(last(past.mine), turn + 1);

/** Half the time follows a rule, through a rotation that slips now and then. */
export const drifting =
  (rule: (mine: number, theirs: number) => number, follows = 0.5, slips = 0.02): Thrower =>
  (past) => {
    let gear = 0;
    return () => {
      if (past.random() < slips) gear += 2;
      return past.random() < follows
        ? rotate(rule(last(past.mine), last(past.theirs)), gear)
        : anyThrow(past);
    };
  };

/** Mostly plays the sum of the last two throws, and changes its rotation when that stops working. */
export const addShift: Thrower = (past) => {
  let gear = 0;
  let games = 0;
  let lead = 0;
  return () => {
    lead += payoff(last(past.mine), last(past.theirs));
    games++;
    if ((games <= 20 && lead <= -3) || (games > 20 && lead <= -games / 10)) {
      gear += 2;
      games = lead = 0;
    }
    return past.random() < 0.2 ? anyThrow(past) : rotate(last(past.mine) + last(past.theirs), gear);
  };
};

/** Counts the steps between the opponent's throws, and plays on the commonest or the rarest. */
export const antiRotation: Thrower = (past) => {
  const steps = [0, 0, 0];
  return (turn) => {
    if (turn < 2) return anyThrow(past);
    steps[rotate(last(past.theirs), -last(past.theirs, 2))]++;
    const [low, middle, high] = steps.toSorted((a, b) => a - b);
    if (low === high) return anyThrow(past);
    const step = high - middle >= middle - low ? steps.indexOf(high) + 1 : steps.indexOf(low) - 1;
    return rotate(last(past.theirs), step);
  };
};

/** Preferences that take a random walk. */
export const wandering =
  (speed: number): Thrower =>
  (past) => {
    const taste = [0, 0, 0];
    return () => {
      for (const t of THROWS)
        taste[t] = taste[t] * (1 - speed) + (past.random() - 0.5) * Math.sqrt(speed) * 2;
      return weighted(past, taste.map(Math.exp));
    };
  };

/** De Bruijn sequences, one after another: each holds every run of `order` throws exactly once. */
export const deBruijn =
  (order: number): Thrower =>
  (past) => {
    let seen = new Set<number>();
    let recent = 0;
    let offset = 0;
    return () => {
      if (seen.size === 3 ** order) {
        seen = new Set();
        if (past.random() < 0.3) offset++;
      }
      const stem = (recent * 3) % 3 ** order;
      const choice = [2, 1].find((t) => !seen.has(stem + t)) ?? 0;
      recent = stem + choice;
      seen.add(recent);
      return rotate(choice, offset);
    };
  };

/** The first decimal digits of pi, by Machin's formula. */
export function piDigits(count: number): number[] {
  const arctanOfInverse = (x: bigint) => {
    let sum = 0n;
    for (let term = 10n ** BigInt(count + 10) / x, k = 1n; term !== 0n; term /= -x * x, k += 2n)
      sum += term / k;
    return sum;
  };
  return [...String(16n * arctanOfInverse(5n) - 4n * arctanOfInverse(239n)).slice(0, count)].map(Number);
}

export const TEXT = `Two brothers stand on a mountain, and each of them has a boulder to roll at the bank below.
Neither can see where the other is standing. The brother who stands lower reaches the bank first, unless the brother
above him is close enough to squish him on the way. When both stand in the same place the game is a draw, and the
stake is carried to the next game, so that the winner of that game takes both. Each brother also has a few sticks of
dynamite, and a stick beats any boulder, so the question is always whether this stake is the one that is worth it.
A brother who always stands in the same place is soon found out, and so is the brother who moves in a circle, and
so is the brother who stands wherever he should have stood the last time. The one who rolls a die cannot be found
out, but he cannot find anything out either, and at the end of the day he has won about half of the games. The one
who watches the other may win nearly all of them, or he may be watched in his turn and lose more than he would have.`;
