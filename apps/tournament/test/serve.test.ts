import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { unzip } from "../../../packages/server/test/support";
import { folderWith } from "../../../test/support/folders";
import { testWith } from "../../../test/support/programs";
import { parseAddress } from "../src/contest/client";
import { runIn, succeed } from "./kits/command";
import { QUICK, run, start, until } from "./tournament-command";

const HANDOUT = fileURLToPath(new URL("../dist/handout.cjs", import.meta.url));
const UNBOXED = ["--isolation", "process", "--jobs", "1", "--port", "0"];
const constant = (move) => `import { BouldersBot } from "@arena/bot-sdk";
export default class extends BouldersBot { play() { return ${move}; } }`;

async function serve(cwd, args) {
  const server = start(cwd, ["serve", ...args, "--json"]);
  await until(() => server.output.stdout.endsWith("\n") || server.child.exitCode !== null);
  expect(server.child.exitCode, server.output.stderr).toBe(null);
  const { url, joinCode } = JSON.parse(server.output.stdout);
  return { ...server, url, joinCode, get: async (path) => (await fetch(`${url}/api/${path}`)).json() };
}

/** Runs `arena submit` with `typed` as its standard input. */
function submit(cwd, args, typed = "") {
  const { child, ended } = start(cwd, ["submit", ...args]);
  child.stdin.end(typed);
  return ended;
}

test("it says how to let the room in, ends well when asked, and goes on from its folder", async () => {
  const cwd = folderWith();
  const first = start(cwd, ["serve", "Boulders", ...QUICK, ...UNBOXED]);
  await until(() => first.output.stdout.includes("Ctrl-C"));
  first.child.kill("SIGTERM");
  const { status, stdout, stderr } = await first.ended;
  expect(status).toBe(0);
  expect(stdout).toContain("To let the room in, add --host 0.0.0.0.");
  expect(stdout).toMatch(/admin:\n {2}http:\/\/127\.0\.0\.1:\d+\/#\/setup\?key=/);
  expect(stderr).toContain("anyone who can join can run code as your user");
  expect(existsSync(join(cwd, "arena-contest", "boulders"))).toBe(true);

  const second = await serve(cwd, ["boulders", ...QUICK, ...UNBOXED]);
  expect(stdout).toContain(`Join code  ${second.joinCode}\n`);
  expect((await second.get("rules")).html).toContain("dynamite");
  for (const path of ["/", "/playground/", "/api/kits/py"])
    expect((await fetch(second.url + path)).status, path).toBe(200);

  const port = new URL(second.url).port;
  const refusals = await Promise.all([
    run(cwd, ["serve", "boulders", ...UNBOXED]),
    run(cwd, ["serve", "toonsplat", ...UNBOXED, "--port", port]),
    run(cwd, ["serve", "arena-contest/boulders"]),
  ]);
  expect(refusals).toMatchObject([
    { status: 2, stderr: expect.stringContaining("another server is using") },
    { status: 2, stderr: expect.stringContaining(`port ${port}.\nChoose another with --port.`) },
    { status: 2, stderr: expect.stringContaining("add --dir arena-contest/boulders") },
  ]);
});

testWith("python")("the commands in a kit's README play its bot and hand it in", async () => {
  const home = folderWith({ "contest.toml": 'game = "boulders"\nhouse-bots = []' });
  const { url, joinCode } = await serve(home, ["contest.toml", ...QUICK, ...UNBOXED]);
  const kit = async (ending) =>
    unzip(Buffer.from(await (await fetch(`${url}/api/kits/${ending}`)).arrayBuffer()));
  const files = await kit("py");
  const cwd = folderWith(files);
  const [match, handIn] = String(files["README.txt"])
    .match(/(?<=^ {4}node ).+/gm)
    .map((line) => line.replace("ADDRESS", url).split(" "));
  succeed(cwd, process.execPath, ...match, ...QUICK);
  expect(JSON.parse(readFileSync(join(cwd, "match.json"), "utf8")).players[0]).toMatchObject({
    name: "bot",
    fault: null,
  });
  const sent = execFileSync(process.execPath, [...handIn, "--join-code", joinCode, "--json"], {
    cwd,
    input: "Ada\nlong enough\n",
    stdio: "pipe",
  });
  expect(JSON.parse(sent).status).toBe("accepted");
  expect(String((await kit("ts"))["README.txt"])).toContain("\n    arena match boulders bot.ts");
});

test("flags stand over a file, whose paths start from its own folder", async () => {
  const cwd = folderWith({
    "cup/contest.toml": `game = "toonsplat"\ntitle = "Cup"\ndir = "kept"\njoin-code = "file"\nrules = "rules.md"
      deadline = 2020-06-01 15:00:00\npublic-url = "https://cup.example.org"\n[settings]\nsize = 12\nticks = 30`,
    "cup/rules.md": "Be *kind*.",
  });
  const { output } = start(cwd, ["serve", "cup/contest.toml", "--join-code", "typed", ...UNBOXED]);
  await until(() => output.stdout.includes("Ctrl-C"));
  expect(output.stdout).toMatch(
    /^Cup is being served.\n\n +Address +https:\/\/cup.example.org\n +Join code +typed\n/,
  );
  await until(() => output.stderr.includes("the deadline has passed: Mon Jun 01 2020 15:00:00"));
  // The corner of a QR code: a dark square of seven modules, in a light border of two.
  expect(output.stdout).toContain("██ ▄▄▄▄▄ █");
  expect(existsSync(join(cwd, "cup", "kept"))).toBe(true);
});

test("settings from a file and from flags are merged", async () => {
  const cwd = folderWith({
    "contest.toml": 'game = "toonsplat"\nrules = "rules.md"\n[settings]\nsize = 12\nticks = 30',
    "rules.md": "Be *kind*.",
  });
  const { get } = await serve(cwd, ["contest.toml", "--set", "ticks=20", "--memory", "1G", ...UNBOXED]);
  expect(await get("contest")).toMatchObject({ settings: { size: 12, ticks: 20 }, memoryMb: 1024 });
  expect((await get("rules")).html).toContain("<em>kind</em>");
});

test("it never falls back from the sandbox, and a handout has no server", async () => {
  const cwd = folderWith();
  const { status, stderr } = runIn(
    cwd,
    "/usr/bin/env",
    "PATH=",
    process.execPath,
    join(HANDOUT, "../arena.cjs"),
    "serve",
    "boulders",
  );
  expect([status, stderr]).toEqual([2, expect.stringContaining("the sandbox needs")]);
  expect(runIn(cwd, process.execPath, HANDOUT, "serve", "boulders")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("leaves out the contest server"),
  });
});

testWith("bubblewrap")("submit asks once, and prints each verdict", async () => {
  const cwd = folderWith({
    "good.js": constant(1),
    "bad.js": constant("\x1b[2Jnothing ("),
    "mine/bot.js": `import { move } from "./move.js";\n${constant("move")}`,
    "mine/move.js": "export const move = 2;",
    "mine/node_modules/junk/index.js": "junk",
  });
  writeFileSync(join(cwd, "contest.toml"), 'game = "boulders"\nhouse-bots = []\n[quotas]\nupload-mb = 0.01');
  const { url, joinCode } = await serve(cwd, ["contest.toml", ...QUICK, "--port", "0"]);

  expect(await submit(cwd, [url, "good.js"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no name was given. Without a terminal, pass --name"),
  });
  expect((await submit(cwd, [url, "good.js"], "Ada\nlong enough\n")).stderr).toContain("add --join-code");
  expect(
    await submit(cwd, [url, "good.js", "--join-code", joinCode], "Ada\r\nlong enough\r\n"),
  ).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Version 1 is accepted.\nVersion 1 plays for you."),
  });

  const bad = await submit(cwd, [`${url}/#/mine`, "bad.js"]);
  expect(bad).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/Version 2 is rejected.*bad\.js:2.*\nVersion 1 plays for you/s),
  });
  expect(bad.stdout).not.toContain("\x1b");

  const folder = JSON.parse((await submit(cwd, [url.slice("http://".length), "mine/", "--json"])).stdout);
  expect(folder).toMatchObject({ number: 3, status: "accepted", fileName: "mine.zip", isActive: true });

  const withHelper = await submit(cwd, [url, "mine/bot.js"]);
  expect(withHelper.stderr).toContain("bot.js goes with what it uses: move.js.");
  expect(withHelper.stdout).toContain(
    "Version 3 is accepted.\n  Its main file is bot.js. It was chosen because",
  );

  // Another spelling of the name signs in again.
  const again = await submit(cwd, [url, "good.js", "--name", "ada", "--join-code", joinCode], "long enough");
  expect(again.stderr).toContain("Ada has handed this in before");
  expect(again.stdout).toContain("Version 1 is accepted.\nVersion 1 plays for you.");

  // A proxy passes an upload on, and loses its answer.
  const proxy = createServer((incoming, outgoing) => {
    const { method, headers } = incoming;
    const passed = request(url + incoming.url, { method, headers }, (answer) => {
      if (incoming.url === "/api/versions") outgoing.destroy();
      else answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
    });
    incoming.pipe(passed);
  });
  onTestFinished(() => void proxy.close());
  await new Promise((resolve) => proxy.listen(0, "127.0.0.1", resolve));
  const lost = await submit(cwd, [`127.0.0.1:${proxy.address().port}`, "good.js"], "Ada\nlong enough\n");
  expect(lost).toMatchObject({ status: 2, stderr: expect.stringContaining("may or may not have arrived") });

  writeFileSync(join(cwd, "big.js"), Buffer.alloc(2 ** 21));
  expect((await submit(cwd, [url, "big.js"])).stderr).toContain('"big.js" is 2 MB, and this contest takes');

  const kept = join(process.env.ARENA_CACHE, "contests");
  for (const file of readdirSync(kept).map((name) => join(kept, name))) {
    expect(statSync(file).mode & 0o077).toBe(0);
    expect(readFileSync(file, "utf8")).not.toContain("long enough");
  }
});

test("submit says when no contest is there, and follows no redirection", async () => {
  const cwd = folderWith({ "bot.js": constant(1) });
  let status = 404;
  const other = createServer((_, response) =>
    response.writeHead(status, status === 404 ? {} : { Location: "/there" }).end("<html>"),
  );
  onTestFinished(() => void other.close());
  await new Promise((resolve) => other.listen(0, "127.0.0.1", resolve));
  const url = `http://127.0.0.1:${other.address().port}`;
  const complaint = async (bot = "bot.js") => (await submit(cwd, [url, bot])).stderr;

  expect(await complaint("nothing.py")).toBe('arena: there is no file or folder "nothing.py".\n');
  expect(await complaint()).toBe(`arena: no contest answers at ${url} (HTTP 404).\n`);
  status = 308;
  expect(await complaint()).toContain("has moved to /there");
  await new Promise((resolve) => other.close(resolve));
  expect(await complaint()).toMatch(/cannot reach .*ECONNREFUSED/);
});

test("an address is its origin, whatever page follows it", () => {
  const parts = [
    fc.constantFrom("", "http://", "https://"),
    fc.ipV4(),
    fc.integer({ min: 1024, max: 65535 }),
  ];
  fc.assert(
    fc.property(...parts, fc.webPath(), (scheme, host, port, path) => {
      expect(parseAddress(` ${scheme}${host}:${port}${path} `)).toBe(`${scheme || "http://"}${host}:${port}`);
    }),
    { seed: 1 },
  );
  for (const text of ["", "ftp://host", "two words"])
    expect(() => parseAddress(text)).toThrow("such as http://");
});
