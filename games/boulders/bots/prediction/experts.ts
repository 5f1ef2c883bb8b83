import { createCounts } from "./counts";
import { addThrow, type Leans } from "./leans";
import { createMatcher } from "./matcher";

/** The first guesses are this many plain rules, which deserve belief on less evidence than the rest. */
export const PLAIN_RULES = 12;

/** A Markov model whose context is some of my last throws and some of theirs. */
function afterRuns(myLength: number, theirLength: number, keep = 1) {
  const myRuns = Math.round(3 ** myLength);
  const theirRuns = Math.round(3 ** theirLength);
  return { size: myRuns * theirRuns, keep, myRuns, theirRuns };
}

const RUN_MODELS = [
  afterRuns(0, 0),
  afterRuns(0, 0, 0.95),
  ...[1, 2, 3, 4, 5].map((length) => afterRuns(length, 0)),
  ...[1, 2, 3, 4].map((length) => afterRuns(0, length)),
  ...[1, 2, 3].map((length) => afterRuns(length, length)),
  afterRuns(1, 0, 0.85),
  afterRuns(2, 0, 0.85),
  afterRuns(1, 1, 0.85),
];
/** The number of runs of the greatest length above. */
const RUNS = 243;

/** What the rules and the other models go by. A step is 0, 1 or 2: how far on one throw is from another. */
const START = { game: 0, stake: 1, mine: 0, theirs: 0, outcome: 0, myStep: 0, theirStep: 0 };

type Read = (now: typeof START) => number;

const OTHER_MODELS: { size: number; keep: number; context: Read; origin: Read }[] = [
  { size: 3, keep: 0.97, context: (now) => now.outcome, origin: (now) => now.theirs },
  { size: 3, keep: 1, context: (now) => now.theirStep, origin: (now) => now.theirs },
  {
    size: 27,
    keep: 1,
    context: (now) => now.outcome * 9 + now.myStep * 3 + now.theirStep,
    origin: (now) => now.theirs,
  },
  { size: 6, keep: 1, context: (now) => now.game % 6, origin: (now) => now.theirs },
  { size: 1, keep: 1, context: () => 0, origin: (now) => now.mine },
  { size: 4, keep: 1, context: (now) => Math.min(now.stake, 4) - 1, origin: () => 0 },
];

/** Many simple ways to guess the opponent's next throw. Most are useless against any one opponent. */
export function createExperts() {
  const myMatches = createMatcher();
  const theirMatches = createMatcher();
  const pairMatches = createMatcher();
  const counts = createCounts([...RUN_MODELS, ...OTHER_MODELS]);
  const now = { ...START };
  /** The last few throws, as digits in base 3. */
  let myRun = 0;
  let theirRun = 0;

  /** Each rule stands for its three rotations: to copy a throw, to beat it and to lose to it are one rule. */
  function guessByRules(leans: Leans): void {
    addThrow(leans, 0, 1);
    addThrow(leans, now.game % 3, 1);
    for (let digit = 1; digit <= 9; digit *= 3) {
      addThrow(leans, ((myRun / digit) | 0) % 3, 1);
      addThrow(leans, ((theirRun / digit) | 0) % 3, 1);
    }
    // The sum and the difference of the last two throws, forwards and backwards.
    for (let times = 1; times <= 2; times++) {
      addThrow(leans, (times * (now.mine + now.theirs)) % 3, 1);
      addThrow(leans, (times * now.outcome) % 3, 1);
    }
  }

  function setContexts(): void {
    let index = 0;
    for (const { myRuns, theirRuns } of RUN_MODELS) {
      counts.contexts[index++] = (myRun % myRuns) * theirRuns + (theirRun % theirRuns);
    }
    for (const model of OTHER_MODELS) {
      counts.contexts[index] = model.context(now);
      counts.origins[index++] = model.origin(now);
    }
  }

  return {
    /** Adds every expert's guess. */
    guess(leans: Leans, stake: number): void {
      now.stake = stake;
      guessByRules(leans);
      myMatches.guess(leans);
      theirMatches.guess(leans);
      pairMatches.guess(leans);
      setContexts();
      counts.guess(leans);
    },

    /** Takes in a game. `theirSymbol` is a small number that tells apart positions that count as one throw. */
    learn(mine: number, theirs: number, theirSymbol: number): void {
      counts.learn(mine, theirs);
      myMatches.learn(mine, theirs, mine);
      theirMatches.learn(mine, theirs, theirSymbol);
      pairMatches.learn(mine, theirs, theirSymbol * 3 + mine);
      myRun = (myRun * 3 + mine) % RUNS;
      theirRun = (theirRun * 3 + theirs) % RUNS;
      now.game++;
      now.myStep = (mine + 3 - now.mine) % 3;
      now.theirStep = (theirs + 3 - now.theirs) % 3;
      now.outcome = (mine + 3 - theirs) % 3;
      now.mine = mine;
      now.theirs = theirs;
    },
  };
}
