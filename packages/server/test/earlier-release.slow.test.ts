import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { handInList } from "./class";
import { Member, startContest, until, unzip } from "./support";

/**
 * A folder as release ad8579b left it, with a frozen ladder and half-revealed finals, and what its API then answered
 * to `admin` and to Zoë. She plays 7, bob's zip 6 and cy 5. Dee, who plays 4, is left out of the finals.
 */
const FIXTURE = "packages/server/test/fixtures/mid-reveal.zip";

const namesOf = ({ standings }) => standings.map(({ name }) => name);

test("an earlier release's contest answers as it did, ends its show, and goes on as a class in a new season", async () => {
  const files = await unzip(readFileSync(FIXTURE));
  const contest = await startContest({ dir: join(folderWith(files), "contest"), houseBots: ["random"] });
  const told = JSON.parse(files["answers.json"], (key, value) => (key === "now" ? undefined : value));
  // Live ratings are fitted anew, and the organiser's list now leaves out finals that are still secret.
  const { "/api/matches": everyMatch, ...rest } = told.admin;
  told.admin = JSON.parse(JSON.stringify(rest, (key, value) => (key === "rating" ? undefined : value)));
  const people = {};
  for (const [name, answers] of Object.entries(told)) {
    const { token } = await contest.visitor.post("/api/sessions", { name, password: "first password" });
    people[name] = new Member(contest.localUrl, token);
    for (const [path, answer] of Object.entries(answers))
      expect.soft(await people[name].get(path), `${name}: ${path}`).toMatchObject(answer);
  }
  const { admin, Zoë: zoe } = people;
  expect((await zoe.send("GET", "/finals/")).status).toBe(404);
  await admin.post("/api/admin/finals/reveal", { step: 1000 });
  const matches = await zoe.all("/api/matches", "matches");
  expect(matches).toMatchObject(everyMatch.matches);

  await admin.post("/api/admin/seasons", { after: 1, settings: { games: 30 } });
  await handInList(contest, "name,group\nEve Newcomer,9A");
  expect(namesOf(await zoe.get("/seasons/1/api/finals"))).toEqual(["Zoë", "bob", "cy"]);
  expect(await zoe.get("/seasons/1/finals/")).toEqual(files["contest/finals/public/index.html"]);
  expect(await zoe.all("/seasons/1/api/matches", "matches")).toEqual(matches);
  for (const { id } of matches) await zoe.get(`/seasons/1/api/matches/${id}/replay`);
  const [{ id }] = (await admin.get("/seasons/1/api/versions?entrant=bob")).versions;
  expect(await admin.get(`/seasons/1/api/versions/${id}/source`)).toEqual(
    files["contest/finals/entries/4/mine.zip"],
  );
  await until(async () =>
    expect(namesOf(await zoe.get("/api/ladder")).sort()).toEqual(["Zoë", "bob", "cy", "dee", "random"]),
  );
  expect(await contest.alerts()).toEqual([]);
});
