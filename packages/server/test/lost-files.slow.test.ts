import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { VersionStore } from "../src/versions/queries";
import { formOf } from "./client.mjs";
import { script, startContest, until, withDatabase } from "./support";

const fileOf = (dir, id) =>
  withDatabase(dir, (database) => join(dir, "uploads", new VersionStore(database).get(id).path));

function setAside(dir) {
  const entries = readdirSync(join(dir, "set-aside"), { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile());
  return files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), "utf8")).sort();
}

test("when the database's log is lost, uploads are set aside with their names, and no id is used again", async () => {
  const [dir, copy] = [folderWith(), folderWith()];
  cpSync("packages/server/test/fixtures/v1/contest", dir, { recursive: true });
  const killed = await startContest({ dir });
  const cy = await killed.as("cy");
  const version = await cy.handIn("my essay", "essay.txt");
  cpSync(dir, copy, { recursive: true, filter: (path) => !/-(wal|shm)$|scratch.[\da-f]{32}/.test(path) });
  writeFileSync(join(copy, "replays", "notes.txt"), "the organiser's own");

  const contest = await startContest({ dir: copy });
  await until(async () =>
    expect(await contest.alerts()).toEqual([
      { code: "lost-changes", message: expect.stringContaining("contest.db-wal has gone") },
      { code: "set-aside", message: expect.stringContaining(`${join(copy, "set-aside")} (1 in all)`) },
    ]),
  );
  expect(setAside(copy)).toEqual([`cy handed in essay.txt at ${version.receivedAt}.\n`, "my essay"]);
  expect(readdirSync(join(copy, "replays"))).toContain("notes.txt");
  const dee = await contest.as("dee");
  expect(dee.id).toBeGreaterThan(cy.id);
  expect((await dee.upload("other words", "essay.txt")).id).toBeGreaterThan(version.id);
  await contest.close();

  // The organiser finds the newer database after all.
  await withDatabase(dir, (database) => database.copyTo(join(dir, "newer.db")));
  for (const ending of ["-wal", "-shm"]) rmSync(join(copy, `contest.db${ending}`), { force: true });
  cpSync(join(dir, "newer.db"), join(copy, "contest.db"));
  const mended = await startContest({ dir: copy });
  expect(String(await mended.admin.get(`/api/versions/${version.id}/source`))).toBe("my essay");
  expect(setAside(copy)).toContain("other words");
});

test("a missing and a damaged upload stop nothing else, and the same bytes restore them, even after the deadline", async () => {
  const contest = await startContest({ finals: { rounds: 1 } });
  const { dir, admin } = contest;
  await contest.pause();
  const bots = { ada: script(1), bob: script(2), cy: script(3), dee: script(4) };
  const [ada, bob, cy] = await contest.enter(bots);
  const ids = await Promise.all(
    [ada, bob].map(async (one) => (await one.get("/api/versions")).versions[0].id),
  );
  const [missing, damaged] = await Promise.all(ids.map((id) => fileOf(dir, id)));
  rmSync(dirname(missing), { recursive: true });
  writeFileSync(damaged, script(9));

  expect((await ada.send("GET", `/api/versions/${ids[0]}/source`)).json.error.message).toMatch(
    /has lost this file/,
  );
  for (const name of ["backup", "entries"])
    expect(
      Object.values(await contest.download(name))
        .map(String)
        .filter((text) => /^(#!|import)/.test(text))
        .sort(),
    ).toEqual([bots.cy, bots.dee]);
  expect(await contest.alerts()).toEqual([
    {
      code: "lost-uploads",
      message: expect.stringMatching(/version 1 of ada: uploads.*\n.*version 1 of bob: uploads/),
    },
  ]);
  await contest.resume();
  expect((await cy.challenge("dee")).players.map(({ fault }) => fault)).toEqual([null, null]);
  await until(async () => expect((await bob.get("/api/me")).me.status.kind).toBe("sitting-out"));

  await admin.post("/api/admin/close");
  expect((await bob.send("POST", "/api/versions", formOf(script(5)))).code).toBe("closed");
  expect(await bob.upload(bots.bob)).toMatchObject({ id: ids[1], status: "accepted" });
  expect(setAside(dir)).toContain(script(9));
  await until(async () => expect((await bob.get("/api/me")).me.status.kind).toBe("finalist"));

  // The organiser is asked about each file, however lately it was lost.
  const cys = await fileOf(dir, (await cy.get("/api/versions")).playing.id);
  rmSync(cys);
  const refused = await admin.send("POST", "/api/admin/finals", { mayForfeit: ["ada"] });
  expect(refused.json.error.message).toMatch(/have not started.* lost the file of cy\.$/);
  writeFileSync(cys, bots.cy);
  expect((await admin.get("/api/admin")).finalsPlan.lost).toEqual(["ada"]);

  const { standings } = await contest.playFinals();
  expect(standings.map(({ name, forfeits }) => [name, forfeits])).toEqual([
    ["dee", 0],
    ["cy", 0],
    ["bob", 0],
    ["ada", 3],
  ]);
  await ada.upload(bots.ada);
  expect(String(await ada.get(`/api/versions/${ids[0]}/source`))).toBe(bots.ada);
  expect(await contest.alerts()).toMatchObject([
    { code: "set-aside" },
    { code: "lost-finalists", message: expect.stringMatching(/\nada\n.*discard the finals/) },
  ]);
  const statusOfAda = async () => (await ada.get("/api/me")).me.status.text;
  expect(await statusOfAda()).toMatch(/^Version 1 forfeits its matches in the finals, since the server had/);
  await admin.post("/api/admin/finals/reveal", { step: 1000 });
  expect(await statusOfAda()).toMatch(/^You came 4th of 4.* the server had lost its file/);
  await admin.send("DELETE", "/api/admin/finals");
  expect(await statusOfAda()).toBe("Version 1 goes to the finals.");
  expect(await contest.alerts()).toMatchObject([{ code: "set-aside" }]);
});
