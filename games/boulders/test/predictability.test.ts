import { Random } from "@arena/game";
import { expect, test } from "vitest";
import { measurePredictability } from "../table/predictability";

function dice(seed, length = 100) {
  const random = new Random(seed);
  return Array.from({ length }, () => random.pick([1, 2, 4]));
}

test("one position is guessed from the second game on, and dynamite is left out", () => {
  expect(measurePredictability([2, 2, 0, ...Array(98).fill(2)], dice(1, 101))).toMatchObject({
    hits: 99,
    byChance: 33,
    byLuck: 42,
    habit: { situation: "Over the whole match", move: 2, times: 100, outOf: 100 },
  });
});

const theirs = dice(2);
const counter = { 1: 2, 2: 4, 4: 1 };
test.each([
  ["a cycle", theirs.map((_, game) => [1, 2, 4][game % 3]), /^After playing \d$/],
  [
    "each position twice",
    theirs.map((_, game) => [1, 1, 2, 2, 4, 4][game % 6]),
    /^After playing \d and then \d$/,
  ],
  [
    "beating their last move",
    theirs.map((_, game) => counter[theirs[game - 1]] ?? 1),
    /^After your opponent played \d$/,
  ],
])("%s is found, and named", (_, mine, situation) => {
  const { hits, habit } = measurePredictability(mine, theirs);
  expect(hits).toBeGreaterThan(80);
  expect(habit.situation).toMatch(situation);
  expect(habit.times).toBe(habit.outOf);
});

test("dice are guessed a third of the time, and are seldom called predictable", () => {
  const found = Array.from({ length: 400 }, (_, seed) =>
    measurePredictability(dice(seed), dice(seed + 1000)),
  );
  expect(found.reduce((sum, { hits }) => sum + hits, 0) / 40_000).toBeCloseTo(1 / 3, 1.7);
  expect(found.filter(({ hits, byLuck }) => hits > byLuck).length).toBeLessThan(20);
});

test("a guess does not depend on that game or any later one", () => {
  const mine = dice(3);
  for (const game of [10, 50, 99]) {
    const guessed = [1, 2, 4].filter(
      (move) => measurePredictability(mine.with(game, move), theirs).guesses[game].wasGuessed,
    );
    expect(guessed.length).toBeLessThanOrEqual(1);
  }
  expect(measurePredictability(mine.slice(0, 50), theirs.slice(0, 50)).guesses).toEqual(
    measurePredictability(mine, theirs).guesses.slice(0, 50),
  );
});
