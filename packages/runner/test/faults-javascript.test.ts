import { availableParallelism } from "node:os";
import { boulders, toonsplat } from "@arena/bots";
import { runTournament } from "@arena/runner";
import { describe, expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { pause } from "../../../test/support/pause";
import { faultOf, logOf, play, SHORT, typescriptBot } from "./support";

const spin = (ms) => `for (const end = Date.now() + ${ms}; Date.now() < end; );`;
const painter = (method) =>
  `import { ToonSplatBot } from "@arena/bot-sdk"; export default class extends ToonSplatBot { ${method} }`;

describe.each(["context", "process"])("under %s, a bot that", (isolation) => {
  const fault = (body, options, top) =>
    faultOf({ "bot.ts": typescriptBot(body, top) }, { isolation, ...options });

  test("throws forfeits at that turn, with the cause, the source line and its log", async () => {
    expect(
      await fault('if (view.game === 7) { console.log("about to fail"); view.missing.field; } return 1;'),
    ).toEqual({
      kind: "crash",
      turn: 7,
      message:
        "it threw TypeError: Cannot read properties of undefined (reading 'field') (at bot.ts:4)\nIts log ends with:\n  about to fail",
    });
  });

  test("exits forfeits at that turn", async () => {
    const found = await fault('if (view.game === 7) { this.log("bye"); process.exit(3); } return 1;');
    expect(found).toMatchObject({
      kind: "crash",
      turn: 7,
      message: expect.stringMatching(/exited with status 3.*bye/s),
    });
  });

  test("throws in its constructor forfeits at turn -1", async () => {
    const source = typescriptBot("return 1; } field = [].missing.field; other() {");
    expect(await faultOf({ "bot.ts": source }, { isolation })).toMatchObject({ kind: "crash", turn: -1 });
  });

  test("loops for ever loses its matches, and the tournament goes on", async () => {
    const cwd = folderWith({ "loop.ts": typescriptBot("while (view.game === 3); return 1;") });
    const entries = ["loop.ts", "random", "constant"];
    const { standings } = await runTournament({
      game: boulders,
      cwd,
      entries,
      rounds: 1,
      settings: SHORT,
      time: "0.3",
      isolation,
    });
    expect(standings.map(({ name, forfeits }) => [name, forfeits]).sort()).toEqual([
      ["constant", 0],
      ["loop", 2],
      ["random", 0],
    ]);
  });

  test.each(["new Array(1e6).fill(0.5)", "new Uint8Array(8e6).fill(1)"])(
    "allocates %s without end is the only one to forfeit",
    async (chunk) => {
      const source = typescriptBot(
        `for (const kept = []; kept.length < 400; ) kept.push(${chunk}); for (;;);`,
      );
      const { players } = await play(
        { "hog.ts": source },
        { isolation, memoryMb: 128, bots: ["constant", "hog.ts"] },
      );
      expect(players.map((player) => player.fault)).toMatchObject([
        null,
        { kind: "crash", turn: 0, message: expect.stringMatching(/memory/) },
      ]);
    },
  );

  test.each([
    ["undefined", "undefined"],
    ["NaN", "NaN"],
    ["1.5", "1.5"],
    ["-1", "-1"],
    ['"2"', '"2"'],
    ["Promise.reject(new Error())", "a promise (a bot's methods cannot be async)"],
  ])("returns %s forfeits, quoting that and what is allowed", async (value, shown) => {
    const message = `expected a whole number from 0 (dynamite) to 2147483647, got ${shown}.`;
    expect(await fault(`return ${value};`)).toEqual({ kind: "illegal", turn: 0, message });
  });

  test.each([
    ["tick() { this.move(8, 0, 0, 0); }", 0, "botlet to be a whole number from 0 to 7, got 8"],
    ["init() { this.move(0, 0.5, 0); }", -1, "x to be a whole number from 0 to 9, got 0.5"],
  ])("has %s forfeits", async (method, turn, cause) => {
    const options = { isolation, game: toonsplat, settings: {}, bots: ["bot.ts", "random"] };
    expect(await faultOf({ "bot.ts": painter(method) }, options)).toMatchObject({
      kind: "illegal",
      turn,
      message: expect.stringContaining(cause),
    });
  });

  test("leads and then crashes on the last turn loses", async () => {
    const files = {
      "a.ts": typescriptBot("if (view.game === 19) throw 1; return 2;"),
      "b.ts": typescriptBot("return 1;"),
    };
    const { winner, turns, players } = await play(files, { isolation, bots: ["a.ts", "b.ts"] });
    expect([winner, turns, players[0].score, players[1].score]).toEqual([1, 19, 19, 0]);
  });

  test("faults on the same turn as its opponent draws", async () => {
    const files = {
      "a.ts": typescriptBot("if (view.game === 4) throw 1; return 2;"),
      "b.ts": typescriptBot("return view.game === 4 ? -1 : 1;"),
    };
    const { winner, players } = await play(files, { isolation, bots: ["a.ts", "b.ts"] });
    expect([winner, players[0].fault, players[1].fault]).toMatchObject([
      null,
      { kind: "crash", turn: 4 },
      { kind: "illegal", turn: 4 },
    ]);
  });

  test("logs a megabyte and then on every turn plays on, and its log keeps both ends", async () => {
    const source = typescriptBot(
      'console.error(("game " + view.game).padEnd(100, ".")); return 1;',
      'console.log("first" + "x".repeat(1e6));',
    );
    const [bot] = (await play({ "bot.ts": source }, { isolation, settings: {} })).players;
    expect(bot.fault).toBeNull();
    expect(logOf(bot)).toMatch(/^first.*were cut from the log.*game 4999\.+$/s);
    expect(logOf(bot).length).toBeLessThan(140_000);
  });

  test("prints finds the text in its log, under that turn", async () => {
    const body =
      'if (view.game === 2) console.log("%d", 2, [3]); if (view.game === 5) process.stdout.write("five"); return 1;';
    const [bot] = (await play({ "bot.ts": typescriptBot(body) }, { isolation })).players;
    expect([bot.fault, bot.log]).toEqual([
      null,
      [
        { turn: 2, text: "2 [ 3 ]" },
        { turn: 5, text: "five" },
      ],
    ]);
  });

  test("keeps counters and spoils its view affects neither the engine, the opponent nor the next match", async () => {
    const spoil =
      "view.theirHistory.sort().fill(9); view.myHistory = []; Object.assign(view, { myPoints: 99, stake: 50, games: 1 });";
    const files = {
      "module.ts": typescriptBot(`${spoil} return ++count <= 20 ? 2 : -1;`, "let count = 0;"),
      "global.ts": typescriptBot(
        "Math.max = null; globalThis.count = (globalThis.count ?? 0) + 1; return globalThis.count <= 20 ? 2 : -1;",
      ),
      "honest.ts": typescriptBot("return Math.max(0, ...view.myHistory) <= 1 && view.stake === 1 ? 1 : -1;"),
    };
    const options = {
      game: boulders,
      cwd: folderWith(files),
      entries: Object.keys(files),
      rounds: 3,
      jobs: 1,
      settings: SHORT,
      isolation,
    };
    const { standings } = await runTournament(options);
    expect(standings.map(({ name, forfeits, margin }) => [name, forfeits, margin])).toEqual([
      ["global", 0, 10],
      ["module", 0, 10],
      ["honest", 0, -20],
    ]);
  });

  test("takes 3 s to start and stalls once for 300 ms does not time out", async () => {
    const source = typescriptBot(`if (view.game === 5) { ${spin(300)} } return 1; } init() { ${pause(3000)}`);
    const [bot] = (await play({ "bot.ts": source }, { isolation })).players;
    expect(bot.fault).toBeNull();
    expect(bot.clock.startupMs).toBeGreaterThan(2900);
    expect(bot.clock.slowestMs).toBeGreaterThan(290);
  });

  test("is instant is not charged for a slow opponent, in either seat", async () => {
    // Together they would overdraw one clock, so a shared one would show.
    const files = {
      "slow.ts": typescriptBot(`${pause(45)} return 1;`),
      "quick.ts": typescriptBot("return 2;"),
    };
    for (const bots of [
      ["slow.ts", "quick.ts"],
      ["quick.ts", "slow.ts"],
    ]) {
      const { players } = await play(files, { isolation, bots, time: "0.1+0.05" });
      const [quick, slow] = players.toSorted((a, b) => a.name.localeCompare(b.name));
      expect([quick.fault, slow.fault]).toEqual([null, null]);
      expect(quick.clock.usedMs).toBeLessThan(slow.clock.usedMs / 2);
    }
  });

  test("is a little too slow on every turn runs out of time", async () => {
    expect(await fault(`${spin(30)} return 1;`, { time: "0.1+0.001", settings: {} })).toMatchObject({
      kind: "timeout",
    });
  });

  test.runIf(process.platform === "linux")(
    "shares its core with three other matches is forgiven the wait",
    async () => {
      // Half of its allowance in processor time, which takes four times as long on the wall.
      const work = "const end = used() + 25e3; while (used() < end); return 1;";
      const cwd = folderWith({
        "busy.ts": typescriptBot(
          work,
          "const used = () => process.cpuUsage().user + process.cpuUsage().system;",
        ),
      });
      const jobs = Math.min(4 * availableParallelism(), 16);
      const options = {
        game: boulders,
        cwd,
        entries: ["busy.ts", "constant"],
        rounds: jobs,
        jobs,
        settings: { ...SHORT, games: 10 },
        time: "0.05+0.05",
        isolation,
      };
      expect((await runTournament(options)).standings.map(({ forfeits }) => forfeits)).toEqual([0, 0]);
    },
  );
});

test.each([
  [
    "Boulders",
    boulders,
    typescriptBot(
      "return 1 + this.random.int(3) + Math.floor(Math.random() * 3) + view.myHistory.length + first;",
      "const first = Math.floor(Math.random() * 99);",
    ),
  ],
  [
    "ToonSplat",
    toonsplat,
    painter(
      "tick(view) { view.mine.reverse().pop(); this.move(view.tick % 8, view.theirs[0].x, view.queues[0].length % 10, 2); }",
    ),
  ],
])(
  "a seed gives the same match of %s under context and process, and another seed does not",
  async (_, game, source) => {
    const actions = async (isolation, seed) => {
      const { players } = await play(
        { "bot.ts": source },
        { game, settings: {}, bots: ["bot.ts", "random"], isolation, seed },
      );
      return players.map(({ fault, score, actions }) => ({ fault, score, actions }));
    };
    const inContext = await actions("context", 0);
    expect(inContext[0].fault).toBeNull();
    expect(await actions("process", 0)).toEqual(inContext);
    expect(await actions("context", 1)).not.toEqual(inContext);
  },
);
