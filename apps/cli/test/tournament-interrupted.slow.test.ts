import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "libsql";
import { expect, test } from "vitest";
import { isAlive, typescriptBot } from "../../../packages/runner/test/support";
import { folderWith } from "../../../test/support/folders";
import { gate } from "../../../test/support/gate";
import { testWith } from "../../../test/support/programs";
import { bot, dawdle, json, leaning, outcomeOf, QUICK, run, start, until } from "./tournament-command";

const ROUNDS = 4;
const COMMAND = [
  ...`tournament boulders a.js b.js --rounds ${ROUNDS} --jobs 1 --replays all --time none`.split(" "),
  ...QUICK,
];
const FOLDER = join("arena-results", "boulders");

function replaysIn(cwd) {
  return existsSync(join(cwd, FOLDER, "replays")) ? readdirSync(join(cwd, FOLDER, "replays")) : [];
}

function storedMatches(cwd) {
  const database = new Sqlite(join(cwd, FOLDER, "results.db"));
  const { count } = database.prepare("SELECT count(*) AS count FROM matches").get();
  database.close();
  return count;
}

/** Starts the command, and holds it in its third match, with two stored. */
async function startHeld(move = "this.random.pick([1, 2, 4])", rival = leaning(1, 0.2)) {
  const { code, reached, open } = gate(2);
  const pidFile = join(folderWith(), "pid");
  const sign = `require("node:fs").writeFileSync(${JSON.stringify(pidFile)}, String(process.pid));`;
  const cwd = folderWith({
    "a.js": typescriptBot(`if (view.game === 0) ${sign} ${code} return ${move};`),
    "b.js": rival,
  });
  const started = start(cwd, [...COMMAND, "--json"]);
  await reached();
  await until(() => storedMatches(cwd) === 2);
  return { ...started, cwd, open, botPid: Number(readFileSync(pidFile, "utf8")) };
}

// Windows cannot send another process a signal that it may handle.
const posix = testWith("shell");

posix("Ctrl-C ends a bot that hangs, keeps every finished match, and says how to resume", async () => {
  const { cwd, child, ended, open, botPid } = await startHeld();
  child.kill("SIGINT");
  const { status, stdout, stderr } = await ended;
  expect([status, stdout, isAlive(botPid)]).toEqual([130, "", false]);
  expect(stderr).toMatch(/Stopped with 2 of 4 matches saved in .*run the same command/);
  open();
  expect((await json(cwd, COMMAND)).matches).toEqual({ total: ROUNDS, reused: 2, played: 2 });
});

test("after kill -9, the lock is free and the same command ends as an unbroken run", async () => {
  const { cwd, child, ended, open } = await startHeld();
  child.kill("SIGKILL");
  await ended;
  // The kill only sometimes falls in the middle of a write.
  writeFileSync(join(cwd, FOLDER, "replays/a-vs-b-0123456789abcdef.json.123-xyz.tmp"), "{");
  open();
  const resumed = await json(cwd, COMMAND);
  expect(resumed.matches).toEqual({ total: ROUNDS, reused: 2, played: 2 });
  const unbroken = await json(cwd, [...COMMAND, "--seed", resumed.seed, "--out", "unbroken", "--jobs", "2"]);
  expect(outcomeOf(resumed)).toEqual(outcomeOf(unbroken));
  const [table, same] = [FOLDER, "unbroken"].map((out) =>
    readFileSync(join(cwd, out, "matches.csv"), "utf8"),
  );
  expect(table).toBe(same);
  expect(replaysIn(cwd)).toHaveLength(ROUNDS);
});

posix("a full disk gives a clear message, and the same command then goes on", async () => {
  const cwd = folderWith({ "a.js": bot("this.random.pick([1, 2, 4])", dawdle(10)), "b.js": leaning(1, 0.2) });
  // No file may pass 100 kB (or twice that, in some shells), which the database's log soon does.
  const full = await run(
    cwd,
    [...COMMAND, "--rounds", "9000"],
    ["sh", "-c", 'ulimit -f 200; exec "$@"', "sh"],
  );
  expect(full.status).toBe(2);
  expect(full.stderr).toMatch(/the disk is full.*run the same command/);
  const kept = await json(cwd, [...COMMAND, "--rounds", `${replaysIn(cwd).length + 2}`]);
  expect(kept.matches.reused).toBeGreaterThan(0);
  const unbroken = await json(cwd, [
    ...COMMAND,
    "--rounds",
    `${kept.rounds}`,
    "--seed",
    kept.seed,
    "--out",
    "unbroken",
  ]);
  expect(outcomeOf(kept)).toEqual(outcomeOf(unbroken));
});

test("while a tournament runs, an edit changes nothing and a second run in its folder is refused", async () => {
  const { cwd, ended, open } = await startHeld(2, bot(1));
  writeFileSync(join(cwd, "b.js"), bot(4));
  expect(await run(cwd, COMMAND)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("another run is using"),
  });
  open();
  expect(JSON.parse((await ended).stdout).pairings).toMatchObject([{ a: "a", wins: ROUNDS, losses: 0 }]);
});

test("a folder with another game's results is refused, and nothing in it changes", async () => {
  const cwd = folderWith();
  await json(cwd, ["tournament", "boulders", "saver", "random", "--rounds", "1", "--out", "out", ...QUICK]);
  const snapshot = () =>
    ["results.db", "index.html", "standings.csv"].map((name) => readFileSync(join(cwd, "out", name), "hex"));
  const before = snapshot();
  const { status, stderr } = await run(cwd, ["tournament", "toonsplat", "random", "random", "--out", "out"]);
  expect(status).toBe(2);
  expect(stderr).toContain('holds results of the game "boulders", not "toonsplat"');
  expect(snapshot()).toEqual(before);
});
