// Simulated players with known strengths. The tests run these experiments briefly on the source, and
// bench/statistics.mjs runs them at length on the built package, so each takes the package as `api`.

/** Uniform numbers in [0, 1) from a seed: a Weyl sequence through MurmurHash3's finaliser. */
export function seeded(seed) {
  let state = Math.imul(seed, 0x2c1b3c6d);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

export const scoreFor = (elo) => 1 / (1 + 10 ** (-elo / 400));
export const namesFor = (size) => Array.from({ length: size }, (_, index) => `bot${index}`);

/** The points of one match, for luck in [0, 1). `drawRate` holds between equals, and less with a lead. */
export function points(luck, score, drawRate) {
  const draw = Math.min(drawRate * 4 * score * (1 - score), 2 * score, 2 * (1 - score));
  if (luck < score - draw / 2) return 1;
  return luck < score + draw / 2 ? 0.5 : 0;
}

function record(tally, result) {
  tally[result === 1 ? "wins" : result === 0 ? "losses" : "draws"]++;
}

/**
 * Adds one deal, played from both seats. In the share `mirrored` of deals, what was good luck in one seat is bad luck
 * in the other, as with a lopsided hand of cards. In the share `alike`, the two matches go the same way.
 */
function recordPair(tally, random, { mirrored, alike }, score, drawRate) {
  const [luck, kind] = [random(), random()];
  const otherLuck = kind < mirrored ? 1 - luck : kind < mirrored + alike ? luck : random();
  const [first, second] = [points(luck, score, drawRate), points(otherLuck, score, drawRate)];
  record(tally, first);
  record(tally, second);
  tally.pairs ??= [0, 0, 0, 0, 0];
  tally.pairs[2 * (first + second)]++;
}

/**
 * Plays every pairing that `meets` allows. `score(i, j)` is what `i` expects against `j`. A pairing that `repeats`
 * draws one result, and has it in every round.
 */
export function play(random, design) {
  const {
    size,
    rounds,
    score,
    drawRate = () => 0,
    meets = () => true,
    repeats = () => false,
    paired,
  } = design;
  const players = namesFor(size);
  const pairings = [];
  for (let i = 0; i < size; i++) {
    for (let j = i + 1; j < size; j++) {
      if (!meets(i, j)) continue;
      const pairing = { a: players[i], b: players[j], wins: 0, draws: 0, losses: 0 };
      const [expected, draws] = [score(i, j), drawRate(i, j)];
      if (repeats(i, j)) {
        const result = points(random(), expected, draws);
        for (let round = 0; round < rounds; round++) record(pairing, result);
        Object.assign(pairing, { certain: true, distinct: 1 });
      } else if (paired) {
        for (let round = 0; round < rounds; round += 2) recordPair(pairing, random, paired, expected, draws);
      } else {
        for (let round = 0; round < rounds; round++) record(pairing, points(random(), expected, draws));
      }
      pairings.push(pairing);
    }
  }
  return { players, pairings };
}

/** The share of intervals that hold the true rating, on fields drawn evenly from ±`spread` Elo. */
export function coverage(api, random, { trials, spread = 200, ...design }) {
  let covered = 0;
  for (let trial = 0; trial < trials; trial++) {
    const drawn = Array.from({ length: design.size }, () => (2 * random() - 1) * spread);
    const mean = drawn.reduce((sum, elo) => sum + elo) / design.size;
    const { players, pairings } = play(random, { ...design, score: (i, j) => scoreFor(drawn[i] - drawn[j]) });
    [...api.eloRatings(players, pairings).values()].forEach(({ low, high }, player) => {
      if (low <= drawn[player] - mean && drawn[player] - mean <= high) covered++;
    });
  }
  return covered / trials / design.size;
}

export const MAX_MATCHES = 5000;

/** Repeats a sequential test. `start()` gives a function that adds a number of samples and judges them. */
function sequential({ trials, gain, matchesPerSample, start, skipAfter = MAX_MATCHES }) {
  const counts = { stronger: 0, "not-stronger": 0, undecided: 0, matches: 0, covered: 0 };
  const limit = MAX_MATCHES / matchesPerSample;
  for (let trial = 0; trial < trials; trial++) {
    const advance = start();
    let samples = 0;
    let result = advance(0);
    while (result.verdict === "undecided" && !result.field && samples < limit) {
      // In a long run a sample moves the ratio by about 0.1, so looks far from a bound may be skipped.
      const distance = Math.min(result.upper - result.llr, result.llr - result.lower);
      const stride = samples < skipAfter ? 1 : Math.max(1, Math.floor(distance / 0.2));
      const more = Math.min(limit - samples, stride);
      result = advance(more);
      samples += more;
    }
    counts[result.verdict]++;
    counts.matches += samples * matchesPerSample;
    if (result.estimate.low <= gain && gain <= result.estimate.high) counts.covered++;
  }
  return Object.fromEntries(Object.entries(counts).map(([key, count]) => [key, count / trials]));
}

/** The shares of each verdict, and the mean matches, when the new version is `gain` Elo stronger. */
export function headToHead(api, random, { trials, gain, drawRate, skipAfter, paired }) {
  const start = () => {
    const tally = { wins: 0, draws: 0, losses: 0 };
    return (more) => {
      for (let i = 0; i < more; i++) {
        if (paired) recordPair(tally, random, paired, scoreFor(gain), drawRate);
        else record(tally, points(random(), scoreFor(gain), drawRate));
      }
      return api.sprt(tally);
    };
  };
  return sequential({ trials, gain, matchesPerSample: paired ? 2 : 1, start, skipAfter });
}

/** The same against a field on which the old version scores `oldScore`. `shared` of the samples share luck. */
export function againstField(api, random, { trials, gain, drawRate, oldScore, shared }) {
  const newScore = scoreFor(400 * Math.log10(oldScore / (1 - oldScore)) + gain);
  const start = () => {
    const samples = [];
    return (more) => {
      for (let i = 0; i < more; i++) {
        const luck = random();
        const oldLuck = random() < shared ? luck : random();
        samples.push([points(luck, newScore, drawRate), points(oldLuck, oldScore, drawRate)]);
      }
      return api.pairedSprt(samples);
    };
  };
  return sequential({ trials, gain, matchesPerSample: 2, start, skipAfter: 100 });
}

/** Players by points, best first. */
export function rankByPoints({ players, pairings }) {
  const totals = new Map(players.map((name) => [name, 0]));
  for (const { a, b, wins, draws, losses } of pairings) {
    totals.set(a, totals.get(a) + wins + draws / 2);
    totals.set(b, totals.get(b) + losses + draws / 2);
  }
  return players.toSorted((x, y) => totals.get(y) - totals.get(x));
}

/** The share of trials in which `happens()`. */
export function frequency(trials, happens) {
  return Array.from({ length: trials }, happens).filter(Boolean).length / trials;
}
