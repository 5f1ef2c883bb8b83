import { readdirSync } from "node:fs";
import { playMatch } from "@arena/bot-sdk";
import { toonsplatBots as bots } from "@arena/bots";
import { describe, expect, test } from "vitest";
import manifest from "../manifest";

const { champion, sweeper, veteran } = bots;
const idle = ["pass"];

function margin(first, second, options = {}) {
  const { players } = playMatch(first, second, options);
  expect(players.map(({ fault }) => fault)).toEqual([null, null]);
  return players[0].score - players[1].score;
}

test("the manifest lists every bot in the folder", () => {
  const files = readdirSync(new URL("../bots", import.meta.url)).filter((name) => name.endsWith(".ts"));
  expect(files.sort()).toEqual(
    Object.keys(manifest.houseBots)
      .map((name) => `${name}.ts`)
      .sort(),
  );
  expect(Object.keys(bots)).toEqual(Object.keys(manifest.houseBots));
});

describe.each(Object.entries(bots))("%s", (_, bot) => {
  test.each([
    [2, 1, 1],
    [2, 64, 3],
    [3, 2, 110],
    [24, 3, 2],
    [25, 64, 2],
    [64, 64, 2],
  ])("plays legally with size %i, %i botlets and %i ticks", (size, botlets, ticks) => {
    const { players } = playMatch(bot, bot, { settings: { size, botlets, ticks } });
    expect(players.map(({ fault }) => fault)).toEqual([null, null]);
  });

  test("beats a team that stands still", () => {
    expect(margin(bot, idle, { settings: { ticks: 30 } })).toBeGreaterThan(500);
  });
});

test("one sweeper laps its two rows, and a team of them covers the board", () => {
  const paintedAt = (botlets, ticks) => {
    const score = (length) =>
      playMatch(sweeper, idle, { settings: { botlets, ticks: length } }).players[0].score;
    return score(ticks) - score(ticks - 1);
  };
  expect(paintedAt(1, 100)).toBe(3 + 2 * 10); // the way down to row 4, then rows 4 and 5
  expect(paintedAt(10, 100)).toBeGreaterThan(95);
});

test.each([
  ["sweeper", "random"],
  ["follower", "sweeper"],
  ["painter", "follower"],
  ["lookahead", "follower"],
  ["pathfinder", "painter"],
  ["pathfinder", "lookahead"],
])("%s beats %s", (winner, loser) => {
  expect(margin(bots[winner], bots[loser]) - margin(bots[loser], bots[winner])).toBeGreaterThan(0);
});

describe("champion", () => {
  test("mixes its moves, so that an opponent cannot learn one match by heart", () => {
    const moves = (seed) =>
      playMatch(champion, sweeper, { seed, settings: { ticks: 8 } }).players[0].actions.join();
    expect(new Set([1, 2, 3, 4].map(moves)).size).toBeGreaterThan(2);
  });

  test("takes the veteran's parameters, and its search makes up for bad ones", () => {
    const lazy = { waiting: 4, stealing: -4, claiming: -4, temperature: 1.5 };
    const marginOf = (bot, params) => margin(bot, veteran, { params: [params, {}], settings: { ticks: 30 } });
    const [lazyVeteran, lazyChampion] = [marginOf(veteran, lazy), marginOf(champion, lazy)];
    expect(lazyVeteran).toBeLessThan(-50);
    expect(lazyChampion).toBeGreaterThan(lazyVeteran);
    expect(lazyChampion).not.toBe(marginOf(champion, {}));
  });
});
