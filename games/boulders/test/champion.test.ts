import { playMatch, Random } from "@arena/bot-sdk";
import { bouldersBots } from "@arena/bots";
import { expect, test } from "vitest";
import { BLASTERS, TRICKSTERS } from "../../../bench/boulders-strength/field/rivals";
import { mindReader } from "../../../bench/boulders-strength/field/wrappers";
import { series } from "../../../bench/boulders-strength/measure";
import { createForecast } from "../bots/dynamite/forecast";
import { createHabits } from "../bots/dynamite/habits";
import { createPlanner } from "../bots/dynamite/planner";
import { shouldDeclineDuel } from "../bots/dynamite/solution";

const { champion: Champion, equilibrium: Equilibrium } = bouldersBots;

function margin(rival, games = 5000) {
  const { players } = playMatch(Champion, rival, { seed: 0, settings: { games, practice: true } });
  expect(players.map(({ fault }) => fault)).toEqual([null, null]);
  return players[0].score - players[1].score;
}

// How strong it is against subtler rivals is measured in bench/boulders-strength.
test.each([[[1]], [[1000]], [[0]], [[1, 2, 3, 4, 5, 6, 7, 8, 9]], [[2, 7, 2, 8, 8, 1]]])(
  "routs the script %j",
  (script) => {
    expect(margin(script)).toBeGreaterThan(4700);
  },
);

test("learns a loop of 500 random positions, also after its memory has wrapped round", () => {
  const random = new Random(5);
  const loop = Array.from({ length: 500 }, () => random.pick([1, 2, 4]));
  expect(margin(loop, 40_000)).toBeGreaterThan(38_000);
});

test("loses little to an opponent that runs its source", () => {
  // Without its fallback to the even mix it would lose by thousands.
  expect(margin(mindReader(Champion, Equilibrium))).toBeGreaterThan(-250);
});

/** How many points a match the champion takes with dynamite beyond what `equilibrium` does. */
function gainOverEquilibrium(rival) {
  const [champion, equilibrium] = [Champion, Equilibrium].map(
    (bot) => series(bot, rival, "test", 6).dynamiteMargin.mean,
  );
  return champion - equilibrium;
}

// A plan that trusts the habit falls about 40 points short against each. Luck moves the figure by about 3.
test.each(["from stake 5, or 4 once the other has spent more", "never, then from stake 4 after half time"])(
  "keeps level with equilibrium against a rival that blasts %s",
  (name) => {
    expect(gainOverEquilibrium(TRICKSTERS[name])).toBeGreaterThan(-8);
  },
);

test("gains far more than equilibrium from a rival that never blasts", () => {
  expect(gainOverEquilibrium(BLASTERS.never)).toBeGreaterThan(50);
});

function habitOf(threshold) {
  const habits = createHabits();
  for (let run = 0; run < 100; run++) {
    for (let stake = 1; stake <= threshold; stake++) habits.learn(stake, true, stake === threshold, false, 0);
  }
  return habits;
}

test("a habit overturns the belief in perfect play, and perfect play does not", () => {
  expect(habitOf(5).looksPerfect()).toBe(false);
  const habits = createHabits();
  for (let stake = 1; stake <= 7; stake++) habits.learn(stake, true, stake === 7, false, stake === 7 ? 1 : 0);
  expect(habits.looksPerfect()).toBe(true);
});

test("against a threshold of 5 it blasts at 4, just ahead of it", () => {
  const planner = createPlanner(habitOf(5));
  const blasts = [1, 2, 3, 4].map((stake) => {
    const carry = planner.plan({ game: 1000, games: 5000, stake, mySticks: 40, theirSticks: 45 }, 0);
    return planner.shouldBlast(carry / 3);
  });
  expect(blasts).toEqual([false, false, false, true]);
});

// The exact values are from bench/boulders-strength/best-response.ts and solveBoulders, which step one game at a time.
test.each([
  [3, 50, 82.7],
  [4, 50, 58.8],
  [5, 50, 100.1],
  [6, 50, 234.8],
  [4, 0, 235.7],
])(
  "forecasts a match against a threshold of %i with %i sticks, to within 5%% of %f",
  (threshold, sticks, exact) => {
    const forecast = createForecast(habitOf(threshold));
    forecast.update(5000, 50, sticks, 0);
    expect(Math.abs(forecast.value(5000, 50, sticks) / exact - 1)).toBeLessThan(0.05);
  },
);

test("a forecast of the longest match takes no more cells than one of the usual length, and scales with it", () => {
  const forecast = createForecast(habitOf(4));
  const cells = forecast.update(5000, 50, 50, 0);
  const usual = forecast.value(5000, 50, 50);
  expect(forecast.update(1_000_000, 10_000, 10_000, 0)).toBe(cells);
  expect(forecast.value(1_000_000, 10_000, 10_000)).toBeCloseTo(200 * usual);
});

test("against a threshold of 3 it lets them spend, and clashes only for their last few sticks", () => {
  const blasts = [45, 30, 3].map((theirSticks) => {
    const planner = createPlanner(habitOf(3));
    const carry = planner.plan({ game: 400, games: 5000, stake: 3, mySticks: 50, theirSticks }, 0);
    return planner.shouldBlast(carry / 3);
  });
  expect(blasts).toEqual([false, false, true]);
});

test("declines a duel for all the sticks when ahead, and accepts it when behind", () => {
  const view = { game: 3000, games: 5000, stake: 7, mySticks: 50, theirSticks: 50, theirPoints: 1470 };
  expect(shouldDeclineDuel({ ...view, myPoints: 1524 })).toBe(true);
  expect(shouldDeclineDuel({ ...view, myPoints: 1420 })).toBe(false);
});
