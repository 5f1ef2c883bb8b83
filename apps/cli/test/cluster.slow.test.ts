import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { boulders } from "@arena/bots";
import { createStarter } from "@arena/runner";
import { describe, expect, onTestFinished, test } from "vitest";
import { freePort } from "../../../packages/cluster/test/redis-server.mjs";
import { redisServer, until } from "../../../packages/cluster/test/support";
import { folderWith } from "../../../test/support/folders";
import { gate } from "../../../test/support/gate";
import { keptFolder } from "../../../test/support/kept-builds";
import { pause } from "../../../test/support/pause";
import { testWith } from "../../../test/support/programs";

const LAUNCHER = fileURLToPath(new URL("../bin/arena.cjs", import.meta.url));
const HANDOUT = fileURLToPath(new URL("../dist/handout.cjs", import.meta.url));
const withRedis = testWith("redis");

function start(words, { folder = folderWith(), env = {}, launcher = LAUNCHER } = {}) {
  const child = spawn(process.execPath, [launcher, ...words.split(" ")], {
    cwd: folder,
    env: { ...process.env, NODE_PATH: "", ...env },
  });
  const run = { child, stdout: "", stderr: "", ended: once(child, "close").then(([status]) => status) };
  for (const name of ["stdout", "stderr"]) child[name].on("data", (text) => (run[name] += text));
  onTestFinished(async () => void (child.kill() && (await run.ended)));
  return Object.assign(run, {
    says: (text) => until(() => expect(run.stderr).toMatch(text)),
    async json() {
      expect(await run.ended, run.stderr).toBe(0);
      return JSON.parse(run.stdout);
    },
    async refuses(text) {
      expect(await run.ended, run.stderr).toBe(2);
      expect(run.stderr).toMatch(text);
      return run.stderr;
    },
  });
}

const worker = ({ url }, more = "", options = {}) => start(`worker --queue ${url} --jobs 1${more}`, options);
const bot = (body, head = "") => `import { BouldersBot } from "@arena/bot-sdk"; ${head}
  export default class extends BouldersBot { play(view) { ${body}; return this.random.pick([1, 2, 4]); } }`;
const outcome = ({ standings, pairings }) => ({ standings, pairings });
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();

const FLAGS = "--seed 7 --set games=30,practice=true --time none --json";
const QUICK = `tournament boulders a=random b=random --rounds 2 ${FLAGS}`;
const SLOW = `tournament boulders slow.ts constant --rounds 4 ${FLAGS}`;

describe("results", () => {
  testWith(
    "redis",
    "bubblewrap",
    "compiler",
    "python",
    "java",
    "rust",
  )(
    "of every language in the sandbox equal a local run's, once a worker has the programs for them",
    async () => {
      const redis = await redisServer();
      const folder = folderWith({
        "crash.ts": bot('if (view.game === 7) throw new Error("ouch")'),
        "five/bot.toml": 'build = ["cp", "source", "made"]\nrun = ["sh", "made"]',
        "five/source": "while read kind rest; do case $kind in start) echo ready;; turn) echo 2;; esac; done",
      });
      const starters = ["one.cpp", "two.py", "Three.java", "four.rs"];
      for (const file of starters) createStarter({ game: boulders, cwd: folder, file });
      const lacking = [{ CXX: "no-such-compiler" }, { PATH: folderWith() }].map((env) =>
        worker(redis, "", { env }),
      );
      const flags = `--format gauntlet --rounds 1 --replays all --isolation sandbox ${FLAGS}`;
      const words = `tournament boulders random ${starters.join(" ")} eager=two.py@blast_at=1 five crash.ts ${flags}`;
      const queued = start(`${words} --out far --queue ${redis.url}`, { folder });
      for (const run of [lacking[0], queued]) await run.says(/refuse.*not a working C\+\+ compiler/s);
      for (const run of [lacking[1], queued]) await run.says(/refuse.*the sandbox needs/);
      // With a cache of its own, it shares no disk with the coordinator.
      const cache = folderWith();
      symlinkSync(keptFolder("worker"), join(cache, "builds"));
      worker(redis, "", { env: { ARENA_CACHE: cache } });
      const far = await queued.json();
      expect(outcome(far)).toEqual(outcome(await start(`${words} --out near`, { folder }).json()));
      expect(far.forfeits).toMatchObject([{ name: "crash", count: 1 }]);

      const replays = (out) =>
        filesIn(join(folder, out, "replays"))
          .map((path) => {
            const bytes = readFileSync(path);
            const text = (path.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString();
            return /\.json(\.gz)?$/.test(path)
              ? JSON.parse(text, (key, value) => (key === "clock" ? null : value))
              : null;
          })
          .filter(Boolean);
      expect(replays("far")).toHaveLength(7);
      expect(replays("far")).toEqual(replays("near"));
      await until(async () => expect(await redis.keys()).toEqual([]));
    },
  );

  withRedis(
    "compare and tune go through the queue, and a third party's game is the worker's own copy",
    async () => {
      const redis = await redisServer();
      const game = `const { default: rules } = require(${JSON.stringify(boulders.module)});
      module.exports = { __esModule: true, default: { ...rules, name: "pebbles" } };`;
      const player = (move) =>
        `export default { game: "pebbles", createPlayer: () => ({ play: () => ${move} }) };`;
      const folder = folderWith({
        "game.cjs": game,
        "one.js": player(1),
        "three.js": player(3),
        "mine.ts": bot("if (this.random.next() < this.love) return 1").replace(
          "play(",
          'love = this.param("love", 0.5, 0, 1); play(',
        ),
      });
      const serving = worker(redis, " --game copy.cjs", { folder: folderWith({ "copy.cjs": game }) });
      const queued = (command) => start(`${command} ${FLAGS} --queue ${redis.url}`, { folder }).json();

      expect(await queued("compare game.cjs one.js three.js --max-matches 2")).toMatchObject({
        wins: 1,
        losses: 0,
      });
      await serving.says("over, after 2 matches");
      expect((await queued("tune boulders mine.ts --matches 16 --check-matches 0")).matches.played).toBe(16);
      await serving.says("over, after 16 matches");
    },
  );
});

describe("faults", () => {
  /** A run whose worker is held in the third of four matches, all of which `slow` wins. */
  async function heldRun(redis) {
    const { code, reached, open } = gate(2);
    const folder = folderWith({ "slow.ts": bot(`${code} return 2`) });
    const serving = worker(redis);
    const run = start(`${SLOW} --queue ${redis.url}`, { folder });
    await reached();
    await run.says("Saving results");
    return { folder, serving, run, open };
  }
  const SWEEP = [{ a: "constant", wins: 0, draws: 0, losses: 4 }];

  withRedis("a killed worker's matches go to another", async () => {
    const redis = await redisServer();
    const { serving, run, open } = await heldRun(redis);
    serving.child.kill("SIGKILL");
    await serving.ended;
    open();
    worker(redis);
    expect(await run.json()).toMatchObject({ matches: { total: 4, played: 4, reused: 0 }, pairings: SWEEP });
  });

  withRedis("a killed coordinator resumes, and removes the keys that it left", async () => {
    const redis = await redisServer();
    const { folder, serving, run: doomed, open } = await heldRun(redis);
    serving.child.kill("SIGINT");
    await doomed.says("No worker is serving this run");
    doomed.child.kill("SIGKILL");
    await doomed.ended;
    const left = await redis.keys();
    expect(left.length).toBeGreaterThan(3);

    open();
    const resumed = start(`${SLOW} --queue ${redis.url}`, { folder });
    await until(async () =>
      expect((await redis.keys()).filter((key) => left.includes(key))).toEqual(["arena:runs"]),
    );
    worker(redis);
    const { matches, pairings } = await resumed.json();
    expect(matches.reused).toBeGreaterThan(0);
    expect(matches.reused + matches.played).toBe(4);
    expect(pairings).toMatchObject(SWEEP);
    await until(async () => expect(await redis.keys()).toEqual([]));
  });

  withRedis(
    "Ctrl-C ends a worker's bots and hands its batch back; a coordinator's removes its keys",
    async () => {
      const redis = await redisServer();
      const pidFile = join(folderWith(), "pid");
      const stuck = `writeFileSync(${JSON.stringify(pidFile)}, String(process.pid)); ${pause(200_000)}`;
      const folder = folderWith({ "slow.ts": bot(stuck, 'import { writeFileSync } from "node:fs";') });
      const serving = worker(redis, " --isolation process");
      const run = start(`${SLOW} --queue ${redis.url}`, { folder });
      await until(() => expect(readFileSync(pidFile, "utf8")).toMatch(/\d/));
      const [active] = await redis.ask("KEYS", "*:active");
      const [batch] = await redis.ask("LRANGE", active, 0, -1);

      serving.child.kill("SIGINT");
      expect(await serving.ended).toBe(130);
      await until(() =>
        expect(() => process.kill(Number(readFileSync(pidFile, "utf8")), 0)).toThrow("ESRCH"),
      );
      expect(await redis.ask("LRANGE", active.replace(/active$/, "wait"), 0, -1)).toContain(batch);
      await run.says(/Worker .* left/);
      run.child.kill("SIGINT");
      expect(await run.ended).toBe(130);
      expect(await redis.keys()).toEqual([]);
    },
  );
});

describe("isolation", () => {
  testWith("redis", "bubblewrap")("a worker's is a minimum that a run cannot lower", async () => {
    const redis = await redisServer();
    const marker = join(folderWith(), "marker");
    const write = `try { writeFileSync(${JSON.stringify(marker)}, ""); } catch {}`;
    const files = { "writer.ts": bot(write, 'import { writeFileSync } from "node:fs";') };
    const words = `tournament boulders writer.ts random --rounds 1 --isolation process ${FLAGS}`;
    worker(redis, " --isolation sandbox");
    const far = await start(`${words} --queue ${redis.url}`, { folder: folderWith(files) }).json();
    expect([far.forfeits, existsSync(marker)]).toEqual([[], false]);
    await start(`match boulders writer.ts random ${FLAGS}`, { folder: folderWith(files) }).json();
    expect(existsSync(marker)).toBe(true);
  });

  withRedis("a worker whose sandbox cannot work fails at its start", async () => {
    const env = { PATH: folderWith() };
    await worker(await redisServer(), " --isolation sandbox", { env }).refuses("the sandbox needs");
  });
});

describe("connecting", () => {
  test("no server, an entry that cannot travel and the handout each get a plain refusal", async () => {
    const queue = `--queue redis://127.0.0.1:${await freePort()}`;
    await start(`${QUICK} ${queue}`).refuses("nothing is listening");
    await start(`worker ${queue}`).refuses("nothing is listening");
    await start(`tournament boulders cmd:node random ${queue}`).refuses(/cmd: entry .* cannot travel/);
    await start(`${QUICK} ${queue}`, { launcher: HANDOUT }).refuses("one-file runner cannot use --queue");
  });

  test("without --queue, neither library is loaded", async () => {
    const spy = 'process.on("exit", () => console.error(Object.keys(require.cache).join("\\n")));';
    const env = { NODE_OPTIONS: "--require ./spy.cjs" };
    const run = start(QUICK, { folder: folderWith({ "spy.cjs": spy }), env });
    await run.json();
    expect(run.stderr).toMatch("libsql");
    expect(run.stderr).not.toMatch(/bullmq|ioredis/);
  });

  withRedis(
    "rediss:// checks the certificate, and a password works from the URL or the environment but shows nowhere",
    async ({ skip }) => {
      skip(Boolean(spawnSync("openssl", ["version"]).error), "install openssl");
      const keys = folderWith();
      const [key, certificate] = ["key.pem", "certificate.pem"].map((name) => join(keys, name));
      const request =
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1";
      execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", certificate], {
        stdio: "ignore",
      });
      const settings = ["--tls-cert-file", certificate, "--tls-key-file", key, "--tls-auth-clients", "no"];
      const redis = await redisServer({ tls: true, settings: [...settings, "--requirepass", "hunter2/#"] });
      const env = { NODE_EXTRA_CA_CERTS: certificate };
      const withPassword = (password) => redis.url.replace("//", `//:${encodeURIComponent(password)}@`);
      const said = await Promise.all([
        worker(redis).refuses(/certificate is not trusted.*NODE_EXTRA_CA_CERTS/),
        start(`${QUICK} --queue ${redis.url}`, { env }).refuses("needs a password"),
        worker({ url: withPassword("hunter2?") }, "", { env }).refuses("password or the user name is wrong"),
        start(`match boulders random random --queue=${withPassword("hunter2/#")}`).refuses("unknown option"),
      ]);
      const folder = folderWith({ "nosy.ts": bot("throw new Error(JSON.stringify(process.env))") });
      const serving = worker(redis, "", { env: { ...env, ARENA_REDIS_PASSWORD: "hunter2/#" } });
      const words = `tournament boulders nosy.ts random --rounds 1 --isolation process ${FLAGS}`;
      const run = start(`${words} --queue ${withPassword("hunter2/#")}`, { folder, env });
      expect(JSON.stringify((await run.json()).forfeits)).toMatch("PATH");
      const written = filesIn(folder).map((path) => readFileSync(path, "latin1"));
      expect([...said, serving.stderr, run.stderr, run.stdout, ...written].join()).not.toContain("hunter2");
    },
  );
});
