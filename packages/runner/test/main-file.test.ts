import { chmodSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { boulders } from "@arena/bots";
import { checkBot, createStarter } from "@arena/runner";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { zipOf } from "../../../test/support/zips";
import { readOneBotFolder } from "../src/entries/folders";
import { javaBot, rustBot } from "./language-bots";
import { SHORT, typescriptBot } from "./support";

const PYTHON = "from boulders import *\nclass B(Bot):\n    def play(self, view): return 2\nrun(B)\n";
const CPP = '#include "boulders.h"\nvoid init() {}\nint play(const State&) { return 2; }\n';
const TYPESCRIPT = typescriptBot("return 2;");
const JAVA = javaBot("return 2;", { name: "Mine" });

/** A kit whose starter has only been saved again on Windows, with more files. */
function kitWith(starter, files = {}) {
  const cwd = folderWith(files);
  createStarter({ game: boulders, cwd, file: starter });
  const path = join(cwd, starter);
  writeFileSync(path, `\ufeff${readFileSync(path, "utf8").replaceAll("\n", "\r\n")}`);
  return cwd;
}

test.each([
  ["bot.py", "mybot.py", PYTHON],
  ["bot.ts", "mine.ts", TYPESCRIPT],
  ["bot.js", "mine.js", TYPESCRIPT],
  ["bot.cpp", "mine.cpp", CPP],
  ["bot.rs", "mine.rs", rustBot("2")],
  ["Bot.java", "Mine.java", JAVA],
  ["bot.java", "Mine.java", JAVA],
  ["app/src/main/java/org/school/Main.java", "app/src/main/java/Mine.java", JAVA],
  ["first.py", "second.py", PYTHON],
  ["bot.py", "bot.cpp", CPP],
  ["bot.py", "work/mine.py", PYTHON],
  ["src/main.rs", "work/mine.py", PYTHON],
  ["bot.py", "mine.sh", "#!/bin/sh\necho ready\n"],
])("the untouched starter %s gives way to %s", (starter, own, text) => {
  const tools = {
    "plot.py": 'if __name__ == "__main__": pass',
    "go.sh": "#!/bin/sh\narena check boulders .",
  };
  const { main, reason } = readOneBotFolder(
    boulders,
    kitWith(starter, { [own]: text, ...(starter === "bot.py" && tools) }),
  );
  expect(main.replaceAll("\\", "/")).toBe(own);
  expect(reason).toContain("untouched starter");
});

test("a starter plays if there is no other bot, or once it has been edited", () => {
  const cwd = kitWith("bot.py", { "plot.py": 'if __name__ == "__main__": pass' });
  expect(readOneBotFolder(boulders, cwd)).toMatchObject({
    main: "bot.py",
    reason: expect.stringContaining("It is still the untouched starter."),
  });
  writeFileSync(
    join(cwd, "bot.py"),
    readFileSync(join(cwd, "bot.py"), "utf8").replace("[1, 2, 4]", "[1, 2]"),
  );
  renameSync(join(cwd, "plot.py"), join(cwd, "mybot.py"));
  expect(readOneBotFolder(boulders, cwd)).toMatchObject({
    main: "bot.py",
    reason: "It was chosen because a file called bot or main comes first. Passed over: mybot.py.",
  });
});

test.each(["bot.cpp", "bot.rs"])("%s is taken, and not the program that has its name", (source) => {
  const cwd = folderWith({ [source]: "", bot: "#!/bin/sh\necho ready\n" });
  chmodSync(join(cwd, "bot"), 0o755);
  expect(readOneBotFolder(boulders, cwd).main).toBe(source);
});

test("a starter does not settle the choice between two bots", () => {
  const cwd = kitWith("bot.py", { "one.py": PYTHON, "two.py": PYTHON });
  expect(() => readOneBotFolder(boulders, cwd)).toThrow("could mean one.py, two.py.");
});

test("a check names the main file, also of a bot that does not build", async () => {
  const starter = readFileSync(join(boulders.kits, "boulders/python/starter.py"));
  const cwd = folderWith({
    "kit.zip": await zipOf({ "kit/bot.py": starter, "kit/mine.js": typescriptBot("return (") }),
  });
  const { steps } = await checkBot({ game: boulders, cwd, bot: "kit.zip", settings: SHORT });
  expect(steps[0].message).toMatch(
    /^Its main file is mine\.js\. It was chosen because it is the only bot there\. bot\.py is the untouched starter.*\nmine\.js:\d/,
  );
});
