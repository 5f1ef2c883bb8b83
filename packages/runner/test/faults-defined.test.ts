// A fault in a game from defineGame names its place, and is never held against a bot.
import { verifyReplay } from "@arena/game";
import { runMatch } from "@arena/runner";
import { loadGame } from "@arena/runner/internal";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { testWith } from "../../../test/support/programs";
import { guardRules, stoppingLoops } from "../src/games/guard";
import { nimWith } from "./nim";
import { logOf } from "./support";

const SEED = "a seed that is long enough";

function play(files, options = {}) {
  return runMatch({
    game: "nim.ts",
    cwd: folderWith(files),
    bots: ["perfect", "random"],
    seed: SEED,
    ...options,
  });
}

const load = (source) => loadGame("nim.ts", folderWith({ "nim.ts": source }));

test.each([
  [{ action: "z.object({ take: z.int().optional() })" }, /^cannot load the game "nim.ts": action\.take is/],
  [{ title: "String(Math.random())" }, /^while loading, .*cannot use Math\.random.*\(at nim\.ts:2\)$/],
  [{ start: "{ stones: 21 }" }, /defineGame needs a function as start/],
  [{ checkSettings: "(settings) => settings.a.b" }, /^in checkSettings, .*TypeError.*\(at nim\.ts:2\)$/],
])("loading %j", async (members, message) => {
  await expect(load(nimWith(members))).rejects.toMatchObject({
    code: "bad-game",
    message: expect.stringMatching(message),
  });
});

const FAULTS = [
  [{ see: "({ stones }) => ({ stones: stones < 15 ? -1 : stones })" }, /view\.stones should be .* but is -1/],
  [{ legalActions: "(view) => (view.stones < 15 ? view.a.b : [1, 2, 3])" }, /TypeError.*\(at nim\.ts:2\)/],
  [{ play: "() => Math.random()" }, /cannot use Math\.random.*\(at nim\.ts:2\)/],
];

test.each(FAULTS)("playing and verifying %j", async (members, message) => {
  const source = nimWith(members);
  for (const isolation of ["context", "process"]) {
    await expect(play({ "nim.ts": source }, { isolation })).rejects.toMatchObject({
      code: "bad-game",
      message: expect.stringMatching(message),
    });
  }
  const [problem] = verifyReplay((await load(source)).rules, await play({ "nim.ts": nimWith() }));
  expect(problem).toMatch(message);
  expect(problem).not.toContain("illegal");
});

test("a house bot's crash names its line", async () => {
  const { players } = await play({ "nim.ts": nimWith({}, "perfect: (view) => view.a.b") });
  expect(players[0].fault.message).toMatch(/\(at nim\.ts:3\)$/);
});

function loop() {
  for (;;);
}

test("work is stopped at the call that does not return, in its author's words", () => {
  const rules = guardRules({ name: "nim", bot() {}, score() {}, resolve: loop }, ["score", "resolve"]);
  expect(() => stoppingLoops(() => [rules.score(), rules.resolve()], 20)).toThrow(
    "the game nim took more than 0.02 s in play or toMove.",
  );
});

test("a picture that loops is not waited for on every turn", () => {
  let calls = 0;
  const drawPosition = () => loop(calls++);
  const rules = guardRules({ name: "nim", drawPosition }, ["drawPosition"], { limitMs: 20 });
  expect(rules.drawPosition).toThrow("took more than 0.02 s in drawPosition");
  const before = calls;
  expect(rules.drawPosition).toThrow("took more than 0.02 s in drawPosition");
  expect(calls).toBe(before);
});

/** Logs the names of the files, around the one that its host was given, that hold any of the game's code. */
const READER = `import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { NimBot } from "./nim";
export default class extends NimBot {
  init() {
    const session = dirname(dirname(process.argv[2]));
    const files = readdirSync(session, { recursive: true }).map((name) => join(session, name));
    const texts = files.filter((path) => statSync(path).isFile()).map((path) => readFileSync(path, "utf8"));
    const count = (words) => texts.filter((text) => text.includes(words.join(""))).length;
    this.log(count(["listsEvery", 'Action":']) + " with shapes, " + count(["stones", " % 4"]) + " with code");
  }
  play = () => 1;
}`;

testWith("bubblewrap")("a bot in the sandbox is given the game's shapes, and none of its code", async () => {
  const options = { bots: ["reader.js", "perfect"], isolation: "sandbox" };
  const { players } = await play({ "nim.ts": nimWith(), "reader.js": READER }, options);
  expect(logOf(players[0]).trim()).toBe("1 with shapes, 0 with code");
});

test("a bot in its own process is told that its action does not fit", async () => {
  const bot = 'export default { game: "nim", createPlayer: () => ({ play: () => 4 }) };';
  const options = { bots: ["four.js", "random"], isolation: "process" };
  const { players } = await play({ "nim.ts": nimWith(), "four.js": bot }, options);
  expect(players[0].fault).toMatchObject({
    kind: "illegal",
    message: "action should be a whole number from 1 to 3, but is 4.",
  });
});

test("a forward model reaches a bot through its kit", async () => {
  const files = {
    "nim.ts": `${nimWith()}\nexport const forwardModel = "./moves.ts";`,
    "moves.ts": "export const after = (stones: number, take: number): number => stones - take;",
    "mine.ts": `import { after, NimBot } from "./nim";
      export default class extends NimBot {
        play = (view) => view.legalActions.find((take) => after(view.stones, take) % 4 === 0);
      }`,
  };
  expect((await play(files, { bots: ["mine.ts", "perfect"] })).winner).toBe(0);
  await expect(play({ ...files, "moves.ts": 'export * from "./nim";' })).rejects.toThrow(
    "its forwardModel, moves.ts, is copied into a kit, so it can have no import",
  );
});
