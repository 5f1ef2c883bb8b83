import { expect, test } from "vitest";
import { findCycles } from "../src/index";
import { frequency, play, seeded } from "./simulate.mjs";

/** Pairings in which each letter beats the next, and the last the first. */
const ring = (letters, wins, losses, certain = false) =>
  [...letters].map((a, i) => ({ a, b: letters[(i + 1) % letters.length], wins, draws: 0, losses, certain }));
const cycles = (letters, pairings, options) =>
  findCycles([...letters], pairings, options).map((cycle) => cycle.join(""));

test("three deterministic bots in a cycle are one, but three lucky wins are not", () => {
  expect(cycles("abc", ring("acb", 1, 0, true))).toEqual(["acb"]);
  expect(cycles("abc", ring("acb", 1, 0))).toEqual([]);
});

test("deterministic bots that win one seat each make no step", () => {
  expect(cycles("abc", ring("abc", 1, 1, true))).toEqual([]);
});

// Three tests need p <= 0.05 / 3 = 0.0167. Two-sided binomial tails: 7-0 is 0.0156, 6-0 is 0.0313,
// 63-37 is 0.0120 and 62-38 is 0.0210.
test.each([
  [7, 0, ["abc"]],
  [6, 0, []],
  [63, 37, ["abc"]],
  [62, 38, []],
])("a triangle of %i-%i gives %j", (wins, losses, expected) => {
  expect(cycles("abc", ring("abc", wins, losses))).toEqual(expected);
});

test("Holm's correction eases once clearer pairings have passed", () => {
  const [first, ...rest] = ring("abc", 20, 0);
  expect(cycles("abc", [{ ...first, wins: 6 }, ...rest])).toEqual(["abc"]);
});

test("finds cycles of any length, shortest first, up to the limit", () => {
  const pairings = [...ring("abcde", 30, 0), ...ring("xyz", 30, 0)];
  expect(cycles("abcdexyz", pairings)).toEqual(["xyz", "abcde"]);
  expect(cycles("abcdexyz", pairings, { limit: 1 })).toEqual(["xyz"]);
});

test("one even step does not close a cycle more than 5 times in 100", () => {
  const random = seeded(1);
  const share = frequency(2000, () => {
    const { players, pairings } = play(random, {
      size: 3,
      rounds: 50,
      score: (i, j) => (j - i === 1 ? 0.9 : 0.5),
    });
    return findCycles(players, pairings).length > 0;
  });
  expect(share).toBeGreaterThan(0);
  expect(share).toBeLessThan(0.05);
});
