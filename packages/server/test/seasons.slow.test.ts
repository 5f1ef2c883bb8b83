import fs, { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { boulders, toonsplat } from "@arena/bots";
import { expect, onTestFinished, test, vi } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { CARRIED_TABLES, SEASON_TABLES } from "../src/seasons/tables";
import { formOf } from "./client.mjs";
import { Member, openContest, script, startContest, until, unzip, withDatabase } from "./support";

const namesOf = ({ standings }) => standings.map(({ name }) => name);
/** The same person, with the same token, at a server that was started again. */
const at = ({ localUrl }, { token }) => new Member(localUrl, token);
const TOONSPLAT = { game: toonsplat, settings: {} };

/** A season in which bob has beaten ada, who has an earlier version and a draft. */
async function playedContest(options = {}) {
  const contest = await startContest(options);
  await contest.pause();
  const [ada, bob] = await contest.enter({ ada: script(7), bob: script(2) });
  await ada.handIn(script(1));
  await ada.ask("PUT", "/api/drafts/python", { text: "# mine", base: 0 });
  await contest.playLadder();
  await until(async () => expect(namesOf(await ada.get("/api/ladder"))).toEqual(["bob", "ada"]));
  return { ...contest, ada, bob, matches: await ada.all("/api/matches", "matches") };
}

/** Holds a contest to having all that {@link playedContest} made, under this path. */
async function expectWhole(contest, { ada: before, matches }, path) {
  const ada = at(contest, before);
  expect(await ada.all(`${path}/api/matches`, "matches")).toEqual(matches);
  expect(namesOf(await ada.get(`${path}/api/ladder`))).toEqual(["bob", "ada"]);
  expect((await ada.get(`${path}/api/matches/${matches[0].id}/replay`)).settings.games).toBe(20);
  const { versions } = await ada.get(`${path}/api/versions`);
  const sources = await Promise.all(versions.map(({ id }) => ada.get(`${path}/api/versions/${id}/source`)));
  expect(sources.map(String)).toEqual([script(1), script(7)]);
  expect(await contest.alerts()).toEqual([]);
}

test("every table is either carried into a new season or emptied", async () => {
  const { dir } = await startContest();
  const sql = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'";
  const tables = await withDatabase(dir, (database) => database.all(sql).map(({ name }) => name));
  expect([...CARRIED_TABLES, ...SEASON_TABLES].sort()).toEqual(tables.sort());
});

test("new settings need a new season, which keeps accounts, drafts and the bots that play, and mixes no results", async () => {
  const first = await playedContest();
  const { seedHash } = await first.playFinals().then(() => first.admin.get("/api/finals"));
  await first.close();
  const options = { dir: first.dir, settings: { games: 30, practice: true } };
  await expect(startContest(options)).rejects.toMatchObject({ code: "other-contest" });

  const second = await startContest({ ...options, newSeason: true });
  const ada = at(second, first.ada);
  expect(second).toMatchObject({ season: 2, isNewSeason: true, joinCode: first.joinCode });
  expect(await ada.get("/api/contest")).toMatchObject({ phase: "open", season: 2, settings: { games: 30 } });
  expect(await ada.get("/api/drafts/python")).toEqual({ text: "# mine", revision: 1 });
  await until(async () => expect((await ada.get("/api/ladder")).matches).toBeGreaterThan(0));
  await second.pause();
  expect(new Set((await ada.all("/api/matches", "matches")).map(({ turns }) => turns))).toEqual(
    new Set([30]),
  );
  expect((await ada.get("/api/versions")).versions).toMatchObject([{ number: 1, isActive: true }]);
  expect(await second.admin.get("/api/finals")).toMatchObject({ status: "none" });
  expect((await ada.get("/api/finals")).seedHash).not.toBe(seedHash);
  expect(namesOf(await second.admin.get("/seasons/1/api/finals"))).toEqual(["bob", "ada"]);
  await expectWhole(second, first, "/seasons/1");
  expect((await ada.send("POST", "/seasons/1/api/versions", formOf(script(3)))).code).toBe("season-over");
  expect((await ada.send("GET", "/seasons/3/api/ladder")).status).toBe(404);

  const backup = await second.download("backup");
  await second.close();
  const again = await startContest({ ...options, dir: folderWith(backup), newSeason: true });
  expect(again).toMatchObject({ season: 2, isNewSeason: false });
  await expectWhole(again, first, "/seasons/1");
  expect(namesOf(await again.admin.get("/seasons/1/api/finals"))).toEqual(["bob", "ada"]);
  await again.close();

  await expect(startContest({ dir: join(again.dir, "seasons/1") })).rejects.toThrow(/a season that is over/);
  rmSync(join(again.dir, "seasons/1"), { recursive: true });
  const without = await startContest({ ...options, dir: again.dir });
  expect(await without.alerts()).toMatchObject([
    { message: expect.stringMatching(/^Season 1 cannot be shown/) },
  ]);
});

test("the organiser's page changes the game, and the same command then goes on with it", async () => {
  const options = { games: [toonsplat], rules: "# Our Boulders" };
  const first = await playedContest(options);
  const { admin, ada } = first;
  const begin = (body) => admin.send("POST", "/api/admin/seasons", { after: 1, game: "toonsplat", ...body });
  for (const [body, cause] of [
    [{ game: "chess" }, "does not have the game chess"],
    [{ settings: { size: "huge" } }, "size"],
    [{ time: "soon" }, "soon"],
  ])
    expect(String((await begin(body)).bytes)).toContain(cause);

  const body = { settings: { size: "12" } };
  const answers = await Promise.all([begin(body), begin(body), ada.send("GET", "/api/me")]);
  expect(answers.map(({ code }) => code).sort()).toEqual([200, 201, "wrong-time"]);
  await first.pause();
  expect((await ada.get("/api/versions")).versions).toEqual([]);
  expect((await ada.send("PUT", "/api/drafts/python", { text: "# in an old tab", base: 1 })).status).toBe(
    409,
  );
  expect((await ada.get("/api/drafts/python")).text).toContain("from toonsplat import");
  const { history } = await ada.get("/api/drafts/python/history");
  const texts = await Promise.all(history.map(({ id }) => ada.get(`/api/drafts/python/history/${id}`)));
  expect(texts.map(({ text }) => text)).toEqual(["# in an old tab", "# mine"]);
  await first.close();

  const again = await startContest({ ...options, dir: first.dir });
  expect((await again.admin.get("/api/seasons")).seasons).toMatchObject([
    { number: 2, game: "toonsplat", settings: { size: 12 }, endedAt: null, path: "" },
    { number: 1, game: "boulders", matches: first.matches.length, path: "/seasons/1" },
  ]);
  expect((await again.admin.get("/api/rules")).html).toContain("ToonSplat");
  expect((await again.admin.get("/seasons/1/api/rules")).html).toContain("Our Boulders");
  await expectWhole(again, first, "/seasons/1");
});

test("a kill at any step of the change leaves one season or the other, whole", async () => {
  const first = await playedContest();
  // The folder as a kill would leave it, each time that the server looks at it and something has moved.
  const images = new Map();
  const { existsSync, writeFileSync: write } = fs;
  function takeImage(path, step) {
    if (
      !String(path).startsWith(join(first.dir, "seasons")) ||
      !existsSync(join(first.dir, "seasons/1/next"))
    )
      return;
    const layout = ["seasons/1", "seasons/1/next"]
      .map((part) => readdirSync(join(first.dir, part)))
      .join(step);
    if (images.has(layout)) return;
    images.set(layout, folderWith());
    cpSync(first.dir, images.get(layout), {
      recursive: true,
      filter: (path) => !/scratch.|cache/.test(path),
    });
  }
  vi.spyOn(fs, "writeFileSync").mockImplementation((path, ...rest) => {
    takeImage(path, "copying");
    write(path, ...rest);
  });
  vi.spyOn(fs, "existsSync").mockImplementation((path) => {
    takeImage(path, "moving");
    return existsSync(path);
  });
  const restore = () => {
    vi.restoreAllMocks();
    syncBuiltinESMExports();
  };
  onTestFinished(restore);
  syncBuiltinESMExports();
  await first.admin.post("/api/admin/seasons", { after: 1, settings: { games: 30 } });
  restore();
  await first.close();

  const seasons = [];
  for (const dir of images.values()) {
    const contest = await startContest({ dir });
    seasons.push(contest.season);
    await expectWhole(contest, first, contest.season === 1 ? "" : "/seasons/1");
    const ada = at(contest, first.ada);
    const [{ id }] = (await ada.get("/api/versions")).versions;
    expect(String(await ada.get(`/api/versions/${id}/source`))).toBe(script(1));
    expect(readdirSync(join(dir, "seasons")).includes("1")).toBe(contest.season === 2);
    await contest.close();
  }
  expect(seasons.join("")).toMatch(/^12{6,}$/);
});

test("finals that were under way are played to their end, by the rules of their own season", async () => {
  const first = await playedContest();
  await first.admin.post("/api/admin/finals");
  await first.admin.post("/api/admin/seasons", { after: 1, settings: { games: 30 } });
  await until(async () => expect((await first.admin.get("/seasons/1/api/finals")).status).toBe("done"));
  await first.admin.post("/seasons/1/api/admin/finals/reveal", { step: 1000 });
  const [last] = await first.ada.all("/seasons/1/api/matches", "matches");
  expect(last).toMatchObject({ kind: "finals", turns: 20 });
});

test("milestones that are still to come go on, and the marks file has every season's columns", async () => {
  const past = { name: "Week 1", beat: "constant", by: new Date(2020, 0), matches: 10 };
  const options = {
    houseBots: ["constant"],
    milestones: [past, { ...past, name: "Week 4", by: new Date(2090, 0) }],
  };
  const first = await startContest(options);
  await first.pause();
  await first.enter({ ada: script(2) });
  await first.close();

  // Nothing has been judged yet.
  const second = await startContest({ ...options, dir: first.dir, newSeason: true });
  await second.as("bob");
  const linesOf = async (path) =>
    String(await second.admin.get(`${path}/api/admin/downloads/marks`))
      .trim()
      .split(/\r?\n/);
  await until(async () => expect((await linesOf("")).join()).not.toContain("undecided"));
  expect(await linesOf("")).toEqual([
    "name,team,group,Week 1,Week 4 (season 1),Week 4",
    "ada,,,late,yes,yes",
    "bob,,,no,no,no",
  ]);
  expect(await linesOf("/seasons/1")).toEqual(["name,team,group,Week 1,Week 4", "ada,,,late,yes"]);
});

test("a game of one's own is drawn by its earlier rules after its file has changed", async () => {
  const rules = readFileSync(new URL("../../../examples/four-in-a-row.ts", import.meta.url), "utf8");
  const game = join(folderWith({ "game.ts": rules }), "game.ts");
  const options = { game, settings: {}, houseBots: ["random"] };
  const first = await startContest(options);
  const ada = await first.as("ada");
  await ada.handIn((await unzip(await ada.get("/api/kits/ts")))["bot.ts"], "bot.ts");
  const { id } = await ada.challenge("random");
  const drawn = await ada.get(`/api/matches/${id}/transcript`);
  expect(drawn.transcript).toBeDefined();
  await first.close();

  writeFileSync(game, rules.replace("name:", "rulesVersion: 2, name:"));
  const second = await startContest({ ...options, dir: first.dir, newSeason: true });
  rmSync(game);
  expect(await second.admin.get(`/seasons/1/api/matches/${id}/transcript`)).toEqual(drawn);
  for (const path of ["kits/ts", "admin/downloads/entries"]) {
    const files = Object.keys(await unzip(await second.admin.get(`/seasons/1/api/${path}`)));
    expect(files.filter((name) => name.includes("bots/"))).toEqual([]);
    expect(files).toContain(path === "kits/ts" ? "bot.ts" : "arena-game/rules.cjs");
  }
});

test("without a folder, a new season finds the one contest that there is, and is found again by its game", async () => {
  const cwd = folderWith();
  const start = (options) => openContest({ cwd, ...options });
  const dirOf = async (options) => {
    const { dir, close } = await start(options);
    await close();
    return dir;
  };
  await expect(start({ newSeason: true })).rejects.toThrow(/needs a contest, and there is none/);
  const dir = await dirOf({ game: boulders });
  expect([await dirOf({ ...TOONSPLAT, newSeason: true }), await dirOf(TOONSPLAT)]).toEqual([dir, dir]);
  await expect(start({})).rejects.toThrow(/holds a contest of toonsplat/);
  await dirOf({ ...TOONSPLAT, dir: "arena-contest/other" });
  await dirOf({ ...TOONSPLAT, dir: "arena-contest/other", newSeason: true });
  await expect(start(TOONSPLAT)).rejects.toMatchObject({ code: "which-contest" });
});
