import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { boulders } from "@arena/bots";
import { runTournament, snapshotBot } from "@arena/runner";
import fc from "fast-check";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { testWith } from "../../../test/support/programs";
import { parseGitEntry } from "../src/entries/history/old-version";
import { play, SHORT, typescriptBot, withEnv } from "./support";

const git = (cwd, ...words) =>
  execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...words], {
    cwd,
    encoding: "utf8",
  }).trim();

function write(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

/** A repository with a commit for each set of files, tagged v1, v2 and so on. */
function repository(...versions) {
  const top = folderWith();
  git(top, "init", "--quiet");
  for (const [index, files] of versions.entries()) {
    write(top, files);
    git(top, "add", "--all");
    git(top, "commit", "--quiet", "--message", "A version");
    git(top, "tag", `v${index + 1}`);
  }
  return top;
}

const IMPORTER = typescriptBot("return MOVE;", 'import { MOVE } from "../lib/move";');
const playing = (move) => ({ "bots/mine.ts": IMPORTER, "lib/move.ts": `export const MOVE = ${move};` });
const pythonBot = (top, move) =>
  `from boulders import Bot, run\n${top}\nclass B(Bot):\n    def play(self, view): return ${move}\nrun(B)\n`;
const snapshot = (cwd, bot) => snapshotBot({ game: boulders, cwd, bot });

async function firstMoves(cwd, bots, options = {}) {
  const { players } = await play({}, { cwd, bots, ...options });
  return players.map(({ name, actions, fault }) => [name, fault ?? actions[0]]);
}

function everyFile(top) {
  const paths = readdirSync(top, { recursive: true }).map((path) => join(top, path));
  return paths.map((path) => [
    path,
    statSync(path).mtimeMs,
    statSync(path).isFile() && readFileSync(path, "hex"),
  ]);
}

testWith("git")(
  "an old version plays with its old helper, and nothing in the repository changes",
  async () => {
    const top = repository(playing(1), playing(2));
    git(top, "config", "core.splitIndex", "true");
    write(top, playing(3));
    git(top, "add", "--all");
    write(top, playing(4));
    const before = everyFile(top);
    expect(await firstMoves(top, ["git:HEAD~1:bots/mine.ts", "bots/mine.ts"])).toEqual([
      ["mine@HEAD~1", 1],
      ["mine", 4],
    ]);
    expect(everyFile(top)).toEqual(before);
  },
);

testWith("git")("it is the same bot as it was on the day, from any working folder", async () => {
  const top = repository(playing(1));
  const { hash } = await snapshot(top, "bots/mine.ts");
  rmSync(join(top, "bots"), { recursive: true });
  for (const [cwd, path] of [
    [top, "./bots/mine.ts"],
    [join(top, "lib"), "../bots/mine.ts"],
    [join(top, "lib"), "bots/mine.ts"],
    [folderWith(), join(top, "bots/mine.ts")],
  ]) {
    expect((await snapshot(cwd, `git:v1:${path}`)).hash, path).toBe(hash);
  }
});

testWith("git")("each language's helpers come from the revision", async () => {
  const mains = {
    "a.cpp": '#include "inc/move.h"',
    "b.py": "import move",
    "C.java": "public class C { public static void main(String[] words) { new Move(); } }",
    "d.rs": "mod step;\nfn main() {}",
  };
  const helpers = (mark) => ({
    "inc/move.h": `// ${mark}`,
    "move.py": `# ${mark}`,
    "Move.java": `class Move {} // ${mark}`,
    "step.rs": `// ${mark}`,
  });
  const top = repository({ ...mains, ...helpers("first") }, helpers("second"));
  for (const main of Object.keys(mains)) {
    const { files } = await snapshot(top, `git:v1:${main}`);
    expect(
      Object.values(files)
        .join("\n")
        .match(/first|second/g),
      main,
    ).toEqual(["first"]);
  }
});

testWith("git", "python")(
  "a loose script reads its old data, beside it or in the working directory",
  async () => {
    const bots = {
      "beside.py": pythonBot("import os", 'int(open(os.path.dirname(__file__) + "/move.txt").read())'),
      "here.py": pythonBot("", 'int(open("move.txt").read())'),
    };
    const top = repository({ ...bots, "move.txt": "5" }, { "move.txt": "6" });
    write(top, { "move.txt": "7" });
    expect(await firstMoves(top, ["git:v1:beside.py", "git:v1:here.py"])).toEqual([
      ["beside@v1", 5],
      ["here@v1", 5],
    ]);
  },
);

testWith(
  "git",
  "python",
  "bubblewrap",
)("an old folder plays in the sandbox, under a name and with a parameter", async () => {
  const bot = pythonBot(
    'from boulders import param\nimport move\nMORE = param("more", 0, 0, 9)',
    "move.MOVE + MORE",
  );
  const top = repository({ "mine/bot.py": bot, "mine/move.py": "MOVE = 1" }, { "mine/move.py": "MOVE = 2" });
  const commit = git(top, "rev-parse", "HEAD");
  expect(
    await firstMoves(top, ["old=git:v1:mine@more=7", `git:${commit}:mine/`], { isolation: "sandbox" }),
  ).toEqual([
    ["old", 8],
    [`mine@${commit.slice(0, 7)}`, 2],
  ]);
});

testWith("git")("packages that were never committed are found", async () => {
  const top = repository({ "bots/mine.ts": typescriptBot("return move;", 'import move from "move";') });
  write(top, { "node_modules/move/index.js": "module.exports = 987654;" });
  expect(Object.values((await snapshot(top, "git:v1:bots/mine.ts")).files).join()).toContain("987654");
});

testWith("git")("a ladder of old versions keeps its matches after a new commit", async () => {
  const top = repository(playing(1), { ...playing(2), "bots/other.ts": typescriptBot("return 7;") });
  const options = {
    game: boulders,
    settings: SHORT,
    cwd: top,
    rounds: 1,
    jobs: 1,
    isolation: "context",
    out: join(folderWith(), "out"),
  };
  const ladder = () => runTournament({ ...options, entries: ["git:v1:bots/mine.ts", "git:v2:bots"] });
  const { standings } = await ladder();
  expect(standings.map(({ name }) => name)).toEqual(["mine@v2", "mine@v1", "other@v2"]);
  write(top, playing(3));
  git(top, "commit", "--quiet", "--all", "--message", "Another");
  expect((await ladder()).matches).toEqual({ total: 3, played: 0, reused: 3 });
});

testWith("git")("errors name the entry and the cause", async () => {
  const top = repository(playing(1));
  write(top, { "new.ts": "", "lib/bots/mine.ts": "" });
  for (const [cwd, entry, cause] of [
    [top, "git:mine.ts", "expected git:REVISION:PATH"],
    [top, "git:v9:bots/mine.ts", 'has no revision "v9"'],
    [top, "git:--all:bots/mine.ts", 'has no revision "--all"'],
    [top, "git:v1:bots/mien.ts", `no such file or folder in v1. Did you mean ${join("bots", "mine.ts")}?`],
    [top, "git:v1:mine.ts", `Did you mean ${join("bots", "mine.ts")}?`],
    [top, "git:v1:new.ts", "It had not been committed by then."],
    [join(top, "lib"), "git:v1:bots/mine.ts", "no such file or folder in v1"],
    [repository(), "git:HEAD:mine.ts", "It has no commits yet."],
    [folderWith(), "git:HEAD:mine.ts", "is not in a git repository."],
  ]) {
    const { code, message } = await snapshot(cwd, entry).catch((error) => error);
    expect([code, message.slice(0, entry.length)]).toEqual(["broken-bot", entry]);
    expect(message).toContain(cause);
  }
  await expect(withEnv({ PATH: folderWith() }, () => snapshot(top, "git:v1:bots"))).rejects.toMatchObject({
    code: "missing-program",
  });
});

test("an entry is split at the first colon outside braces", () => {
  const revisions = fc.stringMatching(/^[\w~^/.-]+(@\{[\w :-]+\})?$/);
  fc.assert(
    fc.property(revisions, fc.string({ minLength: 1 }), (revision, path) => {
      expect(parseGitEntry(`git:${revision}:${path}`)).toEqual({ revision, path });
    }),
    { seed: 1 },
  );
});
