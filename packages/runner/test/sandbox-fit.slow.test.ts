// What an ordinary program expects of a system works in the sandbox, and memory means memory in use.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { findProgram, testWith } from "../../../test/support/programs";
import { pathWithOldBubblewrap } from "./old-bubblewrap";
import { bareCpp, barePython, faultOf, play, withEnv } from "./support";

const test = testWith("bubblewrap", "compiler", "python");
const boxed = { isolation: "sandbox", memoryMb: 128, time: "60", settings: { games: 2, practice: true } };
const OVER_THE_LIMIT = { kind: "crash", message: "it used more than its 128 MB of memory." };

const ORDINARY = `
import getpass, grp, mmap, multiprocessing, pathlib, pwd, socket, threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import shared_memory

together = threading.Barrier(32)
with ThreadPoolExecutor(32) as pool:
    list(pool.map(lambda _: together.wait(), range(32)))
with multiprocessing.Pool(2) as pool:
    assert pool.map(abs, [-2]) == [2]
with ProcessPoolExecutor(2) as pool:
    assert pool.submit(abs, -3).result() == 3
shared_memory.SharedMemory(create=True, size=4096).unlink()

user = pwd.getpwuid(os.getuid())
assert (user.pw_name, user.pw_dir) == (getpass.getuser(), str(pathlib.Path.home()))
assert grp.getgrgid(os.getgid()).gr_name == user.pw_name
assert os.listdir(user.pw_dir) == []
os.makedirs(os.path.expanduser("~/.cache/mine"))
assert socket.gethostbyname("localhost") == socket.gethostbyname(socket.gethostname())

reserved = [mmap.mmap(-1, 2 ** 30, flags=mmap.MAP_PRIVATE) for _ in range(8)]
assert open("/proc/self/oom_score_adj").read() == "1000\\n"
time.sleep(0.1)
`;

test.each([
  ["today's", () => process.env.PATH],
  ["an old", pathWithOldBubblewrap],
])("threads, pools, a user with a home and unused address space work in %s bubblewrap", async (_, path) => {
  const fault = await withEnv({ PATH: path() }, () =>
    faultOf({ "bot.py": barePython("pass", ORDINARY) }, boxed),
  );
  expect(fault).toBeNull();
});

test("a package from pip install --user can be imported, and nothing else of that folder is seen", async () => {
  const base = folderWith({ "share/diary.txt": "private" });
  await withEnv({ PYTHONUSERBASE: base }, async () => {
    const ask = ["-c", "import site; print(site.getusersitepackages())"];
    const packages = execFileSync(findProgram("python"), ask, { encoding: "utf8" }).trim();
    mkdirSync(packages, { recursive: true });
    writeFileSync(join(packages, "installed.py"), "");
    const source = barePython(`assert not os.path.exists("${base}/share/diary.txt")`, "import installed");
    expect(await faultOf({ "bot.py": source }, boxed)).toBeNull();
  });
});

const forking = (before, inChild) =>
  barePython(
    "time.sleep(0.2)",
    `${before}\nfor _ in range(3):\n    if os.fork() == 0:\n        ${inChild}\n        time.sleep(60)`,
  );

test("memory that forked processes share counts once", async () => {
  expect(await faultOf({ "bot.py": forking('table = b"x" * 70_000_000', "pass") }, boxed)).toBeNull();
});

test("processes that are each within the limit lose together, and the opponent does not", async () => {
  const source = forking("", 'table = b"x" * 70_000_000').replace("sleep(0.2)", "sleep(20)");
  const { players } = await play({ "bot.py": source }, boxed);
  expect(players.map(({ fault }) => fault)).toMatchObject([OVER_THE_LIMIT, null]);
});

test("memory counts after a bot's first thread has ended", async () => {
  const top = `#include <pthread.h>
#include <unistd.h>
void* hoard(void*) { usleep(50000); volatile char* kept = new char[200000000]; for (int at = 0; at < 200000000; at += 4096) kept[at] = 1; sleep(20); exit(0); }`;
  const source = bareCpp(
    "pthread_t other; pthread_create(&other, nullptr, hoard, nullptr); pthread_exit(nullptr);",
    top,
  );
  expect(await faultOf({ "bot.cpp": source }, boxed)).toMatchObject(OVER_THE_LIMIT);
});
