import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { testWith } from "../../../test/support/programs";
import {
  bot,
  dawdle,
  json,
  leaning,
  outcomeOf,
  QUICK,
  RANDOM,
  run,
  start,
  until,
} from "./tournament-command";

const BOTS = { "a.js": bot("this.random.pick([1, 2, 4])", dawdle(10)), "b.js": leaning(1, 0.2) };
const ROUNDS = 120;
const COMMAND = [
  "tournament",
  "boulders",
  "a.js",
  "b.js",
  "--rounds",
  `${ROUNDS}`,
  "--jobs",
  "1",
  "--replays",
  "all",
  ...QUICK,
];
const FOLDER = join("arena-results", "boulders");

function replaysIn(cwd) {
  return existsSync(join(cwd, FOLDER, "replays")) ? readdirSync(join(cwd, FOLDER, "replays")) : [];
}

/** Runs the command again, and checks that it ends as an unbroken run does. */
async function resume(cwd) {
  const resumed = await json(cwd, COMMAND);
  expect(resumed.matches.reused).toBeGreaterThan(0);
  expect(resumed.matches.played).toBeGreaterThan(0);
  const unbroken = await json(cwd, [...COMMAND, "--seed", resumed.seed, "--out", "unbroken", "--jobs", "2"]);
  expect(outcomeOf(resumed)).toEqual(outcomeOf(unbroken));
  const [table, same] = [FOLDER, "unbroken"].map((out) =>
    readFileSync(join(cwd, out, "matches.csv"), "utf8"),
  );
  expect(table).toBe(same);
  expect(replaysIn(cwd)).toHaveLength(ROUNDS);
  return resumed;
}

/** A process that has ended, but that nobody has reaped yet, is not running. */
function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

// Windows cannot send another process a signal that it may handle.
const posix = testWith("shell");

posix("after Ctrl-C, every finished match is kept and the command says how to resume", async () => {
  const cwd = folderWith(BOTS);
  const { child, ended } = start(cwd, COMMAND);
  await until(() => replaysIn(cwd).length > 5);
  child.kill("SIGINT");
  const { status, stdout, stderr } = await ended;
  expect([status, stdout]).toEqual([130, ""]);
  const saved = Number(/Stopped with (\d+) of 120 matches saved in .*run the same command/.exec(stderr)[1]);
  expect((await resume(cwd)).matches.reused).toBe(saved);
});

posix("Ctrl-C does not wait for a bot that hangs, and leaves none running", async () => {
  const hangs = `import { writeFileSync } from "node:fs";
${bot("this.hang()", "hang() { writeFileSync(PID_FILE, String(process.pid)); for (;;); }")}`;
  const cwd = folderWith();
  const pidFile = join(cwd, "pid");
  writeFileSync(join(cwd, "hangs.js"), hangs.replace("PID_FILE", JSON.stringify(pidFile)));
  const flags = ["--time", "none", "--isolation", "process", "--jobs", "1"];
  const { child, ended } = start(cwd, ["tournament", "boulders", "hangs.js", "random", ...flags]);
  await until(() => existsSync(pidFile) && readFileSync(pidFile, "utf8"));
  child.kill("SIGINT");
  expect((await ended).status).toBe(130);
  expect(isRunning(Number(readFileSync(pidFile, "utf8")))).toBe(false);
});

test("after kill -9, the lock is free and the same command ends as an unbroken run", async () => {
  const cwd = folderWith(BOTS);
  const { child, ended } = start(cwd, COMMAND);
  await until(() => replaysIn(cwd).length > 5);
  const finished = replaysIn(cwd).length - 1;
  // Each match takes 10 ms or more, so 20 more of them outlast the wait for a commit.
  await until(() => replaysIn(cwd).length > finished + 20);
  child.kill("SIGKILL");
  await ended;
  // The kill only sometimes falls in the middle of a write.
  writeFileSync(join(cwd, FOLDER, "replays/a-vs-b-0123456789abcdef.json.123-xyz.tmp"), "{");
  expect((await resume(cwd)).matches.reused).toBeGreaterThanOrEqual(finished);
});

posix("a full disk gives a clear message, and the same command then goes on", async () => {
  const cwd = folderWith(BOTS);
  // No file may pass 100 kB (or twice that, in some shells), which the database's log soon does.
  const full = await run(
    cwd,
    [...COMMAND, "--rounds", "9000"],
    ["sh", "-c", 'ulimit -f 200; exec "$@"', "sh"],
  );
  expect(full.status).toBe(2);
  expect(full.stderr).toMatch(/the disk is full.*run the same command/);
  const kept = await json(cwd, [...COMMAND, "--rounds", `${replaysIn(cwd).length + 5}`]);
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

test("a bot that is edited while its tournament runs keeps the version it started with", async () => {
  const cwd = folderWith({ "a.js": bot(2, dawdle(10)), "b.js": bot(1) });
  const { ended } = start(cwd, [...COMMAND, "--isolation", "process", "--rounds", "6", "--json"]);
  await until(() => replaysIn(cwd).length > 0);
  writeFileSync(join(cwd, "b.js"), bot(4));
  expect(replaysIn(cwd).length).toBeLessThan(6);
  expect(JSON.parse((await ended).stdout).pairings).toMatchObject([{ a: "a", wins: 6, losses: 0 }]);
});

test("a second run in the same folder is refused, and the first goes on", async () => {
  const cwd = folderWith(BOTS);
  const first = start(cwd, [...COMMAND, "--rounds", "100000"]);
  await until(() => replaysIn(cwd).length > 0);
  expect(await run(cwd, COMMAND)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("another run is using"),
  });
  const before = replaysIn(cwd).length;
  await until(() => replaysIn(cwd).length > before);
  first.child.kill("SIGKILL");
  await first.ended;
});

test("a folder with another game's results is refused, and nothing in it changes", async () => {
  const cwd = folderWith({ "a.js": RANDOM });
  await json(cwd, ["tournament", "boulders", "a.js", "random", "--out", "out", ...QUICK]);
  const snapshot = () =>
    ["results.db", "index.html", "standings.csv"].map((name) => readFileSync(join(cwd, "out", name), "hex"));
  const before = snapshot();
  const { status, stderr } = await run(cwd, ["tournament", "toonsplat", "random", "random", "--out", "out"]);
  expect(status).toBe(2);
  expect(stderr).toContain('holds results of the game "boulders", not "toonsplat"');
  expect(snapshot()).toEqual(before);
});
