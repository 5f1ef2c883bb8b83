import { readdirSync } from "node:fs";
import { playMatch } from "@arena/bot-sdk";
import { bouldersBots as bots } from "@arena/bots";
import { describe, expect, test } from "vitest";
import manifest from "../manifest";

/** The first bot's moves and stakes, game by game. */
function watch(bot, rival, games, seed = "watch") {
  const seen = [];
  class Watched extends bot {
    play(view) {
      const move = super.play(view);
      seen.push({ move, stake: view.stake, sticks: view.mySticks });
      return move;
    }
  }
  const { players } = playMatch(Watched, rival, { seed, settings: { games, practice: true } });
  expect(players[0].fault).toBeNull();
  return seen;
}

const moves = (...match) => watch(...match).map(({ move }) => move);

test("the manifest lists every bot in the folder", () => {
  const files = readdirSync(new URL("../bots", import.meta.url)).filter((file) => file.endsWith(".ts"));
  expect(files.sort()).toEqual(
    Object.keys(manifest.houseBots)
      .map((name) => `${name}.ts`)
      .sort(),
  );
});

describe.each(Object.keys(manifest.houseBots))("%s", (name) => {
  test.each([1, 2, 100, 1500])("plays %i games legally and without a dud, whatever it meets", (games) => {
    for (const rival of [bots[name], bots.saver, [0], [2_147_483_647, 0, 3, 1_073_741_824, 1]]) {
      const duds = watch(bots[name], rival, games).filter(({ move, sticks }) => move === 0 && sticks === 0);
      expect(duds).toEqual([]);
    }
  });
});

test("constant, cycler and squisher follow their rules", () => {
  expect(moves(bots.constant, [2], 3)).toEqual([1, 1, 1]);
  expect(moves(bots.cycler, [1, 2, 4], 100).slice(0, 6)).toEqual([1, 2, 0, 1, 2, 4]);
  expect(moves(bots.squisher, [1, 2, 7, 8, 0], 6)).toEqual([1, 2, 3, 8, 1, 1]);
});

test("random mixes 1, 2 and 4 evenly, and spends every stick", () => {
  const played = moves(bots.random, [9], 5000);
  const count = (move) => played.filter((other) => other === move).length;
  expect(count(0)).toBe(50);
  // Each count has a mean of 1,650 and a standard deviation of 33.
  for (const position of [1, 2, 4]) expect(Math.abs(count(position) - 1650)).toBeLessThan(130);
});

test("saver blasts exactly when the stake is 5 or more", () => {
  const armed = watch(bots.saver, [1], 5000).filter(({ sticks }) => sticks > 0);
  expect(armed.some(({ move }) => move === 0)).toBe(true);
  expect(armed.filter(({ move, stake }) => (move === 0) !== stake >= 5)).toEqual([]);
});

test.each([
  ["counter", "constant"],
  ["markov", "cycler"],
  ["markov", "squisher"],
])("%s routs %s", (winner, loser) => {
  expect(playMatch(bots[winner], bots[loser]).players[0].score).toBeGreaterThan(4000);
});
