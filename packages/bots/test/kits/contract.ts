import { beats, counterTo, Random } from "@arena/bot-sdk";
import { expect } from "vitest";
import { boulders, drive, python, toonsplat } from "./drive";
import { ROLLOUTS } from "./rollouts";

const ACTS = "quiet show print die throw read numbers openLine helpers badParam time whole reopen".split(" ");

/** The parameter that has a Boulders probe do something. */
export const act = (name) => `act=${ACTS.indexOf(name)}`;

const ANSWERS = ["ready", "7", "6", "5"];

/** What every kit promises, as tests of its Boulders probe. `bot` returns the probe's command. */
export function testBouldersProbe(test, bot) {
  test("shows the bot its settings, each game, both histories and the result", () => {
    const { answers, log, status } = drive(bot(), boulders(act("show")));
    expect({ answers, status }).toEqual({ answers: ANSWERS, status: 0 });
    expect(log).toEqual({
      "-1": "300 3 2 0.1",
      0: "0 1 0 0 3 3 -1 -1",
      1: "1 1 0 1 3 2 7 4 7:4",
      2: "2 5 6 7 1 2 6 1 7:4 6:1\nloss 8 9",
    });
  });

  test("ignores unknown fields, blank lines and carriage returns", () => {
    const lines = boulders(act("show"));
    const padded = lines.map((line) => `${line} later=1 note=a=b ${"x".repeat(9000)}=2\r`);
    padded.splice(3, 0, "");
    const { answers, log } = drive(bot(), padded);
    expect(answers).toEqual(ANSWERS);
    expect(log).toEqual(drive(bot(), lines).log);
  });

  test("declares parameters, and gives globals the values that were set", () => {
    const { parameters, log } = drive(bot(), boulders(`overweight=9 weight=-1.25e-3 ${act("show")}`));
    expect(log[-1]).toBe("300 3 2 -0.00125");
    expect(parameters).toEqual([
      { name: "act", default: 0, min: 0, max: 99 },
      { name: "weight", default: 0.1, min: -2.5, max: 1e21 },
    ]);
  });

  test("declares a whole number as one", () => {
    const { parameters, log } = drive(bot(), boulders(`depth=-1 ${act("whole")}`));
    expect(log[-1]).toBe("-1");
    expect(parameters.at(-1)).toEqual({ name: "depth", default: 3, min: -1, max: 9, whole: true });
  });

  test("asks for the time once in each turn that reads it, and counts down from the reply to 0", () => {
    const [greeting, start, first, second, third, end] = boulders(act("time"));
    const lines = [
      greeting,
      start,
      "time 9000000",
      first,
      "time 4000000 later=1",
      second,
      third,
      "time 20",
      end,
    ];
    const { answers, log } = drive(bot(), lines);
    expect(answers).toEqual(["?time", "ready", "?time", "7", "6", "?time", "5"]);
    for (const [turn, toldMs] of [
      [-1, 9_000_000],
      [0, 4_000_000],
    ]) {
      const [earlier, later] = log[turn].split(" ").map(Number);
      expect(earlier).toBeLessThanOrEqual(toldMs);
      expect(later).toBeLessThanOrEqual(earlier);
      expect(later).toBeGreaterThan(toldMs - 100_000);
    }
  });

  test("has its increment to spend and loses no line, when a debugger's file gives no reply", () => {
    const lines = boulders(act("time")).slice(0, 4);
    const { answers, log, status } = drive(bot(), lines.with(1, lines[1].replace(" 2 300", " 700000 300")));
    expect({ answers, status }).toEqual({ answers: ["?time", "ready", "?time", "7", "6"], status: 0 });
    expect(Math.ceil(Number.parseFloat(log[0]) / 100_000)).toBe(7);
  });

  test("refuses a default outside its range", () => {
    const { answers, stderr } = drive(bot(), boulders(act("badParam")));
    expect(answers).toEqual([]);
    expect(stderr).toContain("the default of depth, 12, is not between its min 1 and max 9");
  });

  test("logs every kind of print, in order and under its turn", () => {
    const { answers, log } = drive(
      { ...bot(), env: { ...bot().env, PROBE_EARLY: "1" } },
      boulders(act("print")),
    );
    expect(answers).toEqual(ANSWERS);
    const turn = "one\ntwo\nthree\nfour\nfünf";
    expect(log).toEqual({ "-1": "above the include\nloading\ninit", 0: turn, 2: turn });
  });

  test("keeps turns apart when a print leaves its line open", () => {
    const { log } = drive(bot(), boulders(act("openLine")));
    for (const game of [0, 1, 2]) expect(log[game]).toMatch(new RegExp(`^game ${game}[^\\n]*$`));
  });

  test("keeps what was printed just before a segfault", () => {
    const { answers, log } = drive(bot(), boulders(act("die")));
    expect({ answers, log }).toEqual({ answers: ["ready", "7"], log: { 1: "last words" } });
  });

  test("logs the cause of an uncaught exception under its turn", () => {
    const { answers, log, status } = drive(bot(), boulders(act("throw")));
    expect(answers).toEqual(["ready", "7"]);
    expect(log).toEqual({ 1: expect.stringContaining("no plan") });
    expect(status).not.toBe(0);
  });

  test("gives the bot an empty standard input", () => {
    // More lines than any buffer holds, so that some are still in the pipe when the bot reads.
    const turns = Array.from({ length: 1000 }, (_, game) => `turn ${game} 1 0 0 3 3 1`);
    const { answers, log } = drive(bot(), [...boulders(act("read")).slice(0, 2), ...turns]);
    expect(answers).toHaveLength(1001);
    expect(new Set(Object.values(log))).toEqual(new Set(["empty"]));
  });

  test("draws the SDK's numbers, and seeds the language's own generator", () => {
    const own = [0, 81723, 2 ** 32 + 81723, 2 ** 53 - 1, 81723].map((seed) => {
      const random = new Random(seed);
      const expected = [
        random.next() * 2 ** 32,
        random.int(1000),
        +random.chance(0.5),
        random.pick([10, 20, 30]),
      ];
      const [shared, own] = drive(bot(), boulders(act("numbers"), seed)).log[-1].split("\n");
      expect(shared).toBe([...expected, ...random.shuffled([1, 2, 3, 4, 5])].join(" "));
      return own;
    });
    expect(own[4]).toBe(own[1]);
    expect(new Set(own.slice(1)).size).toBe(3);
  });

  test("agrees with the engine on what beats what", () => {
    const moves = [0, 1, 2, 3, 4, 5, 2 ** 30 - 1, 2 ** 30, 2 ** 31 - 1];
    const rows = moves.map((one) => `${moves.map((other) => +beats(one, other)).join("")} ${counterTo(one)}`);
    expect(drive(bot(), boulders(act("helpers"))).log[-1]).toBe(rows.join("\n"));
  });

  test("exits with 78 when greeted with another game or version", () => {
    for (const greeting of ["arena 1 toonsplat", "arena 2 boulders", "hello"]) {
      const { answers, stderr, status } = drive(bot(), [greeting, "start 1 2 3 4 5"]);
      expect({ answers, status }).toEqual({ answers: [], status: 78 });
      expect(stderr).toContain(`expected the greeting "arena 1 boulders", got "${greeting}"`);
    }
  });

  test("exits quietly when it is only greeted", () => {
    expect(drive(bot(), ["arena 1 boulders"])).toMatchObject({ answers: [], stderr: "", status: 0 });
  });

  test("says how to play when nothing greets it", () => {
    expect(drive(bot(), [])).toMatchObject({
      stderr: expect.stringContaining("node arena.cjs match boulders"),
      status: 2,
    });
  });
}

/** A turn in which the bot prints nothing adds nothing to its log. */
export function testQuietTurns(test, bot) {
  test("writes no @turn for a quiet turn, and ends a line that was left open", () => {
    expect(drive(bot(), boulders()).stderr.match(/@turn .*/g)).toEqual(["@turn -1"]);
    expect(drive(bot(), boulders(act("openLine"))).log).toEqual({ 0: "game 0", 1: "game 1", 2: "game 2" });
  });
}

/** A bot that is started by hand does not wait for a greeting. Python lends the terminal. */
export function testTerminal(test, bot) {
  test("says how to play when it is started on a terminal", () => {
    const start = "subprocess.run(sys.argv[1:], stdin=os.openpty()[1], timeout=20)";
    const script = `import os, subprocess, sys; sys.exit(${start}.returncode)`;
    const { stderr, status } = drive(python("boulders", "-c", script, ...bot().words), []);
    expect(stderr).toContain("arena match boulders");
    expect(status).toBe(2);
  });
}

/** What every kit promises, as tests of its ToonSplat probe. With `checksModes`, an illegal mode does not compile. */
export function testToonSplatProbe(test, bot, { checksModes = false } = {}) {
  test("sends orders as given, illegal ones too, and passes when there are none", () => {
    const { answers, status } = drive(bot(), toonsplat());
    expect(answers).toEqual([
      "ready move 1 2 0 2",
      "pass",
      `cancel 0 move 0 1 2 1 move 8 -1 0 ${checksModes ? 0 : 3}`,
    ]);
    expect(status).toBe(0);
  });

  test("shows the bot its settings and the position", () => {
    const lines = toonsplat().map((line) => `${line} later=1`);
    expect(drive(bot(), lines).log).toEqual({
      "-1": "3 2 50 2",
      1: "2 1 | 0 1 0 1 0 0 0 0 -1 | 10 01 | 22 21 | 20 11 00 | 201 122 | 0 -1 0 3 3 7 2 3",
    });
  });

  test.each(ROLLOUTS)(
    "has a Position that steps as the core does, and allocates nothing: $name",
    ({ lines, log }) => {
      expect(drive(bot(), lines).log).toEqual(log);
    },
  );

  test("has a Position that refuses too few targets, and those off the board", () => {
    expect(drive(bot(), toonsplat("act=2").slice(0, 3)).log[0].match(/step [a-z ]+/g)).toEqual([
      expect.stringContaining("needs a target for each"),
      expect.stringContaining("square"),
      expect.stringContaining("square"),
    ]);
  });

  test("draws squares, lines and labels", () => {
    expect(drive(bot(), toonsplat()).drawings).toEqual([
      { turn: 1, shape: "square", x: 1, y: 2 },
      { turn: 1, shape: "line", x: 1, y: 0, x2: 1, y2: 2, color: "#ff0000" },
      { turn: 1, shape: "label", x: 0, y: 1, text: '"é"\\\n</script>', color: "red" },
    ]);
  });
}

/** `bot` is one from before the kit could search, which has its own use for each name that this brought. */
export function testOwnNames(test, bot) {
  test("plays a bot that has its own Position, time left and whole parameter", () => {
    expect(drive(bot(), toonsplat().slice(0, 3))).toMatchObject({
      answers: ["ready", "move 0 1 2 0"],
      status: 0,
    });
  });
}
