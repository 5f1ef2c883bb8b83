import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { boulders } from "@arena/bots";
import { expect, test } from "vitest";
import { starterFiles } from "../src/core/kits";
import { formOf } from "./client.mjs";
import { disguised, original } from "./copied-bots";
import { always, script, startContest, until } from "./support";

test("the organiser sees who has no bot, renames, disqualifies, and deletes an entrant with their data", async () => {
  const contest = await startContest();
  const { dir, admin, visitor } = contest;
  const [ada, bob] = await contest.enter({ ada: script(1), bob: script(2), cy: script(4) });
  await contest.as("dee");
  const { id: match } = await ada.challenge("bob");
  await until(async () => expect((await visitor.get("/api/ladder")).matches).toBeGreaterThan(2));
  await contest.pause();
  const change = ({ id }, changes) => admin.send("PATCH", `/api/admin/entrants/${id}`, changes);
  const ladder = async () => (await visitor.get("/api/ladder")).standings.map(({ name }) => name).sort();
  const { entrants } = await admin.get("/api/admin/entrants");
  expect(entrants.filter(({ activeVersion }) => activeVersion === null)).toMatchObject([{ name: "dee" }]);

  expect((await change(ada, { name: "BOB" })).code).toBe("name-taken");
  const name = '=1+1,"<b>"';
  await change(ada, { name });
  expect(await ladder()).toEqual([name, "bob", "cy"]);
  expect((await visitor.get(`/api/matches/${match}/replay`)).players.map((player) => player.name)).toContain(
    name,
  );
  const tables = await contest.download("tables");
  expect(Object.keys(tables)).toEqual(["ladder.csv", "entrants.csv", "matches.csv"]);
  for (const table of Object.values(tables)) expect(String(table)).toContain(`,"'=1+1,""<b>""",`);

  await change(bob, { isDisqualified: true });
  expect(await ladder()).toEqual([name, "cy"]);
  expect((await bob.send("POST", "/api/versions", formOf(script(3)))).code).toBe("disqualified");
  await change(bob, { isDisqualified: false });
  expect(await ladder()).toEqual([name, "bob", "cy"]);

  const before = await visitor.all("/api/matches", "matches");
  await admin.ask("DELETE", `/api/admin/entrants/${bob.id}`);
  const left = before.filter(({ players }) => players.every((player) => player.name !== "bob"));
  expect(await visitor.all("/api/matches", "matches")).toEqual(left);
  expect([await ladder(), (await visitor.get("/api/ladder")).matches]).toEqual([[name, "cy"], left.length]);
  expect((await ada.get("/api/versions")).versions).toMatchObject([{ wins: left.length, losses: 0 }]);
  expect((await bob.get("/api/me")).me).toBeNull();
  expect(["uploads", "replays"].map((folder) => readdirSync(join(dir, folder)).length)).toEqual([
    2,
    left.length,
  ]);
});

test("the organiser sees who shares code, who has only the starter, and who plays as a house bot does", async () => {
  const contest = await startContest({ houseBots: ["constant"] });
  const { admin, dir } = contest;
  await contest.pause();
  const starter = String(starterFiles(boulders, "bot.ts")[0][1]);
  const [, , cy] = await contest.enter({
    ada: `${starter}${original("bot.ts")}`,
    bob: `${disguised("bot.ts")}\n${always(2)}`,
    cy: script(1),
    dee: `// Dee\n${starter}`,
  });
  const namesOf = (entries) => entries.map(({ name }) => name).sort();
  const { pairs, starters, tooShort } = await admin.get("/api/admin/copies");
  expect([...pairs.map(({ entries }) => entries), starters].map(namesOf)).toEqual([["ada", "bob"], ["dee"]]);
  expect([pairs[0].score > 0.9, tooShort]).toEqual([true, []]);

  const [one, other] = pairs[0].entries.map(({ version }) => version);
  const { score, entries } = await admin.get(`/api/admin/copies/${other}?other=${one}`);
  const [{ text, marks }] = entries.find(({ name }) => name === "ada").files;
  const marked = (isShared) =>
    marks
      .flatMap(({ start, end, passage }) => (Boolean(passage) === isShared ? text.slice(start, end) : []))
      .join();
  expect(score).toBe(pairs[0].score);
  expect(marked(true)).toContain("scores[i] > scores[top]");
  expect(marked(true)).not.toContain("DYNAMITE");
  expect(marked(false)).toContain("DYNAMITE");

  const { groups } = await admin.get("/api/admin/lookalikes");
  expect(groups.map(({ members }) => namesOf(members))).toContainEqual(["constant", "cy"]);

  await cy.handIn(script(4));
  rmSync(join(dir, "uploads"), { recursive: true });
  expect(namesOf((await admin.get("/api/admin/copies")).unread)).toEqual(["ada", "bob", "cy", "dee"]);
});
