import { boulders } from "@arena/bots";
import { tuneBot } from "@arena/runner";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { bot, GOLF, golfer } from "./tournament-bots";

// It blunders more often the further x is from 7 and y from -20. Any blunder loses to 1, 2 and 4.
const TUNABLE = bot(
  "this.random.chance(this.blunders) ? 1000 : this.random.pick([1, 2, 4])",
  `x = this.param("x", 2, 0, 10);
  y = this.param("y", 30, -50, 50);
  blunders = (Math.abs(this.x - 7) / 10 + Math.abs(this.y + 20) / 100) * 0.8;`,
);
const FILES = {
  "mine.js": TUNABLE,
  "far.js": bot(1500),
  "plain.js": bot(1),
  "deaf.js": bot(1, 'x = this.param("x", 2.5, 0, 10);'),
};

function setUp() {
  const cwd = folderWith(FILES);
  const settings = { games: 101, practice: true };
  return (options) =>
    tuneBot({ game: boulders, settings, seed: "s", jobs: 1, cwd, bot: "mine.js", matches: 480, ...options });
}

function expectBest({ parameters: [x, y] }) {
  expect(Math.abs(x.value - 7)).toBeLessThan(0.6);
  expect(Math.abs(y.value + 20)).toBeLessThan(6);
}

test("self-play finds the best values, and the check confirms them", async () => {
  const result = await setUp()();
  expectBest(result);
  expect(result.check).toMatchObject({ verdict: "stronger", names: ["tuned mine", "mine"] });
  expect(result.entry).toBe(`mine.js@x=${result.parameters[0].value},y=${result.parameters[1].value}`);
});

test("margins find them where every match is won", async () => {
  const result = await setUp()({
    bot: "mine.js@x=5,y=0",
    against: ["far.js"],
    matches: 320,
    checkMatches: 4,
  });
  expectBest(result);
  expect(result.check).toMatchObject({ against: ["far"], wins: 2, old: { wins: 2 } });
});

test("margins point the right way in a game that the lower score wins", async () => {
  const mine = golfer("Math.round(context.params.x ?? 50)", 'context.log("@param x 50 0 100")');
  const cwd = folderWith({ "golf.js": GOLF, "mine.js": mine, "hacker.js": golfer(500) });
  const options = {
    cwd,
    bot: "mine.js",
    against: ["hacker.js"],
    seed: "s",
    matches: 160,
    checkMatches: 0,
    jobs: 1,
  };
  expect((await tuneBot({ game: "golf.js", ...options })).parameters[0].value).toBeLessThan(10);
});

test("a longer run goes on from a stored one, and ends as an unbroken run on other cores would", async () => {
  const tune = setUp();
  const { seed } = await tune({ seed: undefined, matches: 32, out: "out", checkMatches: 0 });
  const resumed = await tune({ seed: undefined, matches: 64, out: "out", checkMatches: 0 });
  expect(resumed.matches).toEqual({ total: 64, played: 32, reused: 32 });
  expect(resumed.parameters).toEqual(
    (await tune({ seed, matches: 64, jobs: 2, checkMatches: 0 })).parameters,
  );
});

test("only the chosen parameters move, and the others keep their given values", async () => {
  const result = await setUp()({ bot: "mine.js@y=-20", only: ["x"], matches: 16, checkMatches: 0 });
  expect(result.parameters.map(({ name }) => name)).toEqual(["x"]);
  expect(result.entry).toMatch(/^mine\.js@y=-20,x=[\d.]+$/);
});

test("a parameter that changes nothing stays where it was", async () => {
  expect(await setUp()({ bot: "deaf.js", matches: 32 })).toMatchObject({
    parameters: [{ value: 2.5 }],
    check: null,
  });
});

test.each([
  [{ bot: "plain.js" }, "plain declares no parameter"],
  [{ only: ["xx"] }, 'no parameter "xx". Did you mean x?'],
  [{ matches: 0 }, "matches must be a whole number"],
])("%j is refused", async (options, message) => {
  await expect(setUp()(options)).rejects.toThrow(message);
});

test("a whole number is tuned through whole numbers, even in a narrow range and beside a fraction", async () => {
  const mine = `import { param, wholeParam } from "@arena/bot-sdk";
    ${golfer("Math.round(100 * Math.abs(club - 1) + swing)", 'const [club, swing] = [wholeParam(context, "club", -1, -1, 2), param(context, "swing", 5, 0, 10)]')}`;
  const options = {
    game: "golf.js",
    cwd: folderWith({ "golf.js": GOLF, "mine.js": mine }),
    seed: "s",
    jobs: 1,
  };
  const { parameters } = await tuneBot({ ...options, bot: "mine.js", matches: 128, checkMatches: 0 });
  expect(parameters[0]).toEqual({
    name: "club",
    default: -1,
    min: -1,
    max: 2,
    whole: true,
    start: -1,
    value: 1,
  });
  await expect(tuneBot({ ...options, bot: "mine.js@club=0.5" })).rejects.toThrow(
    "club is a whole number, got 0.5",
  );
});
