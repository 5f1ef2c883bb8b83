import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { boulders, toonsplat } from "@arena/bots";
import { warningsIn } from "@arena/game/internal";
import { checkBot, runTournament, snapshotBot } from "@arena/runner";
import { describe, expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { testWith } from "../../../test/support/programs";
import { sharedSession } from "./shared-session";
import { barePython, logOf, play, SHORT, typescriptBot } from "./support";

const { seat } = sharedSession();

const ANSWER = `if (line.startsWith("start")) console.log("ready");
  if (line.startsWith("turn")) console.log(choose(line));`;

describe("a JavaScript bot that speaks the protocol itself", () => {
  test.each([
    [
      "bot.js",
      `choose = () => 2;\nif (require.main === module) require("readline").createInterface({ input: process.stdin }).on("line", (line) => { ${ANSWER} });\nmodule.exports = { choose };`,
    ],
    [
      "bot.mjs",
      `import { createInterface } from "node:readline";\nconst choose = () => 2;\nfor await (const line of createInterface({ input: process.stdin })) { ${ANSWER} }`,
    ],
    [
      "bot.ts",
      `import { stdin } from "node:process";\nimport { counterTo } from "@arena/bot-sdk";\nconst choose = (_: string) => counterTo(1);\nstdin.on("data", (text) => { for (const line of String(text).split("\\n")) { ${ANSWER} } });`,
    ],
  ])("plays as %s", async (name, source) => {
    const { fault, actions } = await seat({ [name]: source });
    expect({ fault, actions }).toEqual({ fault: null, actions: Array(20).fill(2) });
  });

  test.each(["bot.js", "bot.mjs"])("has its exception and line named, as %s", async (name) => {
    const start = name === "bot.js" ? "" : "await 0;";
    const source = `${start}\nconst choose = () => null.move;\nrequire("readline").createInterface({ input: process.stdin }).on("line", (line) => { ${ANSWER} });`;
    expect((await seat({ [name]: source })).fault.message).toContain(
      `it threw TypeError: Cannot read properties of null (reading 'move') (at ${name}:2). `,
    );
  });
});

const withInit = (body) => `import { BouldersBot } from "@arena/bot-sdk";
export default class extends BouldersBot {
  move = 1;
  async init() { ${body} }
  play() { return this.move; }
}`;

const withTick = (body) => `import { ToonSplatBot } from "@arena/bot-sdk";
export default class extends ToonSplatBot {
  async tick(view) { ${body} }
}`;

describe.each(["context", "process"])("under %s, an async method", (isolation) => {
  const throwing = sharedSession({ isolation });
  const painting = sharedSession({ isolation, game: toonsplat, settings: { ticks: 5 } });
  async function outcome(session, source) {
    const { fault, actions, log } = await session.seat(source, "random");
    return { fault: fault?.message.split("\n")[0], first: actions[0], notices: warningsIn(log) };
  }
  const warning = (method) => [expect.stringMatching(`^its async ${method}\\(\\) awaits something`)];

  test.each([
    ["this.move = 2;", { first: 2, notices: [] }],
    ["await null; this.move = 2;", { first: 2, notices: warning("init") }],
    ["await new Promise(() => {}); this.move = 2;", { first: 1, notices: warning("init") }],
    ["await new Promise((done) => setTimeout(done)); this.move = 2;", { first: 1, notices: warning("init") }],
    ["Promise.reject(new Error('stray'));", { first: 1, notices: [] }],
    ["throw new Error('now');", { fault: "it threw Error: now (at bot.ts:4)", notices: [] }],
    [
      "await null; throw new Error('later');",
      { fault: "it threw Error: later (at bot.ts:4)", notices: warning("init") },
    ],
  ])("init() { %s }", async (body, expected) => {
    expect(await outcome(throwing, withInit(body))).toEqual(expected);
  });

  test.each([
    ["this.move(0, 1, 2);", { first: "move 0 1 2 0", notices: [] }],
    ["await new Promise(() => {}); this.move(0, 1, 2);", { first: "pass", notices: warning("tick") }],
    ["if (view.tick === 3) throw 'up';", { first: "pass", fault: 'it threw "up"', notices: [] }],
  ])("tick() { %s }", async (body, expected) => {
    expect(await outcome(painting, withTick(body))).toEqual(expected);
  });
});

test("check warns of an init() that awaits", async () => {
  const source = withInit("await new Promise(() => {});");
  const report = await checkBot({
    game: boulders,
    settings: SHORT,
    cwd: folderWith({ "bot.js": source }),
    bot: "bot.js",
  });
  expect(report.steps.find(({ name }) => name === "play")).toMatchObject({
    status: "warn",
    message: expect.stringContaining("But its async init() awaits something"),
  });
});

testWith("python")("a match warns that Python's async init() never runs", async () => {
  const source =
    "from boulders import *\nclass Mine(Bot):\n  async def init(self, view): pass\n  def play(self, view): return 1\nrun(Mine)";
  const notices = [];
  await play({ "bot.py": source }, { onNotice: (text) => notices.push(text) });
  expect(notices).toEqual([expect.stringContaining("bot: its async init() never runs")]);
});

testWith("python").each([
  ["bot.ts", withInit("").replace("async init", "Init"), "Init"],
  [
    "bot.py",
    "from boulders import *\nclass Mine(Bot):\n  def inti(self, view): pass\n  def play(self, view): return 1\nrun(Mine)",
    "inti",
  ],
])("a match warns of a misspelt method in %s", async (file, source, name) => {
  const notices = [];
  await play({ [file]: source }, { onNotice: (text) => notices.push(text) });
  expect(notices).toEqual([`bot: its ${name}() is not called by a match. Did you mean init()?`]);
});

describe("a Python source that declares its encoding", () => {
  const source = (head) => `${head}\n${barePython("", 'print(ascii("é"), file=sys.stderr)')}`;
  testWith("python").each([
    ["Latin-1", Buffer.from(source("# -*- coding: latin-1 -*-"), "latin1"), "'\\xe9'"],
    [
      "Cyrillic, on line 2, with CRLF",
      Buffer.from(source("#!/bin/python\n# coding=cp1251").replaceAll("\n", "\r\n"), "latin1"),
      "'\\u0439'",
    ],
    ["Latin-1, but saved as UTF-8", Buffer.from(source("# coding: latin-1")), "'\\xc3\\xa9'"],
    [
      "Latin-1, but saved as UTF-16",
      Buffer.from(`\ufeff${source("# coding: latin-1")}`, "utf16le"),
      "'\\xe9'",
    ],
    [
      "Latin-1, but saved with a byte-order mark",
      Buffer.from(`\ufeff${source("# coding: latin-1")}`),
      "'\\xe9'",
    ],
    ["UTF-8, but saved as Latin-1", Buffer.from(source("# coding: utf-8"), "latin1"), "'\\xe9'"],
    ["Latin-1, too late to count", Buffer.from(source("x = 1\n# coding: latin-1"), "latin1"), "'\\xe9'"],
  ])("as %s", async (_, bytes, shown) => {
    expect(logOf(await seat({ "bot.py": bytes }))).toBe(shown);
  });
});

test.each([
  ["bot.py.txt", "bot.py.txt is a source with a second ending: rename it to bot.py"],
  ["boulders.py", "boulders.py has the name of a kit file"],
])("a folder that holds only %s is told why that is no bot", async (name, reason) => {
  const cwd = folderWith({ [`class/ada/${name}`]: barePython("") });
  await expect(snapshotBot({ game: boulders, cwd, bot: "class/ada" })).rejects.toThrow(reason);
  // Beside one loose bot, the whole folder counts as that bot.
  for (const loose of ["bob.js", "cy.js"]) {
    writeFileSync(join(cwd, "class", loose), typescriptBot("return 1;"));
    const entries = ["class", "random"];
    const notices = [];
    const onNotice = (text) => notices.push(text);
    await runTournament({
      game: boulders,
      settings: SHORT,
      rounds: 1,
      cwd,
      entries,
      skipBroken: true,
      onNotice,
    });
    expect(notices.join("\n")).toContain(reason);
  }
});
