import { execFileSync, spawnSync } from "node:child_process";
import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
} from "node:fs";
import { createServer } from "node:net";
import { join, resolve } from "node:path";
import { boulders, toonsplat } from "@arena/bots";
import { openSession, runTournament } from "@arena/runner";
import { describe, expect, onTestFinished } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { pause } from "../../../test/support/pause";
import { findProgram, testWith } from "../../../test/support/programs";
import { pathWithOldBubblewrap } from "./old-bubblewrap";
import { cppProbe, pythonProbe, typescriptProbe } from "./sandbox-probes";
import { add, playIn } from "./shared-session";
import { bareCpp, barePython, faultOf, logOf, play, SHORT, typescriptBot, withEnv } from "./support";

const test = testWith("bubblewrap", "compiler", "python");
const boxed = { isolation: "sandbox" };

test.each([
  ["probe.ts", typescriptProbe, 10, []],
  ["probe.py", pythonProbe, 15, [pathWithOldBubblewrap]],
  ["probe.cpp", cppProbe, 12, [pathWithOldBubblewrap]],
])(
  "all that %s tries works outside the sandbox, and none of it inside, even with an old bubblewrap",
  async (name, write, attempts, otherPaths) => {
    const server = createServer((socket) => socket.destroy());
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    onTestFinished(() => void server.close());
    // Everything is open to every user, so that the box is all that stands in the way.
    const outside = folderWith({ "results/secret": "seed", "entries/rival.py": "", "temporary/.keep": "" });
    for (const folder of ["", "results", "temporary"]) chmodSync(join(outside, folder), 0o777);
    const [secret, rival, target] = ["results/secret", "entries/rival.py", "results/written"].map((path) =>
      join(outside, path),
    );
    const cwd = folderWith({
      [name]: write({
        secret,
        rival,
        target,
        port: server.address().port,
        pid: process.pid,
        leftover: "note",
      }),
    });

    const outcomes = (isolation, PATH = process.env.PATH) =>
      withEnv({ PATH, JAVA_HOME: "/somewhere", TMPDIR: join(outside, "temporary") }, async () => {
        // The second match looks for what the first left behind.
        const session = await openSession({
          game: boulders,
          settings: SHORT,
          cwd,
          isolation,
          memoryMb: 256,
          time: "60",
          jobs: 1,
        });
        onTestFinished(() => session.close());
        const [
          ,
          {
            players: [bot],
          },
        ] = await playIn(session, [await add(session, name), await add(session, "constant")], ["0", "1"]);
        expect(bot.fault).toBeNull();
        return logOf(bot).split("\n");
      });
    const inside = await outcomes("sandbox");
    expect(inside).toHaveLength(attempts);
    expect(inside.filter((line) => !line.endsWith(" no"))).toEqual([]);
    for (const path of otherPaths) expect(await outcomes("sandbox", path())).toEqual(inside);
    expect(existsSync(target)).toBe(false);
    expect(await outcomes("process")).toEqual(inside.map((line) => line.replace(/no$/, "yes")));
  },
);

// Each takes 200 MB and holds it for a while, since memory is polled.
test.each([
  [
    "hog.ts",
    (ms) =>
      typescriptBot(
        `const kept = Array.from({ length: 25 }, () => new Array(1e6).fill(0.5)); ${pause(ms)} return 1 + (kept.length & 0);`,
      ),
  ],
  ["hog.py", (ms) => barePython(`kept = [b"x" * 10 ** 7 for _ in range(20)]; time.sleep(${ms / 1000})`)],
  [
    "hog.cpp",
    (ms) =>
      bareCpp(
        `for (int i = 0; i < 20; i++) { char* volatile p = new char[10000000]; memset(p, 1, 10000000); } poll(nullptr, 0, ${ms});`,
        "#include <poll.h>",
      ),
  ],
])("%s forfeits past the memory limit, and plays under a higher one", async (name, hog) => {
  const options = { ...boxed, time: "none", settings: { games: 1, practice: true } };
  expect(await faultOf({ [name]: hog(120_000) }, { ...options, memoryMb: 128 })).toMatchObject({
    kind: "crash",
    message: expect.stringMatching(/^.*(memory|bad_alloc|allocation)/i),
  });
  expect(await faultOf({ [name]: hog(100) }, { ...options, memoryMb: 1024 })).toBeNull();
});

test("a process that leaves the bot's session ends with the match all the same", async () => {
  const marker = `999.${process.pid}`;
  const source = barePython(
    "pass",
    `import subprocess; subprocess.Popen(["sleep", "${marker}"], start_new_session=True)`,
  );
  expect((await play({ "bot.py": source }, boxed)).players[0].fault).toBeNull();
  const commandOf = (pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, "utf8");
    } catch {
      return "";
    }
  };
  await expect.poll(() => readdirSync("/proc").map(commandOf)).not.toContain(`sleep\0${marker}\0`);
});

test("a bot that burns its opponent's core between turns loses, and the opponent does not", async () => {
  const hog = barePython(
    "pass",
    "for _ in range(12):\n    if os.fork() == 0:\n        os.setsid()\n        end = time.time() + 60\n        while time.time() < end: pass\n        os._exit(0)",
  );
  const thinker = barePython("end = time.process_time() + 0.002\nwhile time.process_time() < end: pass");
  const options = { ...boxed, bots: ["hog.py", "thinker.py"], time: "0.1+0.003", settings: {} };
  const { players } = await play({ "hog.py": hog, "thinker.py": thinker }, options);
  expect(players.map(({ fault }) => fault)).toMatchObject([{ kind: "timeout" }, null]);
});

test("a seed gives the same match in the sandbox", async () => {
  const course = async (isolation) => {
    const { players } = await play(
      {},
      { game: toonsplat, settings: { ticks: 20 }, bots: ["random", "painter"], isolation },
    );
    return players.map(({ score, actions }) => ({ score, actions }));
  };
  expect(await course("sandbox")).toEqual(await course("context"));
});

describe("it fails closed", () => {
  const files = (mark) => ({
    "bot.ts": typescriptBot(
      "return 1;",
      `import { writeFileSync } from "node:fs"; writeFileSync("${mark}", "");`,
    ),
  });

  test("without bubblewrap", async () => {
    const mark = join(folderWith(), "ran");
    await withEnv({ PATH: folderWith() }, () =>
      expect(play(files(mark), boxed)).rejects.toThrow("apt install bubblewrap"),
    );
    expect(existsSync(mark)).toBe(false);
  });

  test("where user namespaces are off", () => {
    const mark = join(folderWith(), "ran");
    const off = ["--unshare-user", "--uid", "1000", "--disable-userns", "--dev-bind", "/", "/"];
    const command = [
      process.execPath,
      resolve("apps/cli/bin/arena.cjs"),
      "match",
      "boulders",
      "bot.ts",
      "random",
      "--isolation",
      "sandbox",
    ];
    const { status, stderr } = spawnSync(findProgram("bubblewrap"), [...off, ...command], {
      cwd: folderWith(files(mark)),
      encoding: "utf8",
    });
    expect([status, existsSync(mark)]).toEqual([2, false]);
    expect(stderr).toContain("user.max_user_namespaces");
  });

  test("on a cmd: entry", async () => {
    await expect(play({}, { ...boxed, bots: ["cmd:true", "random"] })).rejects.toThrow(
      "cannot run in the sandbox",
    );
  });
});

test("it warns of a short seed, and not of a folder of entries", async () => {
  const notices = [];
  const cwd = folderWith({ "a.ts": typescriptBot("return 1;"), "b.ts": typescriptBot("return 2;") });
  const options = {
    ...boxed,
    game: boulders,
    cwd,
    entries: ["."],
    rounds: 1,
    jobs: 1,
    settings: SHORT,
    seed: 7,
  };
  await runTournament({ ...options, onNotice: (text) => notices.push(text) });
  expect(notices).toEqual([expect.stringContaining("The seed is short")]);
});

test("it works with Node and Python in a private home folder, and shows nothing else of it", () => {
  const home = folderWith({ "diary.txt": "private" });
  const node = join(home, ".nvm/bin/node");
  mkdirSync(join(node, ".."), { recursive: true });
  copyFileSync(process.execPath, node);
  // A Node that is linked to libraries of its own finds them here.
  if (existsSync(join(process.execPath, "../../lib")))
    symlinkSync(join(process.execPath, "../../lib"), join(home, ".nvm/lib"));
  execFileSync(findProgram("python"), ["-m", "venv", "--without-pip", join(home, ".venv")]);
  const cwd = folderWith({
    "bot.py": barePython(`assert sys.prefix.endswith(".venv") and not os.path.exists("${home}/diary.txt")`),
  });
  const args = [
    resolve("apps/cli/bin/arena.cjs"),
    "match",
    "boulders",
    "bot.py",
    "random",
    "--isolation",
    "sandbox",
    "--json",
  ];
  const output = execFileSync(node, args, {
    cwd,
    env: { ...process.env, PYTHON: join(home, ".venv/bin/python") },
    encoding: "utf8",
  });
  expect(JSON.parse(output).players.map(({ fault }) => fault)).toEqual([null, null]);
});
