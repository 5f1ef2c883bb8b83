// A game's failure stops the run with its cause, and is never a bot's forfeit.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { runMatch } from "@arena/runner";
import { loadGame } from "@arena/runner/internal";
import { expect, onTestFinished, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { guardRules } from "../src/games/guard";
import { parseReply } from "../src/processes/messages";
import { readLines } from "../src/system/lines";
import { GOLF, golfer } from "./tournament-bots";

/** Golf, with some members replaced. */
const golf = (members, top = "") => `${top}\n${GOLF.replace(/};\n$/, `${members} };`)}`;

function playGolf(game, strokes = "3") {
  const cwd = folderWith({ "golf.js": game, "bot.js": golfer(strokes) });
  return runMatch({ game: "golf.js", cwd, bots: ["bot.js", "bot.js"] });
}

/** It has the bot play in a process of its own, where the rules also run. */
const APART = "process.pid && 3";

test.each([
  ['fillView() { throw "oops"; }', /threw.*oops/],
  ["resolve() { process.exit(0); }", /cannot call process\.exit \(at golf\.js:\d+\)/],
  ["resolve() { process.reallyExit(7); }", /runs the game's rules has failed.*exited with status 7/],
  ["maxTurns: () => NaN", /whole number from maxTurns, but gave NaN/],
  ['checkSettings() { throw new Error("oops"); }', /^in checkSettings, .*threw Error: oops \(at golf/],
  ['winner: () => "first"', /0, 1 or null from winner, but gave "first"/],
  ["checkAction: () => true", /a message or nothing from checkAction/],
  ['checkAction() { throw new Error("oops"); }', /threw Error: oops \(at golf/],
  ["parseView(_, view, previous) { if (previous) process.exit(1); }", /cannot call process\.exit/, APART],
  ['formatView: () => "tee\\nturn", parseView() { throw 1; }', /one line of text from formatView/, APART],
  ["checkAction() {}, formatAction: (action) => action.a.b", /threw TypeError.*\(at golf/, "({})"],
])("rules with %s", async (members, message, strokes) => {
  await expect(playGolf(golf(members), strokes)).rejects.toMatchObject({
    code: "bad-game",
    message: expect.stringMatching(message),
  });
});

test("rules that exit while they load end no process", async () => {
  const cwd = folderWith({ "golf.js": golf("", "process.exit(0);") });
  await expect(loadGame("golf.js", cwd)).rejects.toThrow(/^while loading, .*cannot call process\.exit/);
});

test("rules that print disturb no match", async () => {
  const members = 'fillView() { process.stdout.write("{"); }, parseView() { console.log("read"); }';
  const { turns, players } = await playGolf(golf(members), APART);
  expect([turns, players[0].fault, players[1].fault]).toEqual([6, null, null]);
});

test("an answer that is nonsense still forfeits, though the rules trip over it", async () => {
  const members = "checkAction: (action) => void action.length, formatAction: (action) => action.join()";
  const { players } = await playGolf(golf(members), "undefined");
  expect(players[0].fault).toMatchObject({ kind: "crash", turn: 0 });
});

test("a game's timers never fire in the program that loads it", async () => {
  const timers = ["setTimeout", "setInterval", "setImmediate"].map(
    (name) => `${name}(() => fired.push("${name}")).unref();`,
  );
  const cwd = folderWith({
    "golf.js": golf("maxTurns: () => fired.length", `const fired = []; ${timers.join("")}`),
  });
  const { rules } = await loadGame(join(cwd, "golf.js"));
  // A real timer that was set earlier would fire before this one.
  await new Promise((resolve) => setTimeout(() => setImmediate(resolve)));
  expect(rules.maxTurns({})).toBe(0);
});

test("rules that loop outside a match are cut short", () => {
  const maxTurns = () => {
    for (;;);
  };
  expect(() => guardRules({ name: "golf", maxTurns }, ["maxTurns"], { limitMs: 20 }).maxTurns({})).toThrow(
    "the game golf took more than 0.02 s in maxTurns.",
  );
});

test("rules that loop in a match with no clock are cut short", async () => {
  const folder = folderWith({
    "game.cjs": golf("createState() { for (;;); }").replace("export default", "module.exports ="),
  });
  const program = fileURLToPath(new URL("../dist/programs/pool.cjs", import.meta.url));
  const pool = spawn(process.execPath, [program], { stdio: ["pipe", "pipe", "inherit", "overlapped"] });
  onTestFinished(() => void pool.kill("SIGKILL"));
  const replies = [];
  readLines(pool.stdout, (line) => replies.push(parseReply(line)));
  const setup = { gameFile: join(folder, "game.cjs"), folder, settings: {}, time: null, rulesLimitMs: 50 };
  const task = { kind: "start", bots: [{ runsIn: "process" }] };
  pool.stdin.write(`${JSON.stringify(setup)}\n${JSON.stringify(task)}\n`);
  await once(pool, "close");
  expect(replies.filter(Boolean)).toMatchObject([
    { code: "bad-game", message: expect.stringContaining("rules took more than 0.05 s") },
  ]);
});
