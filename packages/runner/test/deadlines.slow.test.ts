import { readFileSync } from "node:fs";
import { join } from "node:path";
import { boulders } from "@arena/bots";
import { checkBot, rerunBot } from "@arena/runner";
import { describe, expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { testWith } from "../../../test/support/programs";
import { barePython, logOf, play, SHORT, typescriptBot } from "./support";
import { GOLF } from "./tournament-bots";

const withPython = testWith("python");
const IMPORT = 'import { timeLeftMs } from "@arena/bot-sdk";';
const SPENDS_ALL = typescriptBot(
  "this.log(timeLeftMs(this)); while (timeLeftMs(this) > 0); return 1;",
  IMPORT,
);
const TIGHT = { bankMs: 100, incrementMs: 5 };

/** With no kit, it logs the runner's replies exactly. `body` runs after each, with `left` set. */
const asker = (body = "") =>
  barePython(
    `print(" ?TIME ", flush=True)\nleft = int(sys.stdin.readline().split("time ")[1])\nprint(left, file=sys.stderr)\n${body}`,
  );
const sum = (numbers) => numbers.reduce((total, number) => total + number);
const toldTo = (player) => logOf(player).split("\n").map(Number);

describe("a bot that spends all that it is told it has", () => {
  const finishes = (isolation, time) => async () => {
    const { players, turns } = await play({ "bot.ts": SPENDS_ALL }, { isolation, time });
    expect([players[0].fault, turns, players[0].clock.wasRead]).toEqual([null, 20, true]);
    expect(players[0].clock.usedMs).toBeGreaterThan(time.bankMs + 20 * time.incrementMs - 75);
    expect(players[1].clock).not.toHaveProperty("wasRead");
  };
  test("finishes under context", finishes("context", TIGHT));
  testWith("bubblewrap")("finishes in the sandbox", finishes("sandbox", TIGHT));
  test("finishes with no increment", finishes("process", { bankMs: 200, incrementMs: 0 }));

  test("passes check, which says that seeds will not reproduce its matches", async () => {
    const cwd = folderWith({ "bot.js": SPENDS_ALL });
    const { steps } = await checkBot({ game: boulders, settings: SHORT, time: TIGHT, bot: "bot.js", cwd });
    expect(new Set(steps.map(({ status }) => status))).toEqual(new Set(["pass"]));
    expect(steps.at(-1).message).toContain("seeds will not reproduce its matches");
  });

  test("gets the replay's clock in a rerun, whether or not the recorded bot asked", async () => {
    const cwd = folderWith({ "asks.js": SPENDS_ALL, "quiet.js": typescriptBot("return 1;") });
    for (const recorded of ["asks.js", "quiet.js"]) {
      const replay = await play({ [recorded]: "" }, { cwd, time: TIGHT });
      let log = "";
      const onLog = (text) => (log += text);
      const result = await rerunBot({ game: boulders, replay, bot: "asks.js", seat: 0, cwd, onLog });
      expect(result).toEqual({ turns: 20, difference: null, fault: null, readsClock: true });
      const told = log
        .split("starts again")
        .at(-1)
        .match(/^[\d.]+$/gm)
        .map(Number);
      expect(told).toHaveLength(20);
      expect(sum(told)).toBeLessThanOrEqual(100 + 20 * 5 - 50);
      expect(sum(told)).toBeGreaterThan(0);
    }
  });

  test("gets the game's own clock with no clock, as a plain object in any game", async () => {
    const game = GOLF.replace("bankMs: 10000, incrementMs: 0", "bankMs: 150, incrementMs: 20");
    const bot = `${IMPORT} export default { game: "golf", createPlayer: (context) => ({
      play() { const told = timeLeftMs(context); while (timeLeftMs(context) > 0); return Math.floor(told); } }) };`;
    const options = { game: "golf.js", settings: {}, time: null, bots: ["bot.js", "bot.js"] };
    for (const { actions, fault } of (await play({ "golf.js": game, "bot.js": bot }, options)).players) {
      expect([fault, actions.length]).toEqual([null, 6]);
      expect(sum(actions)).toBeLessThanOrEqual(150 + 6 * 20 - 50);
      expect(sum(actions)).toBeGreaterThan(0);
    }
  });
});

withPython(
  "the time left is the bank and the increments so far, less the reserve and what was used",
  async () => {
    const time = { bankMs: 3_000_000, incrementMs: 1_000_000 };
    const told = toldTo((await play({ "bot.py": asker() }, { time })).players[0]);
    expect(told).toHaveLength(20);
    for (const [turn, ms] of told.entries()) {
      expect(ms).toBeLessThanOrEqual(4_000_000 + 1_000_000 * turn - 50);
      expect(ms).toBeGreaterThan(3_900_000 + 1_000_000 * turn);
    }
  },
);

// Its own process stops the pool's, as a pause of the whole machine would. Each pause is just over the bot's reserve.
testWith("python", "shell")("time that is forgiven can be spent again", async () => {
  const stall = `for _ in range(8 if game == 0 else 0):
    os.kill(os.getppid(), signal.SIGSTOP); time.sleep(0.07)
    os.kill(os.getppid(), signal.SIGCONT); time.sleep(0.002)`;
  const bot = `import signal\n${asker(stall)}`;
  const [me] = (await play({ "bot.py": bot }, { time: { bankMs: 400, incrementMs: 1 } })).players;
  expect(me.fault).toBeNull();
  expect(me.clock.usedMs).toBeGreaterThan(500);
  expect(toldTo(me)[1]).toBeGreaterThan(100);
});

withPython("a bot that does not ask is sent the same bytes, whatever its opponent does", async () => {
  const recorder = barePython(
    "pass",
    'sys.stdin = (open("heard.txt", "a").write(line) and line for line in sys.stdin)',
  );
  const cwd = folderWith({ "asker.py": asker() });
  const heard = join(cwd, "heard.txt");
  const files = folderWith({ "bot.py": recorder.replace('"heard.txt"', JSON.stringify(heard)) });
  const settings = { games: 2, practice: true };
  const { seeds } = await play({}, { cwd, settings, bots: [join(files, "bot.py"), "asker.py"] });
  expect(readFileSync(heard, "utf8")).toBe(
    `arena 1 boulders\nstart ${seeds.bots[0]} 2 2 0\nturn 0 1 0 0 0 0 -1\nturn 1 2 0 0 0 0 1\nend draw 0 0\n`,
  );
});
