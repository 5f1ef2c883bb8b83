// The manual's figures were measured on the bots that play exactly these moves. If you mean to change a bot's play,
// run its benchmark again (bench/README.md), and only then record its new digest.
import { createHash } from "node:crypto";
import { playMatch } from "@arena/bot-sdk";
import { bouldersBots, toonsplatBots } from "@arena/bots";
import { describe, expect, test } from "vitest";

const BOULDERS = {
  constant: "7f972d2f098b",
  cycler: "f0668dc1efbf",
  squisher: "ebd0e3f5ad02",
  random: "64fa923591e2",
  saver: "5f461dd003f8",
  counter: "91ab9c095e8b",
  markov: "2e3d902420f1",
  equilibrium: "e4ee897b76aa",
  champion: "ffd3279badd9",
};

const TOONSPLAT = {
  random: "9ecf6aa574be",
  sweeper: "aa0c5bcae18e",
  follower: "583adff88f6b",
  painter: "8e8f42973cdc",
  lookahead: "1c1e2bf473f0",
  pathfinder: "269f7445a43d",
  veteran: "4fffcc43558e",
  champion: "a8d098aa215a",
};

function digestOf(value) {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 12);
}

describe.each([
  ["Boulders", bouldersBots, BOULDERS, "saver", { games: 1500, practice: true }],
  ["ToonSplat", toonsplatBots, TOONSPLAT, "follower", { ticks: 30 }],
])("in %s,", (_, bots, digests, rival, settings) => {
  test.each(Object.keys(bots))("%s plays its recorded moves", (name) => {
    const { opening, actions } = playMatch(bots[name], bots[rival], { seed: 1, settings }).players[0];
    expect(digestOf([opening, actions])).toBe(digests[name]);
  });
});

const BOLD = { temperature: 1, stealing: 1, claiming: -1, following: 0.5, waiting: 2 };

test.each([
  ["veteran", 2, { size: 2, botlets: 5, ticks: 30 }, {}, "3a551359be5a"],
  ["veteran", 4, { size: 25, ticks: 10 }, { danger: 0.5 }, "c957c8adad58"],
  ["veteran", 5, { ticks: 40 }, { temperature: 0 }, "3e1017aeb7e3"],
  ["veteran", 3, { size: 13, botlets: 20, ticks: 20 }, BOLD, "5cf8cda3d052"],
  ["champion", 1, { size: 5, botlets: 3, ticks: 20 }, {}, "63c04b0f8cf0"],
  ["champion", 1, { size: 14, botlets: 20, ticks: 8 }, {}, "ccdfc6c0c115"],
  ["champion", 1, { size: 32, botlets: 16, ticks: 8 }, {}, "6114e89d38e6"],
])("%s plays its recorded moves with the seed %i, %j and %j", (name, seed, settings, params, digest) => {
  const options = { seed, settings, params: [params, {}] };
  expect(digestOf(playMatch(toonsplatBots[name], toonsplatBots.follower, options).players[0].actions)).toBe(
    digest,
  );
});
