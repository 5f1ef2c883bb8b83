import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { barePython, isAlive, typescriptBot } from "../../../packages/runner/test/support";
import { folderWith } from "../../../test/support/folders";
import { testWith } from "../../../test/support/programs";
import { json, QUICK, run, start, until } from "./tournament-command";

const words = (line) => line.split(" ");
const CRASHER = typescriptBot(
  'if (view.game === 7) { this.log("seven"); throw new Error("oops"); } return this.random.pick([1, 2, 4]);',
);

describe("arena match", () => {
  test("prints the contract's JSON, exits 0 on a forfeit, and takes the seed that it showed", async () => {
    const cwd = folderWith({ "a.ts": CRASHER });
    const result = await json(cwd, ["match", "Boulders", "a.ts", "b=random", ...QUICK]);
    expect(result).toMatchObject({
      game: "boulders",
      seed: expect.stringMatching(/^[\da-f]{32}$/),
      settings: { practice: true },
      turns: 7,
      winner: 1,
      players: [
        { name: "a", fault: { kind: "crash", turn: 7 } },
        { name: "b", fault: null },
      ],
    });
    expect(
      await json(cwd, ["match", "boulders", "a.ts", "b=random", ...QUICK, "--seed", result.seed]),
    ).toEqual(result);
  });

  test("keeps names and logs from steering the terminal, and its table aligned", async () => {
    const cwd = folderWith({
      "a.ts": typescriptBot('console.log("\\x1b[2J\\x9b"); throw "\\x1b]0;title\\x07";'),
    });
    const { stdout } = await run(cwd, ["match", "boulders", "x\x1b[31m=a.ts", "Дак🦆=random", "--log"]);
    expect(stdout).not.toMatch(/[^\P{Cc}\n]/u);
    // The duck is two columns wide, and two UTF-16 units long.
    const rows = stdout.split("\n").filter((line) => /^(Seat| {3}[01] )/.test(line));
    expect(rows.map((row) => row.length)).toEqual(new Array(3).fill(rows[0].length));
  });

  test.each([
    ["match boulder random random", "Did you mean boulders?"],
    ["match boulders randmo random", "Did you mean random?"],
    ["match boulders random random --sed 1", "--seed"],
    ["match toonsplat random random --set tick=5", "Did you mean ticks?"],
    ["match boulders random random --set games=10", "practice=true"],
    ["match boulders random random --time fast", "BANK+INCREMENT"],
    ["match boulders random random --isolation sandbx", "Did you mean sandbox?"],
    ["match boulders random", "missing required argument"],
    ["mach", "Did you mean match?"],
    ["verify missing.json", "no such file"],
    ["new boulders bot.rb", "must be one of .ts"],
  ])("arena %s exits 2 with one message", async (line, advice) => {
    const { status, stdout, stderr } = await run(folderWith(), words(line));
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(/^arena: /);
    expect(stderr).toContain(advice);
    expect(stderr).not.toMatch(/\n\s+at /);
  });

  if (process.platform !== "win32") {
    testWith("python").each([
      ["SIGINT", 130],
      ["SIGKILL", null],
    ])("%s leaves no bot running", async (signal, status) => {
      const cwd = folderWith({
        "bot.py": barePython('open("pid", "w").write(f"{os.getpid()} {os.getppid()}"); time.sleep(99)'),
      });
      const { child, ended } = start(cwd, words("match boulders bot.py random --time none"));
      await until(() => existsSync(join(cwd, "pid")) && readFileSync(join(cwd, "pid"), "utf8"));
      child.kill(signal);
      expect((await ended).status).toBe(status);
      const pids = readFileSync(join(cwd, "pid"), "utf8").split(" ").map(Number);
      await expect.poll(() => pids.map(isAlive)).toEqual([false, false]);
    });
  }
});

test("the help groups the commands that the manual lists", async () => {
  const { stdout } = await run(".", ["--help"]);
  expect(stdout).toMatch(/For writing a bot:\n {2}new .*For organisers:\n {2}serve /s);
  const commands = [...stdout.matchAll(/^ {2}(?!help)([a-z-]+) {2,}[a-z]/gm)].map(([, name]) => name);
  const documented = readFileSync(new URL("../../../docs/command.md", import.meta.url), "utf8")
    .split("\n## Flags")[0]
    .matchAll(/^\| `([\w-]+)/gm);
  expect(commands).toEqual([...new Set([...documented].map(([, name]) => name))]);
  expect((await run(".", ["match", "--help"])).stdout).toContain("Examples:\n  arena match");
});

test.each(["boulders", "toonsplat"])("arena bots lists five or more for %s", async (game) => {
  const names = (await json(".", ["bots", game])).map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(["random", "champion"]));
  expect(names.length).toBeGreaterThanOrEqual(5);
});

describe("arena new", () => {
  test("overwrites nothing", async () => {
    const cwd = folderWith({ "bot.cpp": "mine", "grader.cpp": "edited" });
    expect(await run(cwd, words("new toonsplat bot.cpp"))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("exists already"),
    });
    expect(readdirSync(cwd)).toHaveLength(2);
    expect((await json(cwd, words("new toonsplat bot2.cpp"))).kept).toEqual(["grader.cpp"]);
    expect(["bot.cpp", "grader.cpp"].map((name) => readFileSync(join(cwd, name), "utf8"))).toEqual([
      "mine",
      "edited",
    ]);
  });
});

test("verify and view name what is wrong with a replay", async () => {
  const cwd = folderWith();
  await json(cwd, words("match toonsplat random sweeper --replay out/good.json"));
  const text = readFileSync(join(cwd, "out/good.json"), "utf8");
  expect((await json(cwd, words("verify out/good.json"))).ok).toBe(true);
  await json(cwd, words("view out/good.json --out page.html"));
  expect(readFileSync(join(cwd, "page.html"), "utf8")).toMatch(/^<!doctype html>/i);

  for (const [damaged, cause, verifyStatus] of [
    [text.slice(0, 2000), "truncated", 2],
    [text.replace('"version":1', '"version":2'), "newer", 2],
    [text.replace('"score":', '"score":1'), "but its actions give", 1],
    [text.replace('"game":"toonsplat"', '"game":"./evil.js"'), "--game", 2],
  ]) {
    writeFileSync(join(cwd, "bad.json"), damaged);
    const [verify, view] = [
      await run(cwd, words("verify bad.json")),
      await run(cwd, words("view bad.json --out bad.html")),
    ];
    expect([verify.status, view.status]).toEqual([verifyStatus, 2]);
    for (const { stdout, stderr } of [verify, view]) expect(stdout + stderr).toContain(cause);
  }
});

test("check names the step that fails, and exits 1", async () => {
  const cwd = folderWith({ "bot.js": CRASHER });
  const { status, stdout } = await run(cwd, ["check", "boulders", "bot.js", ...QUICK]);
  expect(status).toBe(1);
  expect(stdout).toMatch(/^FAIL +play .*on game 7.*bot\.js is not ready/ms);
});

describe("arena rerun", () => {
  test("repeats a crash from the replay alone, sees it mended, and shows where a changed bot first differs", async () => {
    const mended = CRASHER.replace('throw new Error("oops");', "");
    const cwd = folderWith({
      "a.ts": CRASHER,
      "mended.ts": mended,
      "changed.ts": mended.replace("return this", "return view.game === 3 ? 99 : this"),
    });
    await json(cwd, ["match", "boulders", "random", "a.ts", ...QUICK, "--replay", "r.json"]);
    const rerun = (bot) => run(cwd, words(`rerun r.json ${bot} --seat 1 --json`));

    const again = await rerun("a.ts");
    expect([again.status, again.stderr]).toEqual([1, "[turn 7]\nseven\n"]);
    expect(JSON.parse(again.stdout)).toMatchObject({
      difference: null,
      fault: { turn: 7, message: expect.stringContaining("a.ts:4") },
    });
    expect(JSON.parse((await rerun("mended.ts")).stdout)).toEqual({
      turns: 8,
      difference: null,
      fault: null,
    });
    expect(JSON.parse((await rerun("changed.ts")).stdout).difference).toMatchObject({ turn: 3, played: 99 });
  });
});

test("no output replaces a source", async () => {
  const cwd = folderWith({ "a.ts": CRASHER, "r.json": readFileSync("test/fixtures/v1/boulders.json") });
  for (const line of ["match boulders a.ts random --replay a.ts", "view r.json --out a.ts"]) {
    expect(await run(cwd, words(line))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("would overwrite a.ts"),
    });
  }
  expect(readFileSync(join(cwd, "a.ts"), "utf8")).toBe(CRASHER);
});

test("a forgotten game or ending gets the right advice", async () => {
  const cwd = folderWith({ "mine.ts": CRASHER, "mine.test.ts": "" });
  expect((await run(cwd, words("tournament mine.ts random champion"))).stderr).toContain(
    "The game comes first",
  );
  expect((await run(cwd, words("match mine.ts random"))).stderr).toContain("<game> <first> <second>");
  expect((await run(cwd, words("match boulders mine random"))).stderr).toContain("Did you mean mine.ts?");
});
