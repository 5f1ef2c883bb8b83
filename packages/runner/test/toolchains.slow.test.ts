import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { boulders } from "@arena/bots";
import { checkBot } from "@arena/runner";
import { test as always, expect } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { findProgram, testWith } from "../../../test/support/programs";
import { zipOf } from "../../../test/support/zips";
import { mainClassOf, outlineJava } from "../src/languages/java/sources";
import { firstMove, javaBot, seatOf } from "./language-bots";
import { SHORT, typescriptBot } from "./support";

testWith("java")(
  "resources are found in each module of a Gradle project, and beside the sources",
  async () => {
    const read = (name) => `new java.util.Scanner(Bot.class.getResourceAsStream("${name}")).nextInt()`;
    const cwd = folderWith({
      "bot/settings.gradle.kts": 'include("app", "lib")',
      "bot/app/build.gradle.kts": "",
      "bot/app/build/generated/Bot.java": javaBot("return 1;"),
      "bot/app/src/main/java/org/Bot.java": javaBot(
        `return 100 * ${read("/a.txt")} + 10 * ${read("/b.txt")} + ${read("c.txt")};`,
        { top: "package org;" },
      ),
      "bot/a-lib/src/main/resources/a.txt": "9",
      "bot/app/src/main/resources/a.txt": "2",
      "bot/a-lib/src/main/resources/b.txt": "3",
      "bot/app/src/main/java/org/c.txt": "4",
    });
    expect(await firstMove("bot", cwd)).toBe(234);
  },
);

always.each([
  ["Bot.java", "int[] moves = {1};\nvoid main() {}", "Bot"],
  ["Bot.java", "class Bot { void main() {} }\nstatic void main(String[] args) {}", "ArenaMain"],
  ["my bot.java", "import module java.base;\nvoid main() {}", "ArenaMain"],
  ["Bot.java", "package a; class Mine { void main() {} }", "a.Mine"],
  ["Bot.java", "class A { void main(int n) {} } class B { static void main(String[] a) {} }", "B"],
])("the class to start of %s with %j is %s", (path, text, name) => {
  expect(mainClassOf(path, outlineJava(text))).toBe(name);
});

testWith("java")(
  "a main outside any class plays from Java 25, and before that the author is told what to write",
  async () => {
    const { stdout } = spawnSync(findProgram("java"), ["-version"], { encoding: "utf8" });
    const cwd = folderWith({
      "my bot.java":
        "void main() { BouldersBot.run(new BouldersBot() { public int play(View v) { return 4; } }); }",
    });
    const outcome = await firstMove("my bot.java", cwd).catch(({ message }) => message);
    const isNew = Number(/\d+/.exec(stdout)[0]) >= 25;
    expect(outcome).toEqual(isNew ? 4 : expect.stringMatching(/needs Java 25.*public static void main/));
  },
);

const startMethods = process.platform === "win32" ? ["spawn"] : ["spawn", "forkserver"];

testWith("python").each(startMethods)(
  "a pool that starts by %s sees the bot's parameters and seed",
  async (method) => {
    const cwd = folderWith({
      "bot.py": `import multiprocessing, random
from boulders import Bot, param, run
MOVE = param("move", 1, 1, 9)
TABLE = random.random()
def work():
    return MOVE, TABLE, random.random()
class B(Bot):
    def init(self, view):
        with multiprocessing.get_context("${method}").Pool(1) as pool:
            self.move, table, draw = pool.apply(work)
        assert table == TABLE and draw != random.random()
    def play(self, view):
        return self.move
run(B)
`,
    });
    expect(await firstMove("bot.py@move=7", cwd)).toBe(7);
  },
);

testWith("compiler")(
  "a game's own grader may include its headers, and its errors are not the entrant's",
  async () => {
    const gameWith = (answer) => {
      const kits = folderWith({
        "boulders/cpp/boulders.h": "int play();",
        "boulders/cpp/ready.h": '#define READY "ready"',
        "boulders/cpp/grader.cpp": `#include <stdio.h>
#include <boulders.h>
#include "ready.h"
int main() {
  for (char line[256]; fgets(line, sizeof line, stdin); fflush(stdout)) {
    if (*line == 's') puts(READY);
    if (*line == 't') printf("%d\\n", ${answer});
  }
}`,
      });
      return { game: { ...boulders, kits } };
    };
    const cwd = folderWith({ "bot.cpp": '#include "boulders.h"\nint play() { return 4; }' });
    expect(await firstMove("bot.cpp", cwd, gameWith("play()"))).toBe(4);
    await expect(firstMove("bot.cpp", cwd, gameWith("slip()"))).rejects.toThrow(
      /^the game's own grader\.cpp.*No bot is at fault/s,
    );
  },
);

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

testWith("go", "bubblewrap")("a Go bot builds and plays in the sandbox, and its panic is named", async () => {
  const cwd = folderWith({
    "gopher/bot.toml": 'build = ["go", "build", "-o", "bot", "main.go"]\nrun = ["./bot"]\n',
    "gopher/main.go": GO_BOT,
  });
  const { actions, fault } = await seatOf("gopher", cwd, { isolation: "sandbox" });
  expect(actions).toEqual([2, 3]);
  expect(fault.message).toMatch(/^it panicked: runtime error: index out of range.* \(at main\.go:12\)\. /);
  expect(existsSync(join(cwd, "gopher/bot"))).toBe(false);
});

always("the types of a zipped bot are checked", async () => {
  const cwd = folderWith({
    "bot.zip": await zipOf({ "bot.ts": typescriptBot('const a: number = "1"; return 2;') }),
  });
  const { steps } = await checkBot({ game: boulders, cwd, bot: "bot.zip", settings: SHORT });
  expect(steps.find(({ name }) => name === "types").message).toContain("not assignable to type 'number'");
});
