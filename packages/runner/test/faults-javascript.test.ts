import { toonsplat } from "@arena/bots";
import { describe, expect, test } from "vitest";
import { sharedSession } from "./shared-session";
import { logOf, typescriptBot } from "./support";

const painter = (method) =>
  `import { ToonSplatBot } from "@arena/bot-sdk"; export default class extends ToonSplatBot { ${method} }`;

const boulders = {
  context: sharedSession({ isolation: "context", memoryMb: 128 }),
  process: sharedSession({ isolation: "process", memoryMb: 128 }),
};
const painting = {
  context: sharedSession({ isolation: "context", game: toonsplat, settings: { ticks: 20 } }),
  process: sharedSession({ isolation: "process", game: toonsplat, settings: { ticks: 20 } }),
};

async function playerOf(isolation, body, top) {
  const [replay] = await boulders[isolation](typescriptBot(body, top));
  return replay.players[0];
}

describe.each(["context", "process"])("under %s, a bot that", (isolation) => {
  const fault = async (body) => (await playerOf(isolation, body)).fault;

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

  test("throws in its constructor forfeits at turn -1", async () => {
    expect(await fault("return 1; } field = [].missing.field; other() {")).toMatchObject({
      kind: "crash",
      turn: -1,
    });
  });

  test.each([
    ['"2"', '"2"'],
    ["Promise.reject(new Error())", "a promise (a bot's methods cannot be async)"],
    ...(isolation === "context" ? ["undefined", "NaN", "1.5", "-1"].map((value) => [value, value]) : []),
  ])("returns %s forfeits, quoting that and what is allowed", async (value, shown) => {
    const message = `expected a whole number from 0 (dynamite) to 2147483647, got ${shown}.`;
    expect(await fault(`return ${value};`)).toEqual({ kind: "illegal", turn: 0, message });
  });

  test.each([
    ["tick() { this.move(8, 0, 0, 0); }", 0, "botlet to be a whole number from 0 to 7, got 8"],
    ["init() { this.move(0, 0.5, 0); }", -1, "x to be a whole number from 0 to 9, got 0.5"],
  ])("has %s forfeits", async (method, turn, cause) => {
    const [{ players }] = await painting[isolation](painter(method), "random");
    expect(players[0].fault).toMatchObject({
      kind: "illegal",
      turn,
      message: expect.stringContaining(cause),
    });
  });

  test("logs megabytes plays on, and its log keeps both ends", async () => {
    const bot = await playerOf(
      isolation,
      'console.error("x".repeat(2e4) + "game " + view.game); return 1;',
      'console.log("first" + "x".repeat(1e6));',
    );
    expect(bot.fault).toBeNull();
    expect(logOf(bot)).toMatch(/^first.*were cut from the log.*game 19$/s);
    expect(logOf(bot).length).toBeLessThan(140_000);
  });

  test("prints finds the text in its log, under that turn", async () => {
    const bot = await playerOf(isolation, 'if (view.game === 2) console.log("%d", 2, [3]); return 1;');
    expect([bot.fault, bot.log]).toEqual([null, [{ turn: 2, text: "2 [ 3 ]" }]]);
  });

  test("spoils its view and its globals affects neither the engine nor the opponent", async () => {
    const spoiler = typescriptBot(
      "view.theirHistory.sort().fill(9); view.myHistory = []; Object.assign(view, { myPoints: 99, stake: 50, games: 1 }); Math.max = null; return 2;",
    );
    const honest = typescriptBot("return Math.max(0, ...view.myHistory) <= 1 && view.stake === 1 ? 1 : -1;");
    const [{ players }] = await boulders[isolation](spoiler, honest);
    expect(players).toMatchObject([
      { fault: null, score: 20 },
      { fault: null, score: 0 },
    ]);
  });
});

// Each of these is played again with the bots in processes of their own, so it tests that isolation too.
describe("a bot that starts in a context and", () => {
  const hurried = sharedSession({ time: "0.2" });

  test("exits forfeits at that turn, with what it wrote", async () => {
    const body = 'if (view.game === 7) { process.stdout.write("bye"); process.exit(3); } return 1;';
    expect(await playerOf("context", body)).toMatchObject({
      fault: { kind: "crash", turn: 7, message: expect.stringMatching(/exited with status 3.*bye/s) },
      log: [{ turn: 7, text: "bye" }],
    });
  });

  test("loops for ever is the only one to forfeit, and later matches go on", async () => {
    const [{ players }] = await hurried("constant", typescriptBot("while (view.game === 3); return 1;"));
    expect(players.map(({ fault }) => fault)).toMatchObject([null, { kind: "timeout", turn: 3 }]);
    expect((await hurried("constant"))[0].turns).toBe(20);
  });

  test.each(["new Array(1e6).fill(0.5)", "new Uint8Array(8e6).fill(1)"])(
    "allocates %s without end is the only one to forfeit",
    async (chunk) => {
      const hog = typescriptBot(`for (const kept = []; ; ) if (kept.length < 400) kept.push(${chunk});`);
      const [{ players }] = await boulders.context("constant", hog);
      expect(players.map(({ fault }) => fault)).toMatchObject([
        null,
        { kind: "crash", turn: 0, message: expect.stringMatching(/memory/) },
      ]);
    },
  );

  test("leads and then crashes on the last turn loses", async () => {
    const [{ winner, turns, players }] = await boulders.context(
      typescriptBot("if (view.game === 19) throw 1; return 2;"),
    );
    expect([winner, turns, players[0].score, players[1].score]).toEqual([1, 19, 19, 0]);
  });

  test("faults on the same turn as its opponent draws", async () => {
    const [{ winner, players }] = await boulders.context(
      typescriptBot("if (view.game === 4) throw 1; return 2;"),
      typescriptBot("return view.game === 4 ? -1 : 1;"),
    );
    expect([winner, players[0].fault, players[1].fault]).toMatchObject([
      null,
      { kind: "crash", turn: 4 },
      { kind: "illegal", turn: 4 },
    ]);
  });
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
    painting,
    painter(
      "tick(view) { view.mine.reverse().pop(); this.move(view.tick % 8, view.theirs[0].x, view.queues[0].length % 10, 2); }",
    ),
  ],
])(
  "a seed gives the same match of %s under context and process, and another seed does not",
  async (_, sessions, source) => {
    const movesOf = ({ players }) => players.map(({ fault, score, actions }) => ({ fault, score, actions }));
    const [inContext, reseeded] = (await sessions.context(source, "random", ["0", "1"])).map(movesOf);
    expect(inContext[0].fault).toBeNull();
    expect((await sessions.process(source, "random")).map(movesOf)).toEqual([inContext]);
    expect(reseeded).not.toEqual(inContext);
  },
);
