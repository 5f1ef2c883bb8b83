// The machine's trouble is never an entrant's fault.
import { spawnSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { join, resolve } from "node:path";
import { boulders } from "@arena/bots";
import { runTournament } from "@arena/runner";
import { expect } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { findProgram, testWith } from "../../../test/support/programs";
import { bareCpp, barePython, play, SHORT, typescriptBot, withEnv } from "./support";

const ARENA = resolve("apps/cli/bin/arena.cjs");
const tournament = (files, options) =>
  runTournament({
    game: boulders,
    settings: SHORT,
    cwd: folderWith(files),
    entries: [...Object.keys(files), "random", "saver"],
    rounds: 1,
    jobs: 1,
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

// It goes on until the kernel says that it has been in line for more than its whole clock. Bubblewrap stands for Linux.
// The rival is an orphan, since the time that a bot's own child runs is rightly charged to the bot.
testWith("python", "bubblewrap")("waiting for a core is forgiven", async () => {
  const starve = `core = min(os.sched_getaffinity(0))
os.sched_setaffinity(0, {core})
rival = int(subprocess.check_output(["sh", "-c", "while :; do :; done > /dev/null & echo $!"]))
os.nice(10)
waited = lambda: int(open("/proc/self/schedstat").read().split()[1]) / 1e9
end = waited() + 0.4
while waited() < end: pass
os.kill(rival, 9)`;
  const options = { time: "0.3+0", settings: { ...SHORT, games: 1 } };
  const [bot] = (await play({ "bot.py": barePython(starve, "import subprocess") }, options)).players;
  expect(bot.fault).toBeNull();
  expect(bot.clock.usedMs).toBeGreaterThan(400);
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
