import { boulders } from "@arena/bots";
import { compareBots } from "@arena/runner";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { bot, leaning, QUICK, RANDOM } from "./tournament-bots";

const FILES = {
  "even.js": RANDOM,
  "ones.js": leaning(1, 0.5),
  "twos.js": leaning(2, 0.5),
  "one.js": bot(1),
  "two.js": bot(2),
  "far.js": bot("1000 + this.random.int(9)"),
  "crash.js": bot("view.game === 3 ? view.nothing.here : this.random.pick([1, 2, 4])"),
};

function compare(newBot, oldBot, options = {}) {
  return compareBots({
    game: boulders,
    settings: QUICK,
    seed: "s",
    jobs: 1,
    cwd: folderWith(FILES),
    newBot,
    oldBot,
    ...options,
  });
}

test("a sweep is stronger after the 36 wins that Wald's bound needs", async () => {
  // Each win adds ln(0.543 / 0.5) = 0.0826 to the ratio, and the bound is ln(19) = 2.944.
  const heard = [];
  const result = await compare("even.js", "far.js", { onProgress: ({ matches }) => heard.push(matches) });
  expect(result).toMatchObject({ verdict: "stronger", stop: "verdict", matches: 36, wins: 36, losses: 0 });
  expect(result.conclusion).toMatch(/^even is stronger than far: it took 100% of the points in 36 matches/);
  expect(heard).toEqual(Array.from({ length: 36 }, (_, index) => index + 1));
});

test("a weaker bot is not stronger, and its forfeits are pointed out", async () => {
  const result = await compare("crash.js", "even.js");
  expect(result).toMatchObject({ verdict: "not-stronger", wins: 0 });
  expect(result.conclusion).toContain("looks weaker");
  expect(result.forfeits).toMatchObject([
    { name: "crash", count: result.matches, fault: { kind: "crash", turn: 3 } },
  ]);
});

test("it gives up at the limit", async () => {
  expect(await compare("even.js", "even.js", { maxMatches: 25 })).toMatchObject({
    verdict: "undecided",
    stop: "limit",
    matches: 25,
  });
});

test("a field shows a gain that head to head cannot", async () => {
  // An even mix ties with anything, but only a bot that leans to 2 exploits one that leans to 1.
  const result = await compare("twos.js", "even.js", { against: ["ones.js"], elo1: 100 });
  expect(result).toMatchObject({ verdict: "stronger", against: ["ones"] });
  expect(result.wins).toBeGreaterThan(result.old.wins);
  expect(result.matches).toBe(2 * (result.wins + result.draws + result.losses));
});

test("against a field, both versions get the same seeds and seats", async () => {
  const result = await compare("a=even.js", "b=even.js", { against: ["ones.js", "twos.js"], elo1: 150 });
  const { wins, draws, losses } = result;
  expect(result.old).toEqual({ wins, draws, losses });
  expect(result.verdict).toBe("not-stronger");
  expect(
    await compare("a=even.js", "b=even.js", { against: ["twos.js", "ones.js"], elo1: 150, jobs: 2 }),
  ).toEqual(result);
});

test("an opponent that only repeats itself counts once, and is then left alone", async () => {
  const alone = await compare("two.js", "one.js", { against: ["x=one.js"] });
  expect(alone).toMatchObject({ verdict: "undecided", stop: "repeats", matches: 2, played: 40 });
  const mixed = await compare("two.js", "one.js", { against: ["x=one.js", "even.js"], maxMatches: 90 });
  expect(mixed).toMatchObject({ stop: "limit", played: 90, matches: 90 - 38 });
});

test("a field that both versions always beat is called too weak", async () => {
  const result = await compare("ones.js", "twos.js", { against: ["far.js"] });
  expect(result).toMatchObject({ verdict: "undecided", stop: "field-too-weak" });
});

test.each([
  [{ elo1: -5 }, "elo1"],
  [{ alpha: 5 }, "alpha"],
  [{ maxMatches: 3, against: ["one.js", "two.js"] }, "need 4 matches"],
])("%j is refused", async (options, message) => {
  await expect(compare("even.js", "far.js", options)).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringContaining(message),
  });
});
