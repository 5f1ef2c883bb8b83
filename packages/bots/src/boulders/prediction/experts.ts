import { Counts } from "./counts";
import { type Leans, X, Y } from "./leans";
import { Matcher } from "./matcher";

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

/** What the other models take their contexts from. A step is 0, 1 or 2: how far on one throw is from another. */
interface Situation {
  game: number;
  stake: number;
  mine: number;
  theirs: number;
  outcome: number;
  myStep: number;
  theirStep: number;
}

type Read = (now: Situation) => number;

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

/** The throw made `ago` games back, from a run of throws kept as digits in base 3. */
function earlier(run: number, ago: 1 | 2 | 3): number {
  return (ago === 1 ? run : ago === 2 ? (run / 3) | 0 : (run / 9) | 0) % 3;
}

/** Many simple ways to guess the opponent's next throw. Most are useless against any one opponent. */
export class Experts {
  private readonly myMatches = new Matcher();
  private readonly theirMatches = new Matcher();
  private readonly pairMatches = new Matcher();
  private readonly counts = new Counts([...RUN_MODELS, ...OTHER_MODELS]);
  private games = 0;
  private myRun = 0;
  private theirRun = 0;

  /** Takes in a game. `theirSymbol` is a small number that tells apart positions that count as one throw. */
  learn(mine: number, theirs: number, theirSymbol: number): void {
    this.counts.learn(mine, theirs);
    this.myMatches.learn(mine, theirs, mine);
    this.theirMatches.learn(mine, theirs, theirSymbol);
    this.pairMatches.learn(mine, theirs, theirSymbol * 3 + mine);
    this.myRun = (this.myRun * 3 + mine) % RUNS;
    this.theirRun = (this.theirRun * 3 + theirs) % RUNS;
    this.games++;
  }

  /** Adds every expert's guess. */
  guess(leans: Leans, stake: number): void {
    this.guessByRules(leans);
    this.myMatches.guess(leans);
    this.theirMatches.guess(leans);
    this.pairMatches.guess(leans);
    this.setContexts(stake);
    this.counts.guess(leans);
  }

  /** Each rule stands for its three rotations: to copy a throw, to beat it and to lose to it are one rule. */
  private guessByRules(leans: Leans): void {
    const { myRun, theirRun } = this;
    const mine = earlier(myRun, 1);
    const theirs = earlier(theirRun, 1);
    // biome-ignore format: a line for each family
    const rules = [
      0, this.games,
      mine, earlier(myRun, 2), earlier(myRun, 3),
      theirs, earlier(theirRun, 2), earlier(theirRun, 3),
      mine + theirs, mine + 2 * theirs, 2 * mine + theirs, 2 * mine + 2 * theirs,
    ];
    const { x, y, count } = leans;
    for (let rule = 0; rule < PLAIN_RULES; rule++) {
      x[count + rule] = X[rules[rule] % 3];
      y[count + rule] = Y[rules[rule] % 3];
    }
    leans.count += PLAIN_RULES;
  }

  private setContexts(stake: number): void {
    const { myRun, theirRun } = this;
    const { contexts, origins } = this.counts;
    let index = 0;
    for (const { myRuns, theirRuns } of RUN_MODELS) {
      contexts[index++] = (myRun % myRuns) * theirRuns + (theirRun % theirRuns);
    }
    const mine = earlier(myRun, 1);
    const theirs = earlier(theirRun, 1);
    const now = {
      game: this.games,
      stake,
      mine,
      theirs,
      outcome: (mine + 3 - theirs) % 3,
      myStep: (mine + 3 - earlier(myRun, 2)) % 3,
      theirStep: (theirs + 3 - earlier(theirRun, 2)) % 3,
    };
    for (const model of OTHER_MODELS) {
      contexts[index] = model.context(now);
      origins[index++] = model.origin(now);
    }
  }
}
