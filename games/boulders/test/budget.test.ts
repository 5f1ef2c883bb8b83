import { Random } from "@arena/bot-sdk";
import { type BouldersSolution, solveBoulders } from "@arena/boulders-core";
import { expect, test } from "vitest";
import { createBudget } from "../bots/dynamite/budget";
import { createSolution } from "../bots/dynamite/solution";

const solve = createSolution();

/** The exact payoffs of a game that is followed by the games of `after`. */
function exactPayoffs(after: BouldersSolution, mine: number, theirs: number, stake: number) {
  const base = after.value(mine, theirs, 1);
  return {
    neither: (after.value(mine, theirs, stake + 1) - base) / 3,
    onlyMine: after.value(mine - 1, theirs, 1) + stake - base,
    onlyTheirs: after.value(mine, theirs - 1, 1) - stake - base,
    both: after.value(mine - 1, theirs - 1, stake + 1) - base,
  };
}

test.each([3, 40, 1000])(
  "with %i games to follow, a game's payoffs are within half a point of the exact solver's",
  (games) => {
    const after = solveBoulders(games, { sticks: 10 });
    const random = new Random(games);
    for (let run = 0; run < 300; run++) {
      const state = [1 + random.int(10), 1 + random.int(10), 1 + random.int(12)] as const;
      const game = solve(games + 1, ...state);
      for (const [name, exact] of Object.entries(exactPayoffs(after, ...state)))
        expect(Math.abs(game[name] - exact), `${name} at ${state}`).toBeLessThan(0.5);
    }
  },
);

test("it follows the solution until it has won something, and then risks a quarter of that", () => {
  const budget = createBudget();
  const behind = solve(5000, 49, 50, 12);
  expect(behind.mine).toBe(0);
  expect(budget.choose(behind, 0)).toBe(0);
  budget.settle(true);

  // A stick is worth 7, so one that they spend at stake 5 gives away 2.
  budget.choose(solve(5000, 50, 50, 5), 0);
  budget.settle(true);
  // A clash with the leader would cost 1.
  expect(budget.choose(behind, 0)).toBeCloseTo(0.5, 1);
  budget.settle(true);
  expect(budget.choose(behind, 0)).toBeCloseTo(0);
});

test("an opponent that sees its chance, and punishes every guess, takes back less than its bait", () => {
  const [after, now] = [solveBoulders(1000), solveBoulders(1001)];
  const random = new Random(1);
  const budget = createBudget();
  let [bait, punishment] = [0, 0];
  for (let game = 0; game < 2000; game++) {
    const state = [1 + random.int(10), 1 + random.int(10), 1 + random.int(8)] as const;
    const chance = budget.choose(solve(1001, ...state), random.next());
    const { neither, onlyMine, onlyTheirs, both } = exactPayoffs(after, ...state);
    const against = (mine: number) => [
      neither + mine * (onlyMine - neither),
      onlyTheirs + mine * (both - onlyTheirs),
    ];
    const value = Math.min(...against(now.dynamiteChance(...state)));
    const [ifTheyHold, ifTheyBlast] = against(chance);
    const isBait = game < 100;
    const blasts = ifTheyBlast < ifTheyHold !== isBait;
    budget.settle(blasts);
    if (isBait) bait += (blasts ? ifTheyBlast : ifTheyHold) - value;
    else punishment += value - (blasts ? ifTheyBlast : ifTheyHold);
  }
  expect(punishment).toBeGreaterThan(0);
  expect(punishment).toBeLessThan(bait);
});
