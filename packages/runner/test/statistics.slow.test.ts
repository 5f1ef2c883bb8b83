import { boulders } from "@arena/bots";
import { compareBots, readTournamentFile, runMatch, runTournament } from "@arena/runner";
import { describe, expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { bot, QUICK, RANDOM } from "./tournament-bots";

const CARDS = { game: "test/support/goofspiel/goofspiel.ts", seed: "s", jobs: 1, paired: true };
const SHORT = { game: boulders, settings: QUICK, seed: "s", jobs: 1 };

test("among house bots, Elo is in the order of points though some pairings only repeat", async () => {
  const entries = Object.keys(boulders.houseBots);
  const { standings, pairings } = await runTournament({ ...SHORT, entries, rounds: 4 });
  expect(new Set(pairings.map(({ distinct }) => distinct < 4))).toEqual(new Set([true, false]));
  const steps = (figure) =>
    standings.slice(1).map((bot, above) => Math.sign(figure(standings[above]) - figure(bot)));
  expect(steps(({ rating }) => rating.elo)).toEqual(steps(({ points }) => points));
});

test("five wins earn no Nash figures, and no note that denies the intervals", async () => {
  const cwd = folderWith({ "a.js": RANDOM, "far.js": bot("1000 + this.random.int(9)") });
  const { standings, notes } = await runTournament({ ...SHORT, cwd, entries: ["a.js", "far.js"], rounds: 5 });
  expect(standings[0].rating.low).toBeGreaterThan(standings[1].rating.high);
  expect(standings.map(({ nash }) => nash)).toEqual([null, null]);
  expect(notes).toEqual(["The lead of a over far is borderline: about 1 more round would settle it."]);
});

test.each([
  ["one.js", { maxMatches: 10 }, "all 10 matches were one distinct match"],
  ["far.js", { maxMatches: 2 }, "It is too early to say"],
  ["far.js", { alpha: 0.49, beta: 0.49 }, "luck could still explain it"],
])("compare against %s with %j claims no more than its table", async (oldBot, options, words) => {
  const cwd = folderWith({ "two.js": bot(2), "one.js": bot(1), "far.js": bot("1000 + this.random.int(9)") });
  expect((await compareBots({ ...SHORT, cwd, newBot: "two.js", oldBot, ...options })).conclusion).toContain(
    words,
  );
});

describe("paired", () => {
  test("two identical bots split 40 matches evenly, and no pair is left half played", async () => {
    const result = await compareBots({ ...CARDS, newBot: "a=random", oldBot: "b=random", maxMatches: 41 });
    expect(result).toMatchObject({ paired: true, matches: 40, wins: result.losses, gain: { elo: 0 } });
    expect(result.wins).toBeGreaterThan(15);
  });

  test("a sweep needs the 36 pairs that it would need in matches", async () => {
    const result = await compareBots({ ...CARDS, newBot: "overbidder", oldBot: "matcher" });
    expect(result).toMatchObject({ verdict: "stronger", wins: 72, losses: 0 });
  });

  test("against a field, each version has both seats of a deal", async () => {
    const versions = { newBot: "a=random", oldBot: "b=random", against: ["random", "matcher"] };
    const { played, wins, draws, losses, old } = await compareBots({ ...CARDS, ...versions, maxMatches: 47 });
    expect([played, old]).toEqual([40, { wins, draws, losses }]);
  });

  test("a tournament swaps the seats on each seed, and that seed plays each match again", async () => {
    const matches = [];
    const entries = ["random", "matcher"];
    await runTournament({ ...CARDS, entries, rounds: 4, onMatch: (match) => matches.push(match) });
    const [first, second, third] = matches.sort((x, y) => x.round - y.round);
    expect([second.seed, second.names]).toEqual([first.seed, first.names.toReversed()]);
    expect(third.seed).not.toBe(first.seed);
    const { players } = await runMatch({ game: CARDS.game, bots: second.names, seed: second.seed });
    expect(players.map(({ score }) => score)).toEqual(second.scores);
  });

  test("three pairs are less evidence than six matches, and one deal is no sign of repeating", async () => {
    const notes = async (options) =>
      (await runTournament({ ...CARDS, entries: ["overbidder", "matcher"], ...options })).notes.join();
    expect(await notes({ rounds: 6, paired: false })).toBe("");
    expect(await notes({ rounds: 6 })).toContain("not statistically separated: about 6 more rounds");
    expect(await notes({ rounds: 2 })).not.toContain("the same way every time");
  });

  test("a file's key asks for it, and odd rounds are refused", async () => {
    const file = await readTournamentFile(`${folderWith({ "c.toml": "paired = true\nrounds = 5" })}/c.toml`);
    await expect(runTournament({ ...file, game: boulders, entries: ["random", "saver"] })).rejects.toThrow(
      "rounds must be even, got 5",
    );
  });
});
