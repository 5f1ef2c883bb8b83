// The machine's trouble is never an entrant's fault.
import { spawn, spawnSync } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { boulders } from "@arena/bots";
import { runTournament } from "@arena/runner";
import { expect, onTestFinished, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { findProgram, testWith } from "../../../test/support/programs";
import { bareCpp, barePython, play, SHORT, typescriptBot, withEnv } from "./support";

const ARENA = resolve("apps/tournament/bin/arena.cjs");
const tournament = (files, options) =>
  runTournament({
    game: boulders,
    settings: SHORT,
    cwd: folderWith(files),
    entries: [...Object.keys(files), "random", "saver"],
    rounds: 1,
    skipBroken: true,
    ...options,
  });

/** Runs a tournament of `bot` with the temporary folder on a disk of its own. */
function onOwnDisk(mountOptions, bot) {
  const cwd = folderWith({ "bot.cpp": bot, "disk/keep": "" });
  const mount = [
    "--dev-bind",
    "/",
    "/",
    "--unshare-user",
    "--uid",
    "0",
    "--cap-add",
    "ALL",
    "sh",
    "-c",
    `mount -t tmpfs -o ${mountOptions} none disk && exec "$@"`,
    "sh",
  ];
  const arena = [
    process.execPath,
    ARENA,
    "tournament",
    "boulders",
    "bot.cpp",
    "random",
    "saver",
    "--skip-broken",
  ];
  const env = { ...process.env, TMPDIR: join(cwd, "disk") };
  return spawnSync("bwrap", [...mount, ...arena], { cwd, env, encoding: "utf8" });
}

// Its 10 s pass while it is in line for a core, as they would behind many other matches.
testWith("python", "bubblewrap")(
  "waiting for a core is forgiven while a bot loads, starts and plays",
  async () => {
    const core = /Cpus_allowed_list:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1];
    const starve = (seconds) =>
      `os.sched_setaffinity(0, {${core}}); os.nice(19); end = time.time() + ${seconds}\nwhile time.time() < end: pass`;
    const hog = spawn("taskset", ["-c", core, "sh", "-c", "while :; do :; done"]);
    onTestFinished(() => hog.kill("SIGKILL"));
    const bot = (top, body) =>
      `import os, time\nfrom boulders import Bot, run\n${top}\nclass B(Bot):\n    def play(self, view):\n        ${body}\n        return 2\nrun(B)\n`;
    const [slowStart, slowTurn] = await Promise.all([
      play({ "bot.py": bot(starve(10.5), "pass") }),
      play({ "bot.py": bot("", `if view.game == 0: exec(${JSON.stringify(starve(1))})`) }, { time: "0.8+0" }),
    ]);
    expect(slowStart.players[0]).toMatchObject({
      fault: null,
      clock: { startupMs: expect.toSatisfy((ms) => ms > 10_000) },
    });
    expect(slowTurn.players[0].fault).toBeNull();
  },
);

testWith("python", "shell")("a pause of the whole machine is forgiven", async () => {
  const pause = 'if game == 3: os.system(f"kill -STOP {os.getppid()}; sleep 1.5; kill -CONT {os.getppid()}")';
  expect((await play({ "bot.py": barePython(pause) }, { time: "1+0" })).players[0].fault).toBeNull();
});

testWith("compiler", "bubblewrap").each([
  ["full", "size=2m", /temporary folder .* is full/],
  ["noexec", "noexec", /noexec|cannot run even/],
])("a %s temporary disk stops the run, and blames nobody", (_, options, cause) => {
  const { status, stderr } = onOwnDisk(
    options,
    bareCpp("if (table[game] > 1) puts(line);", "int table[600000] = {1};"),
  );
  expect([status, stderr]).toEqual([2, expect.stringMatching(cause)]);
  expect(stderr).toContain("No bot is at fault");
});

testWith("compiler")("an entry cannot stop the run by speaking of a full disk", async () => {
  const { skipped } = await tournament({ "liar.cpp": "#error No space left on device\n" });
  expect(skipped).toMatchObject([{ entry: "liar.cpp", reason: expect.stringContaining("does not compile") }]);
});

testWith("compiler").each([
  ["is missing", "no-such-compiler", "missing-program"],
  ["lacks its libraries", "c++ -lno-such-library", "machine-fault"],
])("a compiler that %s stops the run", async (_, CXX, code) => {
  await expect(withEnv({ CXX }, () => tournament({ "bot.cpp": bareCpp("") }))).rejects.toMatchObject({
    code,
  });
});

testWith("python")("a bot whose library is not installed forfeits nothing", async () => {
  const { skipped, forfeits } = await tournament({ "bare.py": barePython("", "import no_such_library") });
  expect(skipped).toMatchObject([
    {
      reason: expect.stringMatching(
        /^it needs the library no_such_library, which is not installed on this machine/,
      ),
    },
  ]);
  expect(forfeits).toEqual([]);
});

testWith("bubblewrap").each([
  ["for good", "-ge 3", { code: "machine-fault" }],
  ["once", "-eq 3", { winner: 0 }],
])("a box that cannot be made, %s, is no forfeit", async (_, when, outcome) => {
  // The first box is the sandbox's own trial, and the second loads the bot.
  const script = `#!/bin/sh\necho >> "\${0%/*}/count"\n[ $(wc -l < "\${0%/*}/count") ${when} ] && { echo "bwrap: Creating new namespace failed: Resource temporarily unavailable" >&2; exit 1; }\nexec ${findProgram("bubblewrap")} "$@"\n`;
  const tools = folderWith({ bwrap: script, count: "" });
  chmodSync(tools, 0o755);
  chmodSync(join(tools, "count"), 0o666);
  const playing = withEnv({ PATH: `${tools}:${process.env.PATH}` }, () =>
    play({ "bot.ts": typescriptBot("return 2;") }, { isolation: "sandbox" }),
  );
  expect(await playing.catch((error) => error)).toMatchObject(outcome);
});

test.each([
  "Math.seen = (Math.seen ?? 0) + 1; const loads = Math.seen;",
  "[].constructor.prototype.seen = ([].seen ?? 0) + 1; const loads = [].seen;",
  'Object.defineProperty(JSON, "seen", { value: (JSON.seen ?? 0) + 1, configurable: true }); const loads = JSON.seen;',
  "const loads = Math.sign(1); Math.sign = () => 2;",
  "performance.seen = (performance.seen ?? 0) + 1; const loads = performance.seen;",
])("no match sees what another left behind: %s", async (top) => {
  const cwd = folderWith({ "bot.ts": typescriptBot("return loads === 1 ? 2 : 4;", top) });
  const { standings } = await runTournament({
    game: boulders,
    settings: SHORT,
    cwd,
    entries: ["bot.ts", "constant"],
    rounds: 6,
    jobs: 1,
  });
  expect(standings[0]).toMatchObject({ name: "bot", wins: 6 });
});
