import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { findProgram, testWith } from "../../../test/support/programs";
import { sharedSession } from "./shared-session";
import { bareCpp, barePython, faultOf, isAlive, logOf, play, withEnv } from "./support";

const test = testWith("python");

describe.each([
  ["the usual path", ""],
  ["the portable path", "1"],
])("on %s, a protocol bot that", (_, portable) => {
  const match = (files, options) => withEnv({ ARENA_PORTABLE: portable }, () => play(files, options));
  const env = { ARENA_PORTABLE: portable };
  const [patient, hurried] = [sharedSession({ env }), sharedSession({ env, time: "0.1" })];
  const player = (source) => patient.seat({ "bot.py": source });

  test("is sent exactly the protocol's lines", async () => {
    const echo =
      'import sys\nfor line in sys.stdin:\n    print(line, end="", file=sys.stderr)\n    print({"s": "ready\\n", "t": "2\\n"}.get(line[0], ""), end="", flush=True)\n';
    const files = { "echo.py": echo, "one.py": barePython("pass") };
    const { players, seeds } = await match(files, {
      bots: ["echo.py", "one.py"],
      settings: { games: 2, practice: true },
    });
    expect(logOf(players[0]).split("\n")).toEqual([
      "arena 1 boulders",
      `start ${seeds.bots[0]} 2 2 0`,
      "turn 0 1 0 0 0 0 -1",
      "turn 1 1 1 0 0 0 1",
      "end win 2 0",
    ]);
  });

  test("raises just after logging forfeits with its traceback", async () => {
    const { fault } = await player(barePython('if game == 7: print("seven", file=sys.stderr); 1 / 0'));
    expect(fault).toMatchObject({
      kind: "crash",
      turn: 7,
      message: expect.stringMatching(/status 1.*seven.*line 9.*ZeroDivisionError/s),
    });
  });

  test.each([
    ["loops for ever", barePython("while game == 2: pass"), "timeout", "ran out of time"],
    ["never answers", barePython("time.sleep(99)"), "timeout", "ran out of time"],
    ["forgets to flush", barePython("print(1); continue"), "timeout", "flush its output"],
    ["sends only blank lines", barePython("while True: print()"), "timeout", "ran out of time"],
    [
      "closes its output and stays alive",
      barePython("os.close(1); time.sleep(99)"),
      "crash",
      "closed its standard output",
    ],
    [
      "prints debug text",
      barePython('print("X is 4")'),
      "illegal",
      '"X is 4". Print debug text to standard error',
    ],
    [
      "prints before it is ready",
      barePython("pass", 'print("hello")'),
      "illegal",
      'expected "ready", got "hello"',
    ],
    [
      "sends one endless line",
      barePython('while True: sys.stdout.write("1" * 65536)'),
      "illegal",
      "longer than the limit of 1 MiB",
    ],
    ["answers out of range", barePython("print(2 ** 31)"), "illegal", "got 2147483648"],
  ])("%s forfeits", async (_, source, kind, words) => {
    const { fault } = await (kind === "timeout" ? hurried : patient).seat({ "bot.py": source });
    expect(fault).toMatchObject({ kind, message: expect.stringContaining(words) });
  });

  // On the portable path its lines wait in memory, so its input is never full.
  if (!portable && process.platform === "linux") {
    test("never reads forfeits", async () => {
      // The increment keeps it in time until its input is full.
      const options = { time: "0.3+0.0001", settings: { games: 25_000 } };
      const [{ fault }] = (await match({ "bot.py": 'print("ready")\nwhile True: print(1)\n' }, options))
        .players;
      expect(fault).toMatchObject({
        kind: "timeout",
        message: expect.stringContaining("must read every line"),
      });
    });
  }

  test("answers in every form that the protocol allows plays on", async () => {
    const parts = '[b"\\xef\\xbb", b"\\xbf\\r\\n", b" \\t+4", b".0 \\r", b"\\n\\n"]';
    const source = barePython(`for part in ${parts}: os.write(1, part); time.sleep(0.001)\ncontinue`).replace(
      '"ready"',
      '"\\ufeffREADY\\r"',
    );
    expect(await player(source)).toMatchObject({ fault: null, actions: new Array(20).fill(4) });
  });

  test("gives an answer of exactly 1 MiB plays on", async () => {
    expect(
      await player(barePython('if game == 0: print("2".rjust(2 ** 20), flush=True); continue')),
    ).toMatchObject({ fault: null, actions: expect.arrayContaining([2]) });
  });

  test("writes a megabyte to its log before it is ready plays on", async () => {
    const bot = await player(barePython("pass", 'sys.stderr.write("first" + "x" * 10 ** 6 + "last")'));
    expect([bot.fault, logOf(bot)]).toEqual([null, expect.stringMatching(/^first.*were cut.*last$/s)]);
  });

  test("exits right after its last move, even without a newline, has no fault", async () => {
    expect((await player(barePython('if game == 19: os.write(1, b"1"); os._exit(0)'))).fault).toBeNull();
  });

  test("writes a file at the end gets a moment to finish", async () => {
    const cwd = folderWith({
      "bot.py": `${barePython("pass")}time.sleep(0.1)\nopen("notes.txt", "w").write(words[0])\n`,
    });
    await match({ "bot.py": "" }, { cwd });
    expect(readFileSync(join(cwd, "notes.txt"), "utf8")).toBe("end");
  });

  testWith("python", "shell").each([
    ["ignores the end of input", "pass", patient],
    ["hangs", "time.sleep(99)", hurried],
  ])("is started by a wrapper without exec and %s leaves no process", async (_, body, session) => {
    const files = {
      "run.sh": `#!/bin/sh\n"${findProgram("python")}" "$(dirname "$0")/real.py"\necho done >&2\n`,
      "real.py": `${barePython(body, "print(os.getpid(), file=sys.stderr)")}time.sleep(99)\n`,
    };
    const pid = Number(logOf(await session.seat(files)));
    expect(pid).toBeGreaterThan(0);
    await expect.poll(() => isAlive(pid)).toBe(false);
  });
});

testWith("compiler")(
  "a bot that segfaults just after logging forfeits with the signal and its log",
  async () => {
    const fault = await faultOf({
      "bot.cpp": bareCpp('if (game == 7) { fputs("seven\\n", stderr); int* volatile p = 0; *p = 1; }'),
    });
    expect(fault).toMatchObject({
      kind: "crash",
      turn: 7,
      message: expect.stringMatching(/(segmentation fault|access violation).*seven/s),
    });
  },
);

if (process.platform === "linux") {
  test("a protocol bot that allocates without end is the only one to forfeit", async () => {
    const source = barePython('kept = [b"x" * 10 ** 7 for _ in range(100)]; time.sleep(99)');
    const { players } = await play({ "bot.py": source }, { memoryMb: 100 });
    expect(players.map(({ fault }) => fault)).toEqual([
      { kind: "crash", turn: 0, message: "it used more than its 100 MB of memory." },
      null,
    ]);
  });
}

test("a bot's process is ended when its opponent hangs the process that they share", async () => {
  const files = {
    "bot.py": `${barePython("pass", 'open("pids", "a").write(f"{os.getpid()} ")')}time.sleep(99)\n`,
    "loop.js": 'export default { game: "boulders", createPlayer: () => ({ play() { for (;;); } }) };',
  };
  const cwd = folderWith(files);
  const { players } = await play(files, { cwd, bots: ["bot.py", "loop.js"], time: "0.2" });
  expect(players.map(({ fault }) => fault?.kind)).toEqual([undefined, "timeout"]);
  const pids = readFileSync(join(cwd, "pids"), "utf8").trim().split(" ").map(Number);
  await expect.poll(() => pids.map(isAlive)).toEqual([false, false]);
});
