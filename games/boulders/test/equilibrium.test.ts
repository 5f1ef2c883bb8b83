import { solveBoulders } from "@arena/boulders-core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { bestResponse } from "../../../bench/boulders-strength/best-response";
import { createPriceList } from "../bots/dynamite/prices";
import { createSolution } from "../bots/dynamite/solution";

test("the best response finds all that a bot without dynamite gives away", () => {
  expect(bestResponse(5000, 1, () => 0)(1, 1)).toBeCloseTo(7.4407, 4);
});

test("the best response punishes a fixed threshold", () => {
  const fromStake5 = (_left, sticks, _theirs, stake) => (sticks > 0 && stake >= 5 ? 1 : 0);
  expect(bestResponse(1000, 10, fromStake5)(10, 10)).toBeGreaterThan(10);
});

test.each([
  [1000, 20],
  // Sticks to spare, a lead past the table's last, and more games than the table has.
  [40, 40],
  [150, 56],
  [30_000, 4],
])("in %i games, from any stocks up to %i, no opponent gains 3 points on perfect play", (games, sticks) => {
  const response = bestResponse(games, sticks);
  const exact = solveBoulders(games, { sticks });
  const gains = [];
  for (let mine = 0; mine <= sticks; mine++) {
    for (let theirs = 0; theirs <= sticks; theirs++)
      gains.push(response(mine, theirs) - exact.value(mine, theirs, 1));
  }
  expect(Math.min(...gains)).toBeGreaterThan(-1e-6);
  expect(Math.max(...gains)).toBeLessThan(3);
});

test("the table holds the published prices", () => {
  expect(createPriceList()(5000, 50, 49).leaderStick).toBeCloseTo(6.9927, 1);
  expect(createPriceList()(5000, 1, 0).leaderStick).toBeCloseTo(7.4407, 1);
});

test("every state of every length has chances, which suit the stocks and do not depend on the seat", () => {
  const sticks = fc.oneof(fc.nat(3), fc.nat(10_000));
  const games = fc.oneof(fc.integer({ min: 1, max: 20 }), fc.integer({ min: 1, max: 1_000_000 }));
  const property = fc.property(
    games,
    sticks,
    sticks,
    fc.integer({ min: 1, max: 20 }),
    (left, mine, theirs, stake) => {
      const chances = createSolution()(left, mine, theirs, stake);
      expect(chances.mine).toBeGreaterThanOrEqual(0);
      expect(chances.mine).toBeLessThanOrEqual(Math.min(1, mine));
      expect(createSolution()(left, theirs, mine, stake).theirs).toBe(chances.mine);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
