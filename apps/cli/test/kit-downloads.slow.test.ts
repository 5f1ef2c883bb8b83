import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { unzip } from "../../../packages/server/test/support";
import { folderWith } from "../../../test/support/folders";
import { testWith } from "../../../test/support/programs";
import { succeed } from "./kits/command";
import { serve, UNBOXED } from "./tournament-command";

const kitsByGame = new Map();

/** The first test of a game downloads all its kits, since a server takes longer to start than a kit to try. */
async function download(game, ending, ...flags) {
  if (!kitsByGame.has(game)) {
    const cwd = folderWith({ "contest.toml": `game = ${JSON.stringify(resolve(game))}\nhouse-bots = []` });
    const { url } = await serve(cwd, ["contest.toml", ...flags, ...UNBOXED]);
    const zips = {};
    for (const each of ["ts", "py", "cpp", "java", "rs"])
      zips[each] = await (await fetch(`${url}/api/kits/${each}`)).arrayBuffer();
    kitsByGame.set(game, zips);
  }
  return unzip(Buffer.from(kitsByGame.get(game)[ending]));
}

/** Types the README's commands in a folder with nothing installed, and gives the replay and the page that they make. */
function followReadme(files) {
  const folder = folderWith(files);
  const [check, match, view] = String(files["README.txt"]).match(/(?<=^ {4}node ).*/gm);
  for (const line of [check, match, `${view} --out match.html`])
    succeed(folder, process.execPath, ...line.replaceAll("'", "").split(" "));
  const read = (name) => readFileSync(join(folder, name), "utf8");
  return { replay: JSON.parse(read("match.json")), page: read("match.html") };
}

for (const [ending, testIt] of Object.entries({
  ts: test,
  py: testWith("python"),
  cpp: testWith("compiler"),
  java: testWith("java"),
  rs: testWith("rust"),
})) {
  testIt(`the .${ending} kit checks, plays and shows a match with the contest's settings`, async () => {
    const files = await download("examples/light-cycles.ts", ending, "--set", "map=rooms");
    const { replay, page } = followReadme(files);
    expect(replay).toMatchObject({
      game: "light-cycles",
      settings: { map: "rooms" },
      players: [{ fault: null }, { name: "random", fault: null }],
    });
    expect(page).toContain('"pictures"');
  });
}

test("a kit has the rules, and neither the house bots nor a path of the server", async () => {
  const { "arena.cjs": _, ...files } = await download("examples/four-in-a-row.ts", "py");
  const text = Object.values(files).join("\n");
  expect(String(files["arena-game/rules.cjs"])).toContain("isWon");
  // The house bots' search has the game's only use of this, and is called by nothing else.
  expect(readFileSync("examples/four-in-a-row.ts", "utf8")).toMatch(/-Math\.abs\(x - 3\)/);
  expect(text).not.toMatch(/Math\.abs\(\w+ ?- ?3\)|schemer|Sees 6 moves/);
  expect(text).not.toContain(resolve("."));
});

for (const [ending, testIt] of Object.entries({ ts: test, py: testWith("python") })) {
  testIt(`a hand-written .${ending} kit plays against itself`, async () => {
    const files = await download("test/support/goofspiel/goofspiel.ts", ending);
    expect(followReadme(files).replay).toMatchObject({
      turns: 13,
      players: [{ fault: null }, { fault: null }],
    });
  });
}
