import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { boulders, toonsplat } from "@arena/bots";
import { bouldersRules } from "@arena/boulders-core";
import { parseReplay, verifyReplay } from "@arena/game";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { Fact, openDatabase } from "../src/storage/database";
import { MIGRATIONS } from "../src/storage/migrations";
import { always, startContest, withDatabase } from "./support";

/** A contest as schema version 1 stored it, and what its API answered. Every later release must pass this unchanged. */
const V1 = "packages/server/test/fixtures/v1";

function copyOfV1() {
  const dir = folderWith();
  cpSync(join(V1, "contest"), dir, { recursive: true });
  return dir;
}

const schemaOf = (database) => database.all("SELECT name, sql FROM sqlite_schema ORDER BY name");

test("a contest of schema version 1 opens, answers as it did, and goes on", async () => {
  const contest = await startContest({ dir: copyOfV1() });
  const { visitor, admin } = contest;
  for (const [path, answer] of Object.entries(JSON.parse(readFileSync(join(V1, "answers.json"), "utf8"))))
    expect(await admin.get(path), path).toMatchObject(answer);
  const { bytes } = await visitor.send("GET", "/api/matches/1/replay");
  expect(verifyReplay(bouldersRules, parseReplay(String(bytes)))).toEqual([]);

  await visitor.post("/api/sessions", { name: "ZOE\u0308", password: "first password" });
  const zoe = await contest.as("zo\u00eb");
  expect(await zoe.upload(always(2))).toMatchObject({ number: 1, isRepeat: true });
  await contest.resume();
  const { players, winner } = await zoe.challenge("bob");
  expect(players[winner].name).toBe("Zo\u00eb");
});

test("migrations bring the first schema to what a new contest has, all of them or none", async () => {
  const open = async (dir, migrations) => {
    (await openDatabase(join(dir, "contest.db"), migrations)).close();
    return withDatabase(dir, schemaOf);
  };
  const old = copyOfV1();
  const today = await open(folderWith(), MIGRATIONS);
  expect(await open(old, MIGRATIONS)).toEqual(today);

  const later = [...MIGRATIONS, "ALTER TABLE accounts ADD COLUMN school TEXT DEFAULT 'none'"];
  await expect(open(old, [...later, "not SQL"])).rejects.toThrow(/syntax/);
  expect(await withDatabase(old, schemaOf)).toEqual(today);
  await open(old, later);
  await open(old, later);
  const bob = await withDatabase(old, (database) =>
    database.get("SELECT * FROM accounts WHERE name = 'bob'"),
  );
  expect(bob.school).toBe("none");
  await expect(startContest({ dir: old })).rejects.toThrow(/a later release of Arena wrote .* Upgrade Arena/);
});

test("what outlasts its database fails, and the process goes on", async () => {
  const closed = await withDatabase(copyOfV1(), (database) => schemaOf(database) && database);
  expect(() => schemaOf(closed)).toThrow(/has been closed/);
  expect(() => closed.transaction(() => {})).toThrow(/has been closed/);
});

test.each([
  ["another game", { game: toonsplat, settings: {} }, /holds a contest of boulders, not of toonsplat/],
  [
    "other settings",
    { settings: { games: 30, practice: true } },
    /games=20, and now has uploads, so it cannot change to games=30/,
  ],
  [
    "a house bot that there is not",
    { game: boulders, houseBots: ["randon"] },
    /no house bot "randon".*random/,
  ],
  ["a short password", { adminPassword: "short" }, /must have 8 to 200 characters/],
])("a contest is not served with %s", async (_, options, message) => {
  await expect(startContest({ dir: copyOfV1(), ...options })).rejects.toThrow(message);
});

test("a folder that is in use, damaged or somebody else's is left as it is, and a port that is taken is named", async () => {
  const { dir, url } = await startContest();
  await expect(startContest({ dir })).rejects.toThrow(/another server is using/);
  await expect(startContest({ port: Number(new URL(url).port) })).rejects.toThrow(
    /another program is using port/,
  );

  const homework = folderWith({ "essay.txt": "words" });
  await expect(startContest({ dir: homework })).rejects.toThrow(/holds other files, such as essay.txt/);
  expect(readdirSync(homework)).toEqual(["essay.txt"]);

  const damaged = copyOfV1();
  const uploads = readdirSync(join(damaged, "uploads"));
  for (const content of ["no database at all".repeat(99), ""]) {
    writeFileSync(join(damaged, "contest.db"), content);
    await expect(startContest({ dir: damaged })).rejects.toThrow(/is damaged .* Unzip a backup/);
    expect(readdirSync(join(damaged, "uploads"))).toEqual(uploads);
  }
});

test("a fact that was read inside a transaction is forgotten when that is rolled back", async () => {
  const database = await openDatabase(join(folderWith(), "contest.db"));
  const fact = new Fact(database, "colour");
  fact.set({ name: "red" });
  expect(fact.get()).toEqual({ name: "red" });
  const failing = () => {
    fact.set({ name: "blue" });
    throw new Error(fact.get().name);
  };
  expect(() => database.transaction(failing)).toThrow("blue");
  expect(fact.get()).toEqual({ name: "red" });
  database.close();
});
