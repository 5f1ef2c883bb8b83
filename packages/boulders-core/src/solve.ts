import { InputError } from "@arena/game";

/**
 * Perfect play with a given number of games left, for every stock of dynamite and every stake.
 * Both players mix their positions evenly over 1, 2 and 4, so the only choice is when to blast.
 */
export interface BouldersSolution {
  /** The games still to play, counting the one about to start. */
  readonly gamesLeft: number;
  /** The largest stock of dynamite that this solution covers. */
  readonly sticks: number;
  /** My expected points minus theirs over the games left, this game's stake included. */
  value(mySticks: number, theirSticks: number, stake: number): number;
  /** The probability with which I should play dynamite in this game. */
  dynamiteChance(mySticks: number, theirSticks: number, stake: number): number;
}

/** Optional inputs of {@link solveBoulders}. */
export interface SolveOptions {
  /** The largest stock to cover, up to 1,000. The default is the rules' 1% of the games. */
  readonly sticks?: number;
  /**
   * Called with 1 game left, then 2, and so on. The object is reused, so read what you need before returning.
   */
  readonly onStep?: (solution: BouldersSolution) => void;
}

const MAX_GAMES = 1_000_000;
const MAX_STICKS = 1000;
/** Games times pairs of stocks. The longest official match needs 0.8 billion. */
const MAX_WORK = 2e9;

/**
 * Solves Boulders exactly, by backward induction over (games left, my sticks, their sticks, stake),
 * for players who maximise the expected points margin.
 *
 * Time grows with `games * sticks ** 2`: about a second for 5,000 games, and over a minute for 25,000.
 *
 * @throws {@link "@arena/game"!InputError} if an input is out of range, or the problem would take more than a few minutes.
 * @example
 * ```ts
 * import { solveBoulders } from "@arena/boulders-core";
 *
 * const solution = solveBoulders(5000);
 * solution.value(50, 0, 1); // 235.72: what a full stock is worth against none
 * solution.dynamiteChance(50, 50, 7); // 1
 * ```
 */
export function solveBoulders(games: number, options: SolveOptions = {}): BouldersSolution {
  checkWhole("games", games, 1, MAX_GAMES);
  const sticks = options.sticks ?? Math.floor(games / 100);
  if (options.sticks !== undefined) checkWhole("sticks", sticks, 0, MAX_STICKS);
  if ((games * sticks * sticks) / 2 > MAX_WORK) {
    const most = Math.floor(Math.sqrt((2 * MAX_WORK) / games));
    throw new InputError(
      `${games} games with ${sticks} sticks is too large to solve exactly. Set "sticks" to ${most} or fewer.`,
    );
  }
  const induction = new Induction(games, sticks);
  while (induction.gamesLeft < games) {
    induction.addGame();
    options.onStep?.(induction);
  }
  return induction;
}

/**
 * Two layers of values, for `gamesLeft` and one game fewer. Only states in which the first player has more
 * sticks are computed: swapping the stocks negates a value, and equal stocks are worth 0.
 */
class Induction implements BouldersSolution {
  gamesLeft = 0;
  /**
   * Stakes are unbounded, but no stick is worth much more than log3(games), the highest stake to be expected.
   * Past that the player with more sticks blasts until the stake is won, so each further point adds exactly 1.
   */
  private readonly stakes: number;
  private now: Float64Array;
  private next: Float64Array;

  constructor(
    games: number,
    readonly sticks: number,
  ) {
    this.stakes = Math.ceil(Math.log(games) / Math.log(3)) + 5;
    this.now = new Float64Array(this.row(sticks + 1, 0));
    this.next = new Float64Array(this.now.length);
  }

  addGame(): void {
    [this.now, this.next] = [this.next, this.now];
    this.gamesLeft++;
    const { now, next, stakes } = this;
    for (let more = 1; more <= this.sticks; more++) {
      for (let fewer = 0; fewer < more; fewer++) {
        const row = this.row(more, fewer);
        const afterMyBlast = next[this.row(more - 1, fewer)];
        const afterTheirBlast = fewer > 0 ? next[this.row(more, fewer - 1)] : 0;
        const bothSpent = fewer > 0 ? this.row(more - 1, fewer - 1) : 0;
        for (let stake = 1; stake < stakes; stake++) {
          // Two positions draw one time in three; otherwise the stake goes either way and cancels out.
          const neither = (2 * next[row] + next[row + stake]) * (1 / 3);
          const mine = afterMyBlast + stake;
          now[row + stake - 1] =
            fewer > 0
              ? gameValue(next[bothSpent + stake], mine, afterTheirBlast - stake, neither)
              : Math.max(mine, neither);
        }
        now[row + stakes - 1] = now[row + stakes - 2] + (this.gamesLeft > fewer ? 1 : 0);
      }
    }
  }

  value(mySticks: number, theirSticks: number, stake: number): number {
    this.checkState(mySticks, theirSticks, stake);
    return this.read(this.now, this.gamesLeft, mySticks, theirSticks, stake);
  }

  dynamiteChance(mySticks: number, theirSticks: number, stake: number): number {
    this.checkState(mySticks, theirSticks, stake);
    if (mySticks === 0) return 0;
    const after = (mine: number, theirs: number, nextStake: number) =>
      this.read(this.next, this.gamesLeft - 1, mine, theirs, nextStake);
    const neither = (2 * after(mySticks, theirSticks, 1) + after(mySticks, theirSticks, stake + 1)) / 3;
    const mine = after(mySticks - 1, theirSticks, 1) + stake;
    if (theirSticks === 0) return mine >= neither ? 1 : 0;
    const theirs = after(mySticks, theirSticks - 1, 1) - stake;
    return blastChance(after(mySticks - 1, theirSticks - 1, stake + 1), mine, theirs, neither);
  }

  private read(layer: Float64Array, gamesLeft: number, mine: number, theirs: number, stake: number): number {
    if (mine < theirs) return 0 - this.read(layer, gamesLeft, theirs, mine, stake);
    if (mine === theirs || gamesLeft <= theirs) return 0;
    const stored = Math.min(stake, this.stakes);
    return layer[this.row(mine, theirs) + stored - 1] + (stake - stored);
  }

  /** Where the values for these stocks start, at stake 1. */
  private row(more: number, fewer: number): number {
    return ((more * (more + 1)) / 2 + fewer) * this.stakes;
  }

  private checkState(mySticks: number, theirSticks: number, stake: number): void {
    checkWhole("mySticks", mySticks, 0, this.sticks);
    checkWhole("theirSticks", theirSticks, 0, this.sticks);
    checkWhole("stake", stake, 1, MAX_GAMES);
  }
}

/** The value of one game, given what I get when both, only I, only they or neither of us blast. */
function gameValue(both: number, mine: number, theirs: number, neither: number): number {
  const floor = Math.max(Math.min(both, mine), Math.min(theirs, neither));
  const ceiling = Math.min(Math.max(both, theirs), Math.max(mine, neither));
  return floor >= ceiling - 1e-12
    ? floor
    : (both * neither - mine * theirs) / (both + neither - mine - theirs);
}

/** My optimal chance of blasting in the same game: pure at a saddle point, else what leaves them indifferent. */
function blastChance(both: number, mine: number, theirs: number, neither: number): number {
  const blasting = Math.min(both, mine);
  const holding = Math.min(theirs, neither);
  const ceiling = Math.min(Math.max(both, theirs), Math.max(mine, neither));
  if (Math.max(blasting, holding) >= ceiling - 1e-12) return blasting >= holding ? 1 : 0;
  return (neither - theirs) / (both + neither - mine - theirs);
}

function checkWhole(name: string, value: number, min: number, max: number): void {
  if (!Number.isInteger(value) || value < min || value > max) {
    throw new InputError(
      `expected "${name}" to be a whole number from ${min} to ${max}, got ${String(value)}.`,
    );
  }
}
