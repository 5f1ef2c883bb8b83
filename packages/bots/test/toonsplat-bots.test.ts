import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { playMatch } from "@arena/bot-sdk";
import { toonsplatBots as bots } from "@arena/bots";
import { describe, expect, test } from "vitest";
import { catalogue } from "../src/toonsplat/catalogue";

const { champion, follower, painter, pathfinder, random, sweeper, veteran } = bots;
const idle = ["pass"];

function margin(first, second, options = {}) {
  const { players } = playMatch(first, second, options);
  expect(players.map(({ fault }) => fault)).toEqual([null, null]);
  return players[0].score - players[1].score;
}

test("the catalogue lists every bot in the folder", () => {
  const files = readdirSync(new URL("../src/toonsplat", import.meta.url)).filter((name) =>
    name.endsWith(".ts"),
  );
  expect(files.sort()).toEqual(
    [...Object.keys(catalogue), "catalogue", "classes"].map((name) => `${name}.ts`).sort(),
  );
  expect(Object.keys(bots)).toEqual(Object.keys(catalogue));
});

describe.each(Object.entries(bots))("%s", (_, bot) => {
  test.each([
    [2, 1, 1],
    [2, 64, 10],
    [3, 2, 150],
    [24, 3, 3],
    [25, 64, 3],
    [64, 64, 3],
  ])("plays legally with size %i, %i botlets and %i ticks", (size, botlets, ticks) => {
    const { players } = playMatch(bot, bot, { settings: { size, botlets, ticks } });
    expect(players.map(({ fault }) => fault)).toEqual([null, null]);
  });

  test("a seed reproduces its match", () => {
    const play = () => playMatch(bot, random, { seed: 7, settings: { ticks: 20 } });
    expect(play()).toEqual(play());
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

test.each([
  [{ seed: 2, settings: { size: 2, botlets: 5, ticks: 30 } }, "3a551359be5a"],
  [{ seed: 4, settings: { size: 25, ticks: 10 }, params: [{ danger: 0.5 }, {}] }, "c957c8adad58"],
  [{ seed: 5, settings: { ticks: 40 }, params: [{ temperature: 0 }, {}] }, "3e1017aeb7e3"],
  [
    {
      seed: 3,
      settings: { size: 13, botlets: 20, ticks: 20 },
      params: [{ temperature: 1, stealing: 1, claiming: -1, following: 0.5, waiting: 2 }, {}],
    },
    "5cf8cda3d052",
  ],
])("veteran is a fixed yardstick: with %j it plays its recorded moves", (options, digest) => {
  const { actions } = playMatch(veteran, follower, options).players[0];
  expect(createHash("sha256").update(JSON.stringify(actions)).digest("hex").slice(0, 12)).toBe(digest);
});

describe("champion", () => {
  test("beats pathfinder from either seat", () => {
    const options = { settings: { ticks: 50 } };
    expect(margin(champion, pathfinder, options)).toBeGreaterThan(250);
    expect(margin(pathfinder, champion, options)).toBeLessThan(-250);
  });

  test.each([
    [5, 3, 60],
    [10, 20, 40],
    [14, 8, 40],
    [32, 16, 150],
  ])("beats painter with size %i, %i botlets and %i ticks", (size, botlets, ticks) => {
    expect(margin(champion, painter, { settings: { size, botlets, ticks } })).toBeGreaterThan(0);
  });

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
