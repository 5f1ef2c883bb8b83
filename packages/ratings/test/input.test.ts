import fc from "fast-check";
import { expect, test } from "vitest";
import { eloRatings, findCycles, nashAverage, nashRatings, pairedSprt, separation, sprt } from "../src/index";
import { namesFor } from "./simulate.mjs";

const players = ["a", "b", "__proto__", "Юля", "e", "f"];
const name = fc.constantFrom(...players);
const count = fc.oneof(fc.constant(0), fc.nat(10), fc.nat(1e6));
const results = fc.array(
  fc
    .record({ a: name, b: name, wins: count, draws: count, losses: count, certain: fc.boolean() })
    .filter(({ a, b }) => a !== b),
  { maxLength: 25, size: "max" },
);

test("any results give finite ratings that average zero", () => {
  const finite = fc.property(results, (pairings) => {
    const elos = [...eloRatings(players, pairings).values()];
    const nash = [...nashRatings(players, pairings).values()];
    expect([...elos, ...nash].flatMap(Object.values).every(Number.isFinite)).toBe(true);
    expect(elos.every(({ low, elo, high }) => low < elo && elo < high)).toBe(true);
    expect(elos.reduce((sum, { elo }) => sum + elo, 0)).toBeCloseTo(0, 6);
    expect(nash.reduce((sum, { weight }) => sum + weight, 0)).toBeCloseTo(1, 6);
  });
  fc.assert(finite, { seed: 1, numRuns: 300 });
});

test("the order of players, pairings and sides changes not one bit", () => {
  const unordered = fc.property(results, (pairings) => {
    const flipped = pairings.map((p) => ({ ...p, a: p.b, b: p.a, wins: p.losses, losses: p.wins })).reverse();
    for (const rate of [eloRatings, nashRatings, findCycles]) {
      expect(rate(players.toReversed(), flipped)).toEqual(rate(players, pairings));
    }
    expect(separation(players, flipped)).toEqual(separation(players, pairings));
  });
  fc.assert(unordered, { seed: 1, numRuns: 100 });
});

test("a field of one or none has nothing to compare", () => {
  expect(eloRatings(["a"], []).get("a")).toEqual({ elo: 0, low: 0, high: 0 });
  expect(nashRatings(["a"], []).get("a")).toEqual({ weight: 1, rating: 0 });
  expect(separation(["a"], [])).toEqual([]);
  for (const rate of [eloRatings, nashRatings, findCycles, separation]) expect([...rate([], [])]).toEqual([]);
});

const win = { a: "a", b: "b", wins: 1, draws: 0, losses: 0 };

test.each([
  ['pairings[0].b: expected one of the players, got "b"', () => eloRatings(["a", "c"], [win])],
  ["pairings[0].b: expected a player other than a", () => eloRatings(["a"], [{ ...win, b: "a" }])],
  ["pairings[1].draws: expected a whole number", () => findCycles(players, [win, { ...win, draws: -1 }])],
  ['is repeated, got "a"', () => nashRatings(["a", "b", "a"], [])],
  ["players: expected at most 1000 names, got 1001", () => eloRatings(namesFor(1001), [])],
  ["prior: expected", () => eloRatings(players, [], { prior: Number.NaN })],
  ["rounds: expected a whole number from 1", () => separation(players, [], { rounds: 0 })],
  ["payoffs[0]: expected 1 numbers, got 2", () => nashAverage([[0, 1]])],
  ["payoffs[0][0]: expected a finite number, got NaN", () => nashAverage([[Number.NaN]])],
  ["payoffs[0][0]: expected 0, got 0.5", () => nashAverage([[0.5]])],
  ["tally.wins: expected a whole number", () => sprt({ ...win, wins: 0.5 })],
  ["elo1: expected more than elo0 (40), got 30", () => sprt(win, { elo0: 40 })],
  ["alpha: expected a chance", () => sprt(win, { alpha: 5 })],
  ["samples[0]: expected two of 0, 0.5 and 1, got 1,3", () => pairedSprt([[1, 3]])],
])("refuses with %s", (message, call) => {
  expect(call).toThrow(message);
});
