import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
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

test("the help groups the commands, and each command's own help has the same layout", async () => {
  const { stdout } = await run(".", ["--help"]);
  expect(stdout).toMatch(/For writing a bot:\n {2}new .*For organisers:\n {2}serve /s);
  const commands = [...stdout.matchAll(/^ {2}(?!help)([a-z]+) {2,}[a-z]/gm)].map(([, name]) => name);
  const documented = readFileSync(new URL("../../../docs/command.md", import.meta.url), "utf8")
    .split("\n## Flags")[0]
    .matchAll(/^\| `(\w+)/gm);
  expect(commands).toEqual([...documented].map(([, name]) => name));
  for (const name of commands) {
    const help = (await run(".", [name, "--help"])).stdout;
    expect(help).toMatch(
      new RegExp(`^Usage: .*\n\n[A-Z].*\\.\n\n[^]*\nExamples:(\n  arena ${name}\\b.*)+\n$`),
    );
    expect(help.split("\n").filter((line) => line.length > 80)).toEqual([]);
  }
});

test.each(["boulders", "toonsplat"])("arena bots lists five or more for %s", async (game) => {
  const names = (await json(".", ["bots", game])).map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(["random", "champion"]));
  expect(names.length).toBeGreaterThanOrEqual(5);
});

describe("arena new", () => {
  test("each starter plays, type-checks and passes its test in an empty folder, and a slip fails both", async () => {
    const cwd = folderWith();
    const starters = [
      ["boulders", "one.ts"],
      ["toonsplat", "two.ts"],
      ["toonsplat", "three.js"],
    ];
    for (const [game, file] of starters) {
      await json(cwd, ["new", game, file]);
      expect((await json(cwd, ["match", game, file, "random"])).players[0].fault).toBeNull();
    }
    expect(await run(cwd, ["test"])).toMatchObject({ status: 0, stdout: expect.stringContaining("pass 3") });

    const slip = (file) => readFileSync(join(cwd, file), "utf8").replace("this.random", "this.radnom");
    for (const [, file] of starters) writeFileSync(join(cwd, `slip-${file}`), slip(file));
    const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
    const { stdout } = spawnSync(process.execPath, [tsc, "--checkJs"], { cwd, encoding: "utf8" });
    expect(stdout.split("\n").filter((line) => !line.startsWith("slip-"))).toEqual([""]);
    for (const [, file] of starters)
      expect(stdout).toMatch(new RegExp(`^slip-${file}.*'radnom' does not exist`, "m"));
    writeFileSync(join(cwd, "one.ts"), slip("one.ts"));
    expect((await run(cwd, ["test", "one.test.ts"])).status).toBe(1);
  });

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

describe("arena check", () => {
  test.each([
    ["", typescriptBot("return 1;"), "legal games"],
    ["build", "export default class {", "bot.ts:1"],
    [
      "types",
      typescriptBot('const move: number = "2"; return Number(move);'),
      "bot.ts:4: Type 'string' is not assignable",
    ],
    ["handshake", typescriptBot("return 1; } init() { throw new Error('early');"), "Error: early"],
    ["play", CRASHER, "on game 7"],
    ["clock", typescriptBot("while (view.game >= 0); return 1;"), "ran out of time"],
    ["determinism", typescriptBot("return process.pid;"), "played differently on game 0"],
  ])("fails the step %j and no other", async (step, source, cause) => {
    const time = step === "clock" ? ["--time", "0.1"] : [];
    // JavaScript has no types to check, which is what takes longest.
    const bot = ["", "build", "types"].includes(step) ? "bot.ts" : "bot.js";
    const { status, stdout } = await run(folderWith({ [bot]: source }), [
      "check",
      "boulders",
      bot,
      ...QUICK,
      ...time,
      "--json",
    ]);
    const { steps } = JSON.parse(stdout);
    expect(steps.filter(({ status }) => status === "fail").map(({ name }) => name)).toEqual(
      step ? [step] : [],
    );
    expect(steps.map(({ message }) => message).join()).toContain(cause);
    expect(status).toBe(step ? 1 : 0);
  });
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

  testWith("python")("--debug stops Python's debugger where a kit bot raised", async () => {
    const source =
      "from toonsplat import *\nclass Mine(Bot):\n    def tick(self, view):\n        left = 57 - view.tick\n        1 / left\nrun(Mine)\n";
    const cwd = folderWith({ "bot.py": source });
    await json(cwd, words("match toonsplat bot.py random --replay r.json"));
    const [program, ...args] = (await json(cwd, words("rerun r.json bot.py --seat 0 --debug"))).words;
    expect(
      execFileSync(program, args, { input: "p (view.tick, left)\nquit\n", encoding: "utf8", stdio: "pipe" }),
    ).toContain("(57, 0)");
  });
});

test("no output replaces a source", async () => {
  const cwd = folderWith({ "a.ts": CRASHER });
  await json(cwd, words("match boulders random random --replay r.json"));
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

testWith("compiler")(
  "a compiler's warnings are shown, also from the cache, and a linker's errors are explained",
  async () => {
    const play = "int play(const State& state) { if (state.stake > 0) return 1; }";
    const cwd = folderWith({
      "a.cpp": `#include "boulders.h"\nvoid init() {}\n${play}`,
      "b.cpp": `#include "boulders.h"\n${play}`,
    });
    expect((await run(cwd, ["match", "boulders", "a.cpp", "random", ...QUICK])).stderr).toMatch(
      /a\.cpp:3.*return-type/s,
    );
    expect((await json(cwd, ["check", "boulders", "a.cpp", ...QUICK])).steps[0].status).toBe("warn");
    expect((await run(cwd, words("match boulders b.cpp random"))).stderr).toContain("exactly as declared");
  },
);
