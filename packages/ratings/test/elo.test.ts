import * as api from "@arena/ratings";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { coverage, namesFor, play, seeded } from "./simulate.mjs";
import vectors from "./vectors/statistics.json";

const { eloDifference, eloRatings } = api;
const pairing = (a, b, wins, draws, losses) => ({ a, b, wins, draws, losses });
const duel = (wins, draws, losses) =>
  eloRatings(["a", "b"], [pairing("a", "b", wins, draws, losses)]).get("a");

describe("eloRatings", () => {
  test.each(vectors.bradleyTerry.cases)("matches $source", ({ wins, strengths }) => {
    const players = namesFor(wins.length);
    const pairings = wins.flatMap((row, i) =>
      row.flatMap((count, j) => (i === j ? [] : [pairing(players[i], players[j], count, 0, 0)])),
    );
    const mean = strengths.reduce((sum, strength) => sum + strength) / strengths.length;
    [...eloRatings(players, pairings, { prior: 0 }).values()].forEach(({ elo }, i) => {
      expect((elo * Math.LN10) / 400).toBeCloseTo(strengths[i] - mean, 3);
    });
  });

  test("two players without a prior get half of Wilson's interval", () => {
    // Newcombe (1998): 81 of 263 gives 0.2553 to 0.3662.
    const { low, high } = eloRatings(["a", "b"], [pairing("a", "b", 81, 0, 182)], { prior: 0 }).get("a");
    expect(1 / (1 + 10 ** (-low / 200))).toBeCloseTo(0.2553, 4);
    expect(1 / (1 + 10 ** (-high / 200))).toBeCloseTo(0.3662, 4);
  });

  test.each([
    [2, 10, 0],
    [2, 100, 0.6],
    [5, 4, 0.3],
    [10, 10, 0],
    [10, 10, 0.6],
    [40, 2, 0.3],
  ])("covers 93 to 97 in 100 with %i bots, %i rounds and draws at %f", (size, rounds, draws) => {
    const share = coverage(api, seeded(1), { size, rounds, drawRate: () => draws, trials: 4000 / size });
    expect(share).toBeGreaterThan(0.93);
    expect(share).toBeLessThan(0.97);
  });

  test("one win proves nothing, and ten in a row do", () => {
    expect(duel(1, 0, 0).low).toBeLessThan(-100);
    expect(duel(10, 0, 0).low).toBeGreaterThan(0);
  });

  test("nothing but draws still leaves room for a few decisive matches", () => {
    // By the rule of three, 3 matches in 100 may be wins: a score of 51.5%, or 10 Elo between the two.
    expect(duel(0, 100, 0).elo).toBeCloseTo(0);
    expect(duel(0, 100, 0).high).toBeCloseTo(5, 0);
    expect(duel(0, 1, 0).high).toBeGreaterThan(200);
  });

  test("groups that never met stay uncertain however much they play", () => {
    const pairings = [pairing("a", "b", 5000, 0, 5000), pairing("c", "d", 5000, 0, 5000)];
    expect(eloRatings(["a", "b", "c", "d"], pairings).get("a").high).toBeGreaterThan(300);
  });

  test("a long ladder of long sweeps is finite and in order", () => {
    const players = namesFor(150);
    const ladder = players.slice(1).map((below, i) => pairing(players[i], below, 1e6, 0, 0));
    const ratings = [...eloRatings(players, ladder).values()];
    expect(ratings.flatMap(Object.values).every(Number.isFinite)).toBe(true);
    expect(ratings.toSorted((x, y) => y.elo - x.elo)).toEqual(ratings);
  });

  test("without a prior, a sweep is refused", () => {
    const { players, pairings } = play(seeded(1), { size: 3, rounds: 5, score: () => 1 });
    expect(() => eloRatings(players, pairings, { prior: 0 })).toThrow(/"bot0" and "bot1".*prior above 0/);
  });
});

describe("eloDifference", () => {
  test.each(vectors.eloDifference.cases)("matches fastchess on $wins-$draws-$losses", (vector) => {
    const { elo, low, high, superiority } = eloDifference(vector);
    expect(elo).toBeCloseTo(vector.elo, 2);
    expect((high - low) / 2).toBeCloseTo(vector.error, 2);
    expect(superiority).toBeCloseTo(vector.superiority, 3);
  });

  test("a small sample gets Wilson's interval", () => {
    // Newcombe (1998): 1 of 29 gives 0.0061 to 0.1718.
    const { low, high } = eloDifference({ wins: 1, draws: 0, losses: 28 });
    expect(1 / (1 + 10 ** (-low / 400))).toBeCloseTo(0.0061, 4);
    expect(1 / (1 + 10 ** (-high / 400))).toBeCloseTo(0.1718, 4);
  });

  test("is finite on any tally, and mirrored for the opponent", () => {
    const count = fc.oneof(fc.nat(2), fc.nat(100), fc.nat(1e9));
    const mirrored = fc.property(count, count, count, (wins, draws, losses) => {
      const mine = eloDifference({ wins, draws, losses });
      const theirs = eloDifference({ wins: losses, draws, losses: wins });
      expect(Object.values(mine).every(Number.isFinite)).toBe(true);
      expect(mine.low).toBeLessThan(mine.elo);
      expect(mine.high).toBeGreaterThan(mine.elo);
      expect(mine.low).toBeCloseTo(-theirs.high, 4);
      expect(mine.superiority + theirs.superiority).toBeCloseTo(1, 9);
    });
    fc.assert(mirrored, { seed: 1, numRuns: 1000 });
  });
});
