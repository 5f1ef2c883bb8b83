// Handing in from the terminal, to a contest that the command serves.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { unzip } from "../../../packages/server/test/support";
import { folderWith } from "../../../test/support/folders";
import { testWith } from "../../../test/support/programs";
import { succeed } from "./kits/command";
import { QUICK, serve, start, UNBOXED } from "./tournament-command";

const constant = (move) => `import { BouldersBot } from "@arena/bot-sdk";
export default class extends BouldersBot { play() { return ${move}; } }`;

/** Runs `arena submit` with `typed` as its standard input. */
function submit(cwd, args, typed = "") {
  const { child, ended } = start(cwd, ["submit", ...args]);
  child.stdin.end(typed);
  return ended;
}

testWith("python")(
  "a file's settings merge with the flags', and a kit's README plays its bot and hands it in",
  async () => {
    const home = folderWith({
      "contest.toml":
        'game = "boulders"\nhouse-bots = []\nrules = "rules.md"\n[settings]\ngames = 9\npractice = true',
      "rules.md": "Be *kind*.",
    });
    const { url, joinCode, get } = await serve(home, [
      "contest.toml",
      "--set",
      "games=21",
      "--memory",
      "1G",
      ...UNBOXED,
    ]);
    expect(await get("contest")).toMatchObject({ settings: { games: 21, practice: true }, memoryMb: 1024 });
    expect((await get("rules")).html).toContain("<em>kind</em>");

    const kit = async (ending) =>
      unzip(Buffer.from(await (await fetch(`${url}/api/kits/${ending}`)).arrayBuffer()));
    const files = await kit("py");
    const cwd = folderWith(files);
    const [, match, , handIn] = String(files["README.txt"])
      .match(/(?<=^ {4}node ).+/gm)
      .map((line) => line.replace("ADDRESS", url).replaceAll("'", "").split(" "));
    succeed(cwd, process.execPath, ...match);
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
    expect(String((await kit("ts"))["README.txt"])).toContain("\n    node arena.cjs match boulders bot.ts");
  },
);

testWith("bubblewrap")("submit asks once, and prints each verdict", async () => {
  const cwd = folderWith({
    "good.js": constant(1),
    "bad.js": constant("\x1b[2Jnothing ("),
    "mine/bot.js": `import { move } from "./move.js";\n${constant("move")}`,
    "mine/move.js": 'export const move = 2, data = ["book.txt", "./maps/1.txt"];',
    "mine/book.txt": "2",
    "mine/maps/1.txt": "2",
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

  const bad = await submit(cwd, [`${url}/#/mine`, "bad.js", "--name", "Ada"]);
  expect(bad).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/Version 2 is rejected.*bad\.js:2.*\nVersion 1 plays for you/s),
  });
  expect(bad.stdout).not.toContain("\x1b");

  const folder = JSON.parse(
    (await submit(cwd, [url.slice("http://".length), "mine/", "--json", "--name", "Ada"])).stdout,
  );
  expect(folder).toMatchObject({ number: 3, status: "accepted", fileName: "mine.zip", isActive: true });

  const withHelper = await submit(cwd, [url, "mine/bot.js", "--name", "Ada"]);
  expect(withHelper.stderr).toContain("bot.js goes with what it uses: move.js, book.txt, maps/1.txt.");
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
