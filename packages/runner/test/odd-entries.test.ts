import { chmodSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { boulders } from "@arena/bots";
import { openSession, snapshotBot } from "@arena/runner";
import { describe, expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { testWith } from "../../../test/support/programs";
import { patched, zipOf } from "../../../test/support/zips";
import { blameBuilding, blameReading } from "../src/languages/blame";
import { firstMove } from "./language-bots";
import { SHORT } from "./support";

const systemError = (code) => Object.assign(new Error(code), { code, syscall: "open" });
const snapshotOf = (files, bot) => snapshotBot({ game: boulders, cwd: folderWith(files), bot });

describe("an exception", () => {
  test("that nobody foresaw is the bot's alone", () => {
    const error = new TypeError("x is not a function");
    for (const blamed of [blameReading(error), blameBuilding(error, [])])
      expect(blamed).toMatchObject({
        code: "broken-bot",
        message: expect.stringContaining("x is not a function"),
      });
  });

  test.each(["EIO", "EMFILE", "ENOMEM", "ENOSPC"])("with the code %s is never the bot's", (code) => {
    expect(() => blameReading(systemError(code))).toThrow("No bot is at fault");
    expect(() => blameBuilding(systemError(code), [])).toThrow(code);
  });

  test("for a build's lost file is not the bot's", () => {
    expect(() => blameBuilding(systemError("ENOENT"), [])).toThrow("ENOENT");
  });

  test("from a file that is where a folder must be rejects that bot, and the session goes on", async () => {
    const files = { "bot.cjs": Buffer.from(""), data: Buffer.from(""), "data/w.txt": Buffer.from("") };
    const bot = { hash: "a".repeat(64), language: "javascript", main: "bot.cjs", files, ownsFolder: true };
    const session = await openSession({ game: boulders, settings: SHORT, jobs: 1 });
    const verdicts = await Promise.all([session.add(bot), session.add("random")]).finally(session.close);
    expect(verdicts).toMatchObject([
      { ok: false, reason: expect.stringMatching(/^the name data.w\.txt gets in the way/) },
      { ok: true },
    ]);
  });
});

test("a source that is made to be slow to scan is read at once", async () => {
  const files = {
    "a.py": `import ${"a.".repeat(100_000)}a`,
    "b.cpp": "\n".repeat(300_000) + "main(".repeat(100_000),
  };
  const before = process.cpuUsage();
  for (const [name, text] of Object.entries(files)) await snapshotOf({ [`bot/${name}`]: text }, "bot");
  expect(process.cpuUsage(before).user).toBeLessThan(5e6);
});

describe("a zip with names in a Windows code page", () => {
  /** `names` has each name's bytes, in hex, under an ASCII stand-in of the same length. */
  async function zipWith(code, files, names) {
    let zip = await zipOf({ "bot.py": `import boulders\n${code}`, ...files });
    for (const [standIn, hex] of Object.entries(names))
      zip = patched(zip, standIn, Buffer.from(hex, "hex").toString("latin1"));
    return snapshotOf({ "bot.zip": zip }, "bot.zip");
  }
  const WEIGHTS_866 = "a2a5e1a0";

  test.each([
    ['open("веса.txt")', "QQQQ.txt", WEIGHTS_866, "веса.txt"],
    ['open(join("веса", "w.txt"))', "QQQQ/w.txt", WEIGHTS_866, "веса"],
    ["import веса", "QQQQ.py", WEIGHTS_866, "веса.py"],
    ['open("重み.txt")', "QQQQ.txt", "8f6482dd", "重み.txt"],
  ])("is refused with the cause if its bot does %s", async (code, path, hex, name) => {
    await expect(zipWith(code, { [path]: "" }, { QQQQ: hex })).rejects.toThrow(
      new RegExp(`Windows code page.*"${name}".*UTF-8`),
    );
  });

  test("plays if its bot uses none of them, though garbling makes them alike or too long", async () => {
    const long = "W".repeat(120);
    const files = { "QQQQ.txt": "a", "ZZZZ.txt": "b", [`${long}.txt`]: "c" };
    const names = { QQQQ: "80808080", ZZZZ: "87878787", [long]: "b0".repeat(120) };
    const snapshot = await zipWith('print("веса", "отчёт о работе.txt")', files, names);
    expect(Object.keys(snapshot.files).filter((path) => path.endsWith(".txt"))).toHaveLength(3);
  });

  test("plays if they are read rightly", async () => {
    const { files } = await zipWith('open("züge.txt")', { "QQQQ.txt": "" }, { QQQQ: "7a816765" });
    expect(Object.keys(files)).toContain("züge.txt");
  });
});

testWith("shell").each([
  ["alone", "mine/go.sh"],
  ["through a bot.toml", "mine"],
])("a script from Windows, with no run bit, plays %s", async (_, entry) => {
  const cwd = folderWith({
    "mine/go.sh": "#!/bin/sh\r\nread a; read b; echo ready\r\nwhile read c; do echo 4; done\r\n",
    "mine/bot.toml": 'run = ["./go.sh"]',
  });
  chmodSync(join(cwd, "mine/go.sh"), 0o644);
  expect(await firstMove(entry, cwd)).toBe(4);
});

test("a bot may have 2,000 files of its own, whatever the kit adds, and no more", async () => {
  const data = Array.from({ length: 1999 }, (_, index) => [`a/${index}`, ""]);
  const cwd = folderWith({ "a/bot.py": "import boulders", "a/boulders.py": "", ...Object.fromEntries(data) });
  const read = () => snapshotBot({ game: boulders, cwd, bot: "a" });
  expect(Object.keys((await read()).files)).toHaveLength(2001);
  writeFileSync(join(cwd, "a/one-more"), "");
  await expect(read()).rejects.toThrow("more than the limit of 2,000 files");
});
