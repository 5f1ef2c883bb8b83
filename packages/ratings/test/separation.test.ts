import { expect, test } from "vitest";
import { separation } from "../src/index";
import { frequency, play, rankByPoints, scoreFor, seeded } from "./simulate.mjs";

const pairing = (a, b, wins, draws, losses, certain = false) => ({ a, b, wins, draws, losses, certain });
const duel = (...result) => separation(["a", "b"], [pairing("a", "b", ...result)])[0];

test.each([
  [5, 0, false],
  [6, 0, true],
  [8, 2, false],
  [9, 1, true],
  [60, 40, false],
  [61, 39, true],
])("agrees with the exact sign test on %i-%i", (wins, losses, separated) => {
  expect(duel(wins, 0, losses).separated).toBe(separated);
});

test("6-4 needs 106 rounds in all, the least n with 0.2n - 1 > 1.96 √n", () => {
  expect(duel(6, 0, 4)).toEqual({ place: 1, ahead: "a", behind: "b", separated: false, moreRounds: 96 });
});

test("no number of rounds settles a tie, a reversed order, a fixed result or strangers", () => {
  const [strangers] = separation([..."abc"], [pairing("a", "c", 50, 0, 0)]);
  for (const result of [duel(5, 0, 5), duel(0, 10, 0), duel(2, 0, 8), duel(1, 0, 0, true), strangers]) {
    expect(result).toMatchObject({ separated: false, moreRounds: null });
  }
});

test("the advised rounds, at the same rates, are about enough and no more", () => {
  const results = (times) => [
    pairing("a", "b", 5 * times, times, 4 * times),
    pairing("a", "c", 8 * times, 0, 2 * times),
    pairing("b", "c", 7 * times, times, 2 * times),
  ];
  const times = 1 + separation([..."abc"], results(1))[0].moreRounds / 10;
  expect(separation([..."abc"], results(Math.ceil(times * 1.1)))[0].separated).toBe(true);
  expect(separation([..."abc"], results(Math.floor(times * 0.9)))[0].separated).toBe(false);
});

test("tests each of the top places against the next", () => {
  const { players, pairings } = play(seeded(1), { size: 6, rounds: 10, score: () => 1 });
  const places = separation(players, pairings).map((p) => [p.place, p.ahead, p.behind, p.moreRounds]);
  expect(places).toEqual([
    [1, "bot0", "bot1", 0],
    [2, "bot1", "bot2", 0],
    [3, "bot2", "bot3", 0],
  ]);
  expect(separation(players, pairings, { places: 99 })).toHaveLength(5);
});

test("two equal leaders are separated in at most 5 tournaments of 100", () => {
  const random = seeded(1);
  const score = (i, j) => scoreFor(i < 2 && j >= 2 ? 150 : 0);
  const share = frequency(2000, () => {
    const results = play(random, { size: 6, rounds: 20, score, drawRate: () => 0.3 });
    return separation(rankByPoints(results), results.pairings, { places: 1 })[0].separated;
  });
  expect(share).toBeGreaterThan(0.02);
  expect(share).toBeLessThan(0.055);
});
