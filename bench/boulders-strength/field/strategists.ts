// Players that choose among many predictors and their rotations, in the style of the winners of the RoShamBo
// competitions. They are our own reimplementations of the ideas, not the original programs.
import { sequels } from "./learners";
import { anyThrow, beat, largest, last, type Past, payoff, rotate, type Thrower, weighted } from "./throws";

/** Returns a list of guesses each turn. What they are guesses of does not matter, since all rotations are tried. */
type Guesser = (turn: number) => number[];

const REACH = 1000;
const AGES = [1000, 100, 10, 5, 2, 1];

/**
 * Finds the longest, then latest, earlier run that matches the present: in my throws, in theirs and in both.
 * For each limit on age and length, it guesses what each player did next.
 */
function historyMatches(past: Past, limits: [age: number, length: number][]): Guesser {
  const runs = [0, 1, 2].map(() => new Int32Array(REACH + 1));
  return (turn) => {
    const { mine, theirs } = past;
    const reach = Math.min(REACH, turn - 1);
    const [myRuns, theirRuns, bothRuns] = runs;
    const myLast = last(mine);
    const theirLast = last(theirs);
    for (let lag = 1; lag <= reach; lag++) {
      // Bit masks in place of branches, which random throws would defeat.
      const sameMine = ((mine[turn - 1 - lag] ^ myLast) - 1) >> 31;
      const sameTheirs = ((theirs[turn - 1 - lag] ^ theirLast) - 1) >> 31;
      myRuns[lag] = (myRuns[lag] + 1) & sameMine;
      theirRuns[lag] = (theirRuns[lag] + 1) & sameTheirs;
      bothRuns[lag] = (bothRuns[lag] + 1) & sameMine & sameTheirs;
    }
    const guesses: number[] = [];
    for (const [age, length] of limits) {
      for (const run of runs) {
        let best = 0;
        let longest = 0;
        for (let lag = 1, end = Math.min(age, reach); lag <= end; lag++) {
          if (run[lag] <= longest) continue;
          best = lag;
          longest = run[lag];
          if (longest >= length) break;
        }
        if (best === 0) guesses.push(anyThrow(past), anyThrow(past));
        else guesses.push(theirs[turn - best], mine[turn - best]);
      }
    }
    return guesses;
  };
}

/** Each player's commonest throw within each age. */
function frequencies(past: Past, ages: number[]): Guesser {
  const tallies = ages.flatMap((age) =>
    [past.theirs, past.mine].map((of) => ({ of, age, counts: [0, 0, 0] })),
  );
  return (turn) =>
    tallies.map(({ of, age, counts }) => {
      if (turn > 0) counts[last(of)]++;
      if (turn > age) counts[last(of, age + 1)]--;
      return largest(counts);
    });
}

/** Corrects each guess by the error that most often followed its last error. */
function geared(past: Past, guesser: Guesser): Guesser {
  const gears: { guess: number; error: number; after: number[][] }[] = [];
  return (turn) => {
    const guesses = guesser(turn);
    const corrected = guesses.map((guess, index) => {
      gears[index] ??= { guess, error: 0, after: [0, 1, 2].map(() => [0, 0, 0]) };
      const gear = gears[index];
      const error = rotate(last(past.theirs), -gear.guess);
      gear.after[gear.error][error]++;
      gear.error = error;
      gear.guess = guess;
      return rotate(guess, largest(gear.after[error]));
    });
    return guesses.concat(corrected);
  };
}

const together =
  (...guessers: Guesser[]): Guesser =>
  (turn) =>
    ([] as number[]).concat(...guessers.map((guesser) => guesser(turn)));

/**
 * For each horizon, the rotation of a guess that would have scored best.
 * A horizon of 1 or more is a window of games, and a smaller one is the share of a score kept each game.
 */
function bestRotations(past: Past, horizons: number[], guesser: Guesser): Guesser {
  const earlier: Int8Array[] = [];
  let guesses: number[] = [];
  let scores: Float64Array[] | undefined;
  return (turn) => {
    const payoffs = new Int8Array(guesses.length * 3);
    const theirs = last(past.theirs);
    for (let at = 0; at < payoffs.length; at++)
      payoffs[at] = payoff(guesses[(at / 3) | 0] + (at % 3), theirs);
    earlier.push(payoffs);
    guesses = guesser(turn);
    scores ??= horizons.map(() => new Float64Array(guesses.length * 3));
    return scores.map((score, index) => {
      const horizon = horizons[index];
      const keep = Math.min(horizon, 1);
      const expired = horizon >= 1 && turn > horizon ? earlier[turn - horizon] : undefined;
      for (let at = 0; at < payoffs.length; at++)
        score[at] = score[at] * keep + payoffs[at] - (expired?.[at] ?? 0);
      const best = largest(score);
      return (guesses[Math.floor(best / 3)] + best) % 3;
    });
  };
}

/** Selects at several horizons, then selects among the horizons. */
const twoLevels =
  (horizons: number[], top: number, guesser: (past: Past) => Guesser): Thrower =>
  (past) => {
    const withRandom = together(() => [anyThrow(past)], guesser(past));
    const choose = bestRotations(past, [top], bestRotations(past, horizons, withRandom));
    return (turn) => choose(turn)[0];
  };

const unlimited = (ages: number[]) => ages.map((age): [number, number] => [age, REACH]);
const ofLengths = (...lengths: number[]) => lengths.map((length): [number, number] => [REACH, length]);

/** After Iocaine Powder: history matching and frequencies at six ages, second-guessed, chosen at six horizons. */
export const iocaineLike = twoLevels(AGES, 1000, (past) =>
  together(historyMatches(past, unlimited(AGES)), frequencies(past, AGES), () => [0]),
);

/** After Greenberg: the same plan with short matches too, gears that learn rotations, and other horizons. */
export const greenbergLike = twoLevels([1000, 50, 40, 30, 20, 10], 1000, (past) =>
  together(
    geared(past, historyMatches(past, [...unlimited([1000, 100, 10]), ...ofLengths(1, 2, 3)])),
    frequencies(past, AGES),
  ),
);

/** History matching with fading scores. */
export const fadingMatcher = twoLevels([0.99, 0.9], 0.98, (past) =>
  together(historyMatches(past, ofLengths(20, 4)), frequencies(past, [1000])),
);

/** Markov models of both players, second-guessed. */
export const twoSided = (orders: number[], keep: number, horizon: number) =>
  twoLevels([horizon], 1000, (past) => {
    const mirror = { ...past, mine: past.theirs, theirs: past.mine };
    const models = [past, mirror].flatMap((side) =>
      orders.flatMap((order) => [sequels(side, "theirs", order, keep), sequels(side, "both", order, keep)]),
    );
    return () => models.map((next) => largest(next()));
  });

/** Beats whatever followed the longest match in one stream: 0 mine, 1 theirs, 2 both. */
export const matcher =
  (stream: number, length: number): Thrower =>
  (past) => {
    const guesser = historyMatches(past, ofLengths(length));
    return (turn) => beat(guesser(turn)[stream * 2]);
  };

/** Follows one of several players, favouring those that have done well lately. */
export const committee =
  (keep: number, greed: number, members: Thrower[]): Thrower =>
  (past) => {
    const seats = members.map((member) => ({ choose: member(past), choice: 0, score: 0 }));
    return (turn) => {
      for (const seat of seats) {
        seat.score = seat.score * keep + payoff(seat.choice, last(past.theirs));
        seat.choice = seat.choose(turn);
      }
      const best = Math.max(...seats.map((seat) => seat.score));
      const weights = seats.map((seat) => Math.exp(greed * (seat.score - best)));
      return seats[weighted(past, weights)].choice;
    };
  };
