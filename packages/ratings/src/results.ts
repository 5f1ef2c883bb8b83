/** Throws a `RangeError` that names the input, what was expected and what arrived. */
export function refuse(where: string, expected: string, value: unknown): never {
  const shown = typeof value === "string" ? JSON.stringify(value) : String(value);
  throw new RangeError(`${where}: expected ${expected}, got ${shown}.`);
}

/** Beyond this, rounding errors would outweigh the prior. */
const MAX_COUNT = 1e9;

export function checkCount(where: string, value: number, least = 0): void {
  if (Number.isInteger(value) && value >= least && value <= MAX_COUNT) return;
  refuse(where, `a whole number from ${least} to a billion`, value);
}

/** How some matches ended, for one side. */
export interface Tally {
  /** Matches won. */
  readonly wins: number;
  /** Matches drawn. */
  readonly draws: number;
  /** Matches lost. */
  readonly losses: number;
  /**
   * If the matches were played in pairs, on one deal with the seats swapped: in how many pairs this side took 0, 0.5,
   * 1, 1.5 and 2 points. Intervals and tests then count pairs.
   */
  readonly pairs?: readonly [number, number, number, number, number];
}

/**
 * The matches between two players, counted for `a`. Pairings of the same two players are added up, whichever way
 * round.
 */
export interface Pairing extends Tally {
  /** The player whose wins and losses these are. */
  readonly a: string;
  /** The opponent. */
  readonly b: string;
  /** Both players are deterministic, so this result is a fact and further rounds would only repeat it. */
  readonly certain?: boolean;
  /**
   * How many different matches these are, if the rest only repeat them. Estimates count every match, so that they
   * agree with the points, and intervals and tests count this many.
   * @defaultValue all of them
   */
  readonly distinct?: number;
}

/** Results as pieces of evidence that are independent of each other: matches, pairs of matches, or distinct matches. */
export interface Samples {
  readonly count: number;
  /** How many of them the first side won. */
  readonly won: number;
  readonly lost: number;
  /** How many draws would reduce the variance as much. A pair that ends 1.5-0.5 is three quarters of one. */
  readonly level: number;
}

export function fromOtherSide(samples: Samples): Samples {
  return { ...samples, won: samples.lost, lost: samples.won };
}

function addSamples(x: Samples, y: Samples): Samples {
  return { count: x.count + y.count, won: x.won + y.won, lost: x.lost + y.lost, level: x.level + y.level };
}

/** A pairing with at least one match, between players given by index, with `a < b`. */
export interface Link extends Tally {
  readonly a: number;
  readonly b: number;
  readonly matches: number;
  readonly certain: boolean;
  /** How many of the matches are not repeats. */
  readonly distinct: number;
  readonly samples: Samples;
}

/** Results in a canonical order, so that even rounding errors do not depend on the order of the input. */
export interface IndexedResults {
  readonly names: readonly string[];
  readonly indexOf: (name: string) => number;
  readonly links: readonly Link[];
}

/** Time grows with the cube of the field, so a larger one would seem to hang. */
export const MAX_PLAYERS = 1000;

export function checkTally(where: string, tally: Tally): void {
  for (const key of ["wins", "draws", "losses"] as const) checkCount(`${where}.${key}`, tally[key]);
  const { wins, draws, losses, pairs } = tally;
  if (!pairs) return;
  for (let halves = 0; halves < 5; halves++) checkCount(`${where}.pairs[${halves}]`, pairs[halves]);
  const matches = pairs.reduce((sum, count) => sum + 2 * count, 0);
  const halfPoints = pairs.reduce((sum, count, halves) => sum + halves * count, 0);
  if (matches !== wins + draws + losses || halfPoints !== 2 * wins + draws) {
    refuse(`${where}.pairs`, "as many matches and points as the wins, draws and losses have", pairs);
  }
}

export function samplesOf({ wins, draws, losses, pairs }: Tally, distinct?: number): Samples {
  const matches = wins + draws + losses;
  if (distinct !== undefined && distinct < matches) {
    const once = (count: number) => (count * distinct) / matches;
    return { count: distinct, won: once(wins), lost: once(losses), level: once(draws) };
  }
  if (!pairs) return { count: matches, won: wins, lost: losses, level: draws };
  const [none, half, one, oneAndHalf, two] = pairs;
  return {
    count: matches / 2,
    won: oneAndHalf + two,
    lost: none + half,
    level: one + 0.75 * (half + oneAndHalf),
  };
}

export function indexResults(players: readonly string[], pairings: readonly Pairing[]): IndexedResults {
  if (players.length > MAX_PLAYERS) refuse("players", `at most ${MAX_PLAYERS} names`, players.length);
  const names = [...players].sort();
  const repeated = names.find((name, index) => name === names[index + 1]);
  if (repeated !== undefined) refuse("players", "each name once, but one is repeated", repeated);
  const indices = new Map(names.map((name, index) => [name, index]));
  const indexOf = (name: string, where = "player") =>
    indices.get(name) ?? refuse(where, "one of the players", name);

  const merged = new Map<number, Link>();
  pairings.forEach((pairing, position) => {
    const where = `pairings[${position}]`;
    checkTally(where, pairing);
    const first = indexOf(pairing.a, `${where}.a`);
    const second = indexOf(pairing.b, `${where}.b`);
    if (first === second) refuse(`${where}.b`, "a player other than a", pairing.b);
    const played = pairing.wins + pairing.draws + pairing.losses;
    if (played === 0) return;
    if (pairing.distinct !== undefined) checkCount(`${where}.distinct`, pairing.distinct, 1);

    const a = Math.min(first, second);
    const b = Math.max(first, second);
    const key = a * names.length + b;
    const earlier = merged.get(key);
    const wins = (earlier?.wins ?? 0) + (a === first ? pairing.wins : pairing.losses);
    const losses = (earlier?.losses ?? 0) + (a === first ? pairing.losses : pairing.wins);
    const draws = (earlier?.draws ?? 0) + pairing.draws;
    const certain = (earlier?.certain ?? true) && pairing.certain === true;
    const distinct = (earlier?.distinct ?? 0) + Math.min(played, pairing.distinct ?? played);
    const own = samplesOf(pairing, pairing.distinct);
    const added = a === first ? own : fromOtherSide(own);
    const samples = earlier ? addSamples(earlier.samples, added) : added;
    merged.set(key, {
      a,
      b,
      wins,
      draws,
      losses,
      matches: wins + draws + losses,
      certain,
      distinct,
      samples,
    });
  });
  return { names, indexOf, links: [...merged.values()].sort((x, y) => x.a - y.a || x.b - y.b) };
}
