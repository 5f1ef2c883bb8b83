import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { formOf } from "./client.mjs";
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

test("lookalikes are the same code but for comments and spaces, or the same moves as each other or a house bot", async () => {
  const contest = await startContest({ houseBots: ["constant"] });
  await contest.pause();
  await contest.enter({
    ada: always(2),
    bob: `// All my own work\n${always(2).replaceAll("  ", "\t")}`,
    cy: script(1),
    dee: script(4),
  });
  const { groups } = await contest.admin.get("/api/admin/lookalikes");
  expect(groups.map(({ reason, members }) => [reason, ...members.map(({ name }) => name).sort()])).toEqual([
    ["text", "ada", "bob"],
    ["moves", "constant", "cy"],
  ]);
});
