import { chmodSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { boulders } from "@arena/bots";
import { runTournament } from "@arena/runner";
import fc from "fast-check";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { testWith } from "../../../test/support/programs";
import { parseBotToml } from "../src/languages/bot-toml";
import { firstMove, seatOf } from "./language-bots";
import { sharedSession } from "./shared-session";
import { barePython, SHORT } from "./support";

const { seat } = sharedSession();
const boxed = { isolation: "sandbox" };

const shellBot = (move) =>
  `while read kind rest; do case $kind in start) echo ready;; turn) echo ${move};; esac; done\n`;

testWith("shell")("a build runs once for the same files, and again after an edit", async () => {
  const tally = join(folderWith(), "builds");
  const build = ["sh", "-c", `echo built >> '${tally}'; mkdir out; cp source out/made`];
  const files = (move) => ({
    "a/bot.toml": `build = ${JSON.stringify(build)}\nrun = ["sh", "out/made"]`,
    "a/source": shellBot(move),
    "a/bot.py": "not the bot",
  });
  expect(await firstMove("a", folderWith(files(5)))).toBe(5);
  for (const move of [5, 6]) expect((await seat(files(move))).actions[0]).toBe(move);
  expect(readFileSync(tally, "utf8")).toBe("built\nbuilt\n");
});

testWith("bubblewrap")("in the sandbox, a build reaches nothing outside its folder", async () => {
  const outside = folderWith({ secret: "7" });
  chmodSync(outside, 0o777);
  const cwd = folderWith({
    "a/bot.toml": 'build = ["./build"]\nrun = ["sh", "play"]',
    "a/build": `#!/bin/sh\nln -s '${outside}/secret' linked\ntouch '${outside}/written'\ntrue`,
    "a/play": shellBot("$(cat linked || echo 1)"),
  });
  expect([await firstMove("a", cwd, boxed), existsSync(join(outside, "written"))]).toEqual([1, false]);
  expect([await firstMove("a", cwd), existsSync(join(outside, "written"))]).toEqual([7, true]);
});

testWith("python", "bubblewrap")(
  "a class may mix such folders with others, and a bot may keep settings in a bot.toml",
  async () => {
    const cwd = folderWith({
      "class/ada/wrapped/bot.toml": '\ufeffrun = ["python3", "-O", "x.py"]\r\n',
      "class/ada/wrapped/x.py": barePython("assert False", "import kit.boulders"),
      "class/ada/wrapped/kit/__init__.py": "",
      "class/ada/wrapped/kit/boulders.py": "# A kit's file is left out of other folders' copies.",
      "class/ben/bot.py": barePython("pass"),
      "class/ben/bot.toml": "boldness = 3",
    });
    const options = { ...boxed, game: boulders, cwd, settings: SHORT, rounds: 1, jobs: 1 };
    const { standings } = await runTournament({ ...options, entries: ["class"] });
    expect(standings.map(({ name, forfeits }) => [name, forfeits]).sort()).toEqual([
      ["ada", 0],
      ["ben", 0],
    ]);
  },
);

testWith("shell").each([
  ['run = "./bot"', 'run must be a list of words in quotes, such as ["./bot"], got "./bot"'],
  ['build = ["true"]', "but it is missing"],
  ['rnu = ["./bot"]', /no key "rnu".*run/],
  ["run = [“./bot”]", /bot\.toml: line 1 .*straight quotes/],
  ['run = ["make", "&&", "./bot"]', "no shell reads it"],
  ['run = ["no-such-program"]', 'needs "no-such-program", which is not installed'],
  ['run = ["go run main.go"]', "Give each word quotes of its own"],
  ['run = ["notes.txt"]', 'write "./notes.txt"'],
  ['run = ["../other/bot"]', "its folder has no such file"],
  ['build = ["true"]\nrun = ["./bot"]', "no such file after its build"],
  [
    'build = ["sh", "-c", "echo line 3: oops; exit 1"]\nrun = ["./bot"]',
    /build command failed:\s+line 3: oops/,
  ],
])("the bot.toml %j is refused with its cause", async (text, cause) => {
  await expect(seat({ "a/bot.toml": text, "a/notes.txt": "" })).rejects.toThrow(cause);
});

test("a program that is not installed is that entrant's fault alone", async () => {
  const cwd = folderWith({ "a/bot.toml": 'run = ["no-such-program"]' });
  await expect(seatOf("a", cwd)).rejects.toMatchObject({ code: expect.stringMatching(/^broken/) });
});

test("any text is a manifest or the entrant's fault", async () => {
  const parts = fc.constantFrom("run", "build", " = ", "[", "]", '"a"', '""', ",", "\n", "1", "{", "}", ".");
  const outcome = (text) =>
    parseBotToml(text).then(
      ({ run }) => run[0],
      ({ code }) => code,
    );
  await fc.assert(
    fc.asyncProperty(fc.array(parts, { maxLength: 5 }), fc.boolean(), async (words, inList) => {
      const text = inList ? `run = [${words.join("")}]` : words.join("");
      expect(["a", "broken-bot"]).toContain(await outcome(text));
    }),
    { seed: 1 },
  );
});
