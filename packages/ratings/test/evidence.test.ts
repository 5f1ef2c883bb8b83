import * as api from "@arena/ratings";
import fc from "fast-check";
import { expect, test } from "vitest";
import { coverage, namesFor, seeded } from "./simulate.mjs";

const {
  eloDifference,
  eloRatings,
  findCycles,
  nashRatings,
  pairedSprt,
  separation,
  sprt,
  supportedNashRatings,
} = api;
const pairing = ([a, b], wins, losses, more = {}) => ({ a, b, wins, draws: 0, losses, ...more });
const REPEATED = { certain: true, distinct: 1 };

test("in a full round robin, Elo is in the order of points whichever pairings repeat", () => {
  const players = namesFor(6);
  const pairs = players.flatMap((a, i) => players.slice(i + 1).map((b) => [a, b]));
  const results = fc.array(fc.tuple(fc.nat(10), fc.boolean()), { minLength: 15, maxLength: 15 });
  const ordered = fc.property(results, (rows) => {
    const pairings = rows.map(([wins, repeats], i) =>
      repeats
        ? pairing(pairs[i], wins > 4 ? 10 : 0, wins > 4 ? 0 : 10, REPEATED)
        : pairing(pairs[i], wins, 10 - wins),
    );
    const points = (name) =>
      pairings.reduce((sum, p) => sum + (p.a === name ? p.wins : p.b === name ? p.losses : 0), 0);
    const ratings = eloRatings(players, pairings);
    for (const [a, b] of pairs) {
      const lead = ratings.get(a).elo - ratings.get(b).elo;
      expect(Math.abs(lead) < 1e-6 ? 0 : Math.sign(lead)).toBe(Math.sign(points(a) - points(b)));
    }
  });
  fc.assert(ordered, { seed: 1, numRuns: 100 });
});

test("pairs whose two matches always agree are worth one match each", () => {
  const single = { wins: 14, draws: 5, losses: 6 };
  const doubled = { wins: 28, draws: 10, losses: 12, pairs: [6, 0, 5, 0, 14] };
  expect(eloDifference(doubled)).toEqual(eloDifference(single));
  expect(sprt(doubled).llr).toBeCloseTo(sprt(single).llr, 9);
  const [once, twice] = [single, doubled].map((tally) =>
    eloRatings(["a", "b"], [{ a: "a", b: "b", ...tally }], { prior: 0 }).get("a"),
  );
  expect(twice.low).toBeCloseTo(once.low, 6);
});

test("the interval of pairs is their mean and 1.96 standard errors", () => {
  // Scores of 0, 1/4, 1/2, 3/4 and 1 with these counts have the mean 0.55.
  const { low } = eloDifference({ wins: 180, draws: 80, losses: 140, pairs: [20, 20, 90, 40, 30] });
  const variance = (20 * 0.55 ** 2 + 20 * 0.3 ** 2 + 90 * 0.05 ** 2 + 40 * 0.2 ** 2 + 30 * 0.45 ** 2) / 200;
  const score = 0.55 - 1.96 * Math.sqrt(variance / 200);
  expect(low).toBeCloseTo(400 * Math.log10(score / (1 - score)), 2);
});

test("against a field, a sample may be the mean of two seats", () => {
  expect(pairedSprt(Array(200).fill([0.75, 0.25])).verdict).toBe("stronger");
  expect(pairedSprt(Array(200).fill([0.25, 0.25])).verdict).toBe("not-stronger");
});

test.each([
  ["pairs that share their luck", { paired: { mirrored: 0.5, alike: 0 } }],
  ["pairs that are one match twice", { paired: { mirrored: 0, alike: 1 } }],
  ["half the pairings repeating", { repeats: (i, j) => (i + j) % 2 === 0 }],
])("intervals hold with %s", (_, design) => {
  const covered = coverage(api, seeded(1), { trials: 200, size: 10, rounds: 10, ...design });
  expect(covered).toBeGreaterThan(0.925);
  expect(covered).toBeLessThan(0.985);
});

test("a seat that always wins is no step of a cycle, and repeats separate nobody", () => {
  const ring = ["ab", "bc", "ca"];
  expect(
    findCycles(
      [..."abc"],
      ring.map((pair) => pairing(pair, 3, 2, { certain: true, distinct: 2 })),
    ),
  ).toEqual([]);
  expect(separation([..."ab"], [pairing("ab", 100, 0, REPEATED)])).toMatchObject([
    { separated: false, moreRounds: null },
  ]);
});

test.each([
  [
    "a weak player has one even result with the best",
    false,
    [pairing("ab", 2, 0), pairing("ac", 1, 1), pairing("bc", 2, 0)],
  ],
  [
    "the best beats one rival narrowly",
    false,
    [pairing("ab", 12, 8), pairing("ac", 20, 0), pairing("bc", 20, 0)],
  ],
  ["a cycle may be luck", false, [pairing("ab", 7, 3), pairing("bc", 7, 3), pairing("ca", 7, 3)]],
  ["a pair has not met", false, [pairing("ab", 20, 0), pairing("ac", 20, 0)]],
  [
    "the best beats everyone clearly",
    true,
    [pairing("ab", 17, 3), pairing("ac", 20, 0), pairing("bc", 10, 10)],
  ],
  ["a cycle is clear", true, [pairing("ab", 18, 2), pairing("bc", 17, 3), pairing("ca", 10, 0, REPEATED)]],
])("when %s, Nash figures are supported: %s", (_, isSupported, pairings) => {
  const players = [..."abc"];
  expect(supportedNashRatings(players, pairings)).toEqual(
    isSupported ? nashRatings(players, pairings) : null,
  );
});

test.each([
  ["pairs: expected as many matches and points", { pairs: [1, 0, 0, 0, 0] }],
  ["pairs[4]: expected a whole number", { pairs: [0, 0, 1, 0] }],
  ["distinct: expected a whole number from 1", { distinct: 0 }],
])("refuses with %s", (message, more) => {
  expect(() => eloRatings([..."ab"], [pairing("ab", 1, 1, more)])).toThrow(message);
});
