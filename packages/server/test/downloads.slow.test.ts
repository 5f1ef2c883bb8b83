import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { boulders } from "@arena/bots";
import { bouldersRules } from "@arena/boulders-core";
import { parseReplay, verifyReplay } from "@arena/game";
import { readTournamentFile, runTournament } from "@arena/runner";
import { readContestFile } from "@arena/server";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { typescriptBot } from "../../runner/test/support";
import { folderNames } from "../src/versions/file-name";
import { fileNameOf } from "./client.mjs";
import { script, startContest, unzip } from "./support";

const columnsOf = (csv, ...names) => {
  const [head, ...rows] = String(csv)
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  return rows.map((row) => names.map((name) => row[head.indexOf(name)]).join(" "));
};

test("a name's folder is safe on every system, and nobody else's", () => {
  const names = [
    "Zoë O'Neil",
    "../..",
    "a/b",
    "A\\B",
    "a:b",
    "CON",
    "com¹",
    "nul.txt",
    "end.",
    "李 明",
    "a=b@c=1*",
  ];
  expect(folderNames(names)).toEqual([
    "Zoë O_Neil",
    "_",
    "a_b",
    "A_B (2)",
    "a_b (3)",
    "CON_",
    "com¹_",
    "nul_txt",
    "end_",
    "李 明",
    "a_b_c_1_",
  ]);
});

test("the downloads have everybody's code under their name, true columns, and the contest's own files", async () => {
  const files = {
    "cup.toml": 'game = "boulders"\nrules = "pages/rules.md"\n',
    "pages/rules.md": "# Be kind\n",
  };
  const { contestFiles } = await readContestFile(join(folderWith(files), "cup.toml"));
  const contest = await startContest({ contestFiles });
  await contest.pause();
  const [ada, , cy, dee] = await contest.enter({
    "ada/k": script(1),
    bob: script(2),
    cy: script(3),
    dee: script(4),
  });
  await ada.handIn("notes", "notes.txt");
  await (await contest.as("eve")).handIn("an essay", "essay.txt");
  await contest.admin.patch(`/api/admin/entrants/${cy.id}`, { isDisqualified: true });
  await contest.admin.patch(`/api/admin/entrants/${dee.id}`, { isFinalist: false });

  const entries = await contest.download("entries");
  const bot = fileNameOf(script(1));
  const code = Object.entries(entries).filter(([name]) => name.startsWith("entries/"));
  expect(Object.fromEntries(code.map(([name, bytes]) => [name, String(bytes)]))).toEqual({
    [`entries/ada_k/v1/${bot}`]: script(1),
    "entries/ada_k/v2/notes.txt": "notes",
    [`entries/bob/v1/${bot}`]: script(2),
    [`entries/cy/v1/${bot}`]: script(3),
    [`entries/dee/v1/${bot}`]: script(4),
    "entries/eve/v1/essay.txt": "an essay",
  });
  expect(columnsOf(entries["versions.csv"], "name", "version", "status", "active", "disqualified")).toEqual([
    "ada/k 1 accepted 1 0",
    "ada/k 2 rejected 0 0",
    "bob 1 accepted 1 0",
    "cy 1 accepted 1 1",
    "dee 1 accepted 1 0",
    "eve 1 rejected 0 0",
  ]);
  const cwd = folderWith(entries);
  const file = await readTournamentFile(join(cwd, "tournament.toml"));
  const { standings } = await runTournament({
    ...file,
    game: boulders,
    isolation: "context",
    jobs: 1,
    rounds: 1,
    out: join(cwd, "out"),
  });
  expect(standings.map(({ name }) => name).sort()).toEqual(["ada/k", "bob", "dee"]);

  const tables = await contest.download("tables");
  expect(
    columnsOf(tables["entrants.csv"], "name", "has_bot", "disqualified", "left_out", "finalist", "versions"),
  ).toEqual(["ada/k 1 0 0 1 2", "bob 1 0 0 1 1", "cy 1 1 0 0 1", "dee 1 0 1 0 1", "eve 0 0 0 0 1"]);
  // Nobody has played, so nobody has a rank.
  expect(columnsOf(tables["ladder.csv"], "rank", "elo", "matches")).toEqual(["  0", "  0", "  0"]);

  const backup = await contest.download("backup");
  for (const [name, text] of Object.entries(files)) expect(String(backup[`setup/${name}`])).toBe(text);
});

test("an entrant downloads their own replays at once, with their own log and no rival's", async () => {
  const contest = await startContest();
  await contest.pause();
  const talking = (move, words) => typescriptBot(`console.error("${words}"); return ${move};`);
  const [ada, bob] = await contest.enter({
    ada: talking(2, "Ada thinks"),
    bob: talking(3, "Bob thinks"),
    cy: script(1),
  });
  await contest.resume();
  const [lost, won] = [await ada.challenge("bob"), await ada.challenge("cy")];
  await bob.challenge("cy");
  await contest.pause();

  const files = await unzip(await ada.get("/api/replays"));
  const listed = await ada.all("/api/matches?entrant=ada", "matches");
  expect(Object.keys(files).map((name) => Number.parseInt(name, 10))).toEqual(listed.map(({ id }) => id));
  expect(Object.keys(files)).toContain(`${won.id}-win.json`);
  const loss = String(files[`${lost.id}-loss.json`]);
  expect(verifyReplay(bouldersRules, parseReplay(loss))).toEqual([]);
  expect([loss.includes("Ada thinks"), loss.includes("Bob thinks")]).toEqual([true, false]);

  const losses = Object.keys(await unzip(await ada.get(`/api/replays?result=loss&before=${lost.id + 1}`)));
  expect([losses[0], losses.filter((name) => !name.includes("loss"))]).toEqual([`${lost.id}-loss.json`, []]);
  expect((await ada.send("GET", "/api/replays?result=draw")).code).toBe("not-found");

  const replays = join(contest.dir, "replays");
  for (const name of readdirSync(replays)) writeFileSync(join(replays, name), "damaged");
  expect(await unzip(await ada.get("/api/replays"))).toEqual({});
});
