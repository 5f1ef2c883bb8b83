import * as api from "@arena/ratings";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { scoreFor } from "./simulate.mjs";
import vectors from "./vectors/statistics.json";

const { pairedSprt, sprt } = api;
const repeat = (times, sample) => Array(times).fill(sample);

describe("sprt", () => {
  test.each(vectors.sprt.cases)("matches fastchess at $elo0 against $elo1", (vector) => {
    expect(sprt(vector, vector).llr).toBeCloseTo(vector.llr, 2);
  });

  test("without draws it is Wald's binomial test", () => {
    const score = scoreFor(30);
    const { llr, lower, upper } = sprt({ wins: 140, draws: 0, losses: 70 }, { alpha: 0.01, beta: 0.1 });
    expect(llr).toBeCloseTo(140 * Math.log(2 * score) + 70 * Math.log(2 - 2 * score), 8);
    expect([lower, upper]).toEqual([expect.closeTo(Math.log(10 / 99)), expect.closeTo(Math.log(90))]);
  });

  // ln 19 / ln(0.543 / 0.5) = 35.6, and ln 19 / ln(0.5 / 0.457) = 32.7.
  test.each([
    ["wins", 36, "stronger"],
    ["losses", 33, "not-stronger"],
    ["draws", 33, "not-stronger"],
  ])("nothing but %s ends after %i matches", (result, matches, verdict) => {
    const after = (count) => sprt({ wins: 0, draws: 0, losses: 0, [result]: count }).verdict;
    for (let count = 0; count < matches; count++) expect(after(count)).toBe("undecided");
    expect(after(matches)).toBe(verdict);
  });
});

describe("pairedSprt", () => {
  test.each([
    [{ both: 40, onlyNew: 25, onlyOld: 12, neither: 23 }],
    [{ both: 90, onlyNew: 8, onlyOld: 1, neither: 1 }],
    [{ both: 1, onlyNew: 2, onlyOld: 9, neither: 60 }],
  ])("agrees with a brute-force search on %j", ({ both, onlyNew, onlyOld, neither }) => {
    const ternaryMax = (f, low, high) => {
      for (let step = 0; step < 60; step++) {
        const third = (high - low) / 3;
        if (f(low + third) < f(high - third)) low += third;
        else high -= third;
      }
      return f(low);
    };
    const best = (elo) => {
      const given = (old) => {
        const fresh = scoreFor(400 * Math.log10(old / (1 - old)) + elo);
        const likelihood = (p) =>
          both * Math.log(p) +
          onlyNew * Math.log(fresh - p) +
          onlyOld * Math.log(old - p) +
          neither * Math.log(1 - fresh - old + p);
        return ternaryMax(likelihood, Math.max(0, fresh + old - 1), Math.min(fresh, old));
      };
      return ternaryMax(given, 0, 1);
    };
    const samples = [
      repeat(both, [1, 1]),
      repeat(onlyNew, [1, 0]),
      repeat(onlyOld, [0, 1]),
      repeat(neither, [0, 0]),
    ];
    expect(pairedSprt(samples.flat()).llr).toBeCloseTo(best(30) - best(0), 5);
  });

  test("estimates the gap between the two performances", () => {
    // 75% is 191 Elo and 50% is 0.
    const { estimate } = pairedSprt([repeat(1000, [1, 1]), repeat(500, [1, 0]), repeat(500, [0, 0])].flat());
    expect(estimate.elo).toBeCloseTo(191, 0);
    expect(estimate.low).toBeGreaterThan(170);
    expect(estimate.high).toBeLessThan(212);
  });

  test("a version that plays exactly as the old one did is soon not stronger", () => {
    const same = (each) => pairedSprt([...repeat(each, [1, 1]), ...repeat(each, [0, 0])]).verdict;
    expect([same(10), same(40)]).toEqual(["undecided", "not-stronger"]);
  });

  test.each([
    [1, "too-weak"],
    [0, "too-strong"],
  ])("when both always score %i, there is no evidence and the field is %s", (points, field) => {
    expect(pairedSprt(repeat(199, [points, points])).field).toBeNull();
    const result = pairedSprt(repeat(200, [points, points]));
    expect(result).toMatchObject({ verdict: "undecided", llr: expect.closeTo(0, 5), field });
    expect(result.estimate.high).toBeGreaterThan(300);
  });

  test("a perfect score still beats 95%", () => {
    expect(pairedSprt([...repeat(950, [1, 1]), ...repeat(50, [1, 0])]).verdict).toBe("stronger");
  });

  test("is finite on any samples, and swapping the versions mirrors the evidence", () => {
    const points = fc.constantFrom(0, 0.5, 1);
    const sample = fc.tuple(points, points);
    const runs = fc.array(fc.tuple(fc.oneof(fc.nat(3), fc.nat(500)), sample), { maxLength: 5 });
    const mirrored = fc.property(runs, (counts) => {
      const samples = counts.flatMap(([times, each]) => repeat(times, each));
      const { llr, estimate } = pairedSprt(samples);
      const swapped = samples.map((each) => each.toReversed());
      expect(pairedSprt(swapped, { elo0: -30, elo1: 0 }).llr).toBeCloseTo(-llr, 4);
      expect([llr, ...Object.values(estimate)].every(Number.isFinite)).toBe(true);
    });
    fc.assert(mirrored, { seed: 1, numRuns: 1000 });
  });
});
