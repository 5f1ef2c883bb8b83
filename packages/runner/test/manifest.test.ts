import { chmodSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { boulders } from "@arena/bots";
import { runTournament } from "@arena/runner";
import fc from "fast-check";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { testWith } from "../../../test/support/programs";
import { parseManifest } from "../src/languages/manifest/manifest";
import { firstMove, seatOf } from "./language-bots";
import { barePython, SHORT } from "./support";

const boxed = { isolation: "sandbox" };

const GO_BOT = `package main

import ("bufio"; "fmt"; "os"; "strings")

func main() {
	moves := []int{2, 3}
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		switch strings.Fields(lines.Text())[0] {
		case "start":
			fmt.Println("ready")
		case "turn":
			fmt.Println(moves[0])
			moves = moves[1:]
		}
	}
}
`;

const shellBot = (move) =>
  `while read kind rest; do case $kind in start) echo ready;; turn) echo ${move};; esac; done\n`;

testWith("go", "bubblewrap")("a Go bot builds and plays in the sandbox, and its panic is named", async () => {
  const cwd = folderWith({
    "gopher/bot.toml": 'build = ["go", "build", "-o", "bot", "main.go"]\nrun = ["./bot"]\n',
    "gopher/main.go": GO_BOT,
  });
  const { actions, fault } = await seatOf("gopher", cwd, boxed);
  expect(actions).toEqual([2, 3]);
  expect(fault.message).toMatch(/^it panicked: runtime error: index out of range.* \(at main\.go:12\)\. /);
  expect(existsSync(join(cwd, "gopher/bot"))).toBe(false);
});

testWith("shell")("a build runs once for the same files, and again after an edit", async () => {
  const cwd = folderWith({ "a/source": shellBot(5), "a/bot.py": "not the bot" });
  const build = ["sh", "-c", `echo built >> '${cwd}/builds'; mkdir out; cp source out/made`];
  writeFileSync(join(cwd, "a/bot.toml"), `build = ${JSON.stringify(build)}\nrun = ["sh", "out/made"]`);
  expect([await firstMove("a", cwd), await firstMove("a", cwd)]).toEqual([5, 5]);
  writeFileSync(join(cwd, "a/source"), shellBot(6));
  expect(await firstMove("a", cwd)).toBe(6);
  expect(readFileSync(join(cwd, "builds"), "utf8")).toBe("built\nbuilt\n");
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
    const options = { ...boxed, game: boulders, cwd, settings: SHORT, rounds: 1 };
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
  await expect(seatOf("a", folderWith({ "a/bot.toml": text, "a/notes.txt": "" }))).rejects.toThrow(cause);
});

test("a program that is not installed is that entrant's fault alone", async () => {
  const cwd = folderWith({ "a/bot.toml": 'run = ["no-such-program"]' });
  await expect(seatOf("a", cwd)).rejects.toMatchObject({ code: expect.stringMatching(/^broken/) });
});

test("any text is a manifest or the entrant's fault", async () => {
  const parts = fc.constantFrom("run", "build", " = ", "[", "]", '"a"', '""', ",", "\n", "1", "{", "}", ".");
  const outcome = (text) =>
    parseManifest(text).then(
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
