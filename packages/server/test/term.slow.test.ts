// Three classes in pairs, from the class list to the marks, on a server in a process of its own.
import { expect, onTestFinished, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { Client, fileNameOf, formOf } from "./client.mjs";
import { startServerProcess } from "./server-process.mjs";
import { Member, QUICK, script, until, visit, withDatabase } from "./support";

const GROUPS = ["9A", "9B", "9C"];

// A move beats a lower one that is at least half of it. The first milestone's bot plays 2, and the second's 3.
const USUAL_PLAN = { onTime: 4, marks: "yes,yes" };
const PLANS = [
  { onTime: 7, marks: "no,no" },
  { onTime: 5, marks: "no,yes" },
  { onTime: 5, late: 4, marks: "late,yes" },
];
/** It beats every move of the plans. */
const BEST_MOVE = 8;

const TEAMS = GROUPS.flatMap((group) =>
  Array.from({ length: 14 }, (_, index) => ({
    group,
    name: `${group} pair ${index + 1}`,
    pupils: ["Zoë", "Li"].map((first) => `${first} ${group}-${index + 1}`),
    ...(PLANS[index] ?? USUAL_PLAN),
  })),
);

const rowsOf = (describe) =>
  TEAMS.flatMap((team) =>
    team.pupils.map((pupil) => [pupil, team.name, team.group, ...describe(team)].join()),
  );

test("84 pupils in pairs go through a roster, two milestones, a kill, a new season and finals by class", async () => {
  const file = fileNameOf(script(2));
  const cwd = folderWith({ [`two/${file}`]: script(2), [`three/${file}`]: script(3) });
  const options = {
    ...QUICK,
    cwd,
    dir: folderWith(),
    public: false,
    houseBots: [`warden=two/${file}`, `boss=three/${file}`],
    finals: { format: "swiss", stages: 4, rounds: 1 },
  };
  async function start() {
    const server = await startServerProcess("boulders", options);
    onTestFinished(server.kill);
    return { ...server, ...(await visit(server)) };
  }
  let contest = await start();
  await contest.pause();

  const list = formOf(["name,team,group", ...rowsOf(() => [])].join("\r\n"), "class.csv");
  const { accounts } = await contest.admin.post("/api/admin/roster", list);
  const tokens = new Map();
  for (const { realName, name, password } of accounts)
    tokens.set(
      realName,
      (await new Client(contest.localUrl).post("/api/sessions", { name, password })).token,
    );
  expect(tokens.size).toBe(84);
  const pupil = (team, index) => new Member(contest.localUrl, tokens.get(team.pupils[index]));

  // One of each pair hands in before the first milestone's time, and in some pairs the other does after it.
  await Promise.all(TEAMS.map((team) => pupil(team, 0).upload(script(team.onTime))));
  const setDueNow = (name, beat) =>
    contest.admin.post("/api/admin/milestones", { name, beat, by: new Date(), matches: 10, points: 2 });
  await setDueNow("Week 1", "warden");
  for (const team of TEAMS) if (team.late) await pupil(team, 1).upload(script(team.late));
  await setDueNow("Week 2", "boss");

  await contest.resume();
  await until(async () =>
    expect(String(await contest.admin.get("/api/admin/downloads/marks"))).toContain(",yes"),
  );
  await contest.kill();
  const countedSql = "SELECT attempt, round, match FROM rounds ORDER BY match";
  const counted = await withDatabase(options.dir, (database) => database.all(countedSql));

  contest = await start();
  const marks = ["name,team,group,Week 1,Week 2", ...rowsOf((team) => [team.marks])];
  expect(await contest.marks()).toEqual(marks);
  const all = await withDatabase(options.dir, (database) => database.all(countedSql));
  expect(all.slice(0, counted.length)).toEqual(counted);
  expect(all.length).toBeGreaterThan(counted.length);

  await contest.admin.post("/api/admin/seasons", { after: 1, settings: { games: 10 } });
  const best = GROUPS.map((group) => TEAMS.findLast((team) => team.group === group));
  for (const team of best) await pupil(team, 1).upload(script(BEST_MOVE));
  await contest.admin.post("/api/admin/finals", { byGroup: true });
  await contest.finalsDone();
  for (const [index, group] of GROUPS.entries()) {
    await contest.admin.post("/api/admin/finals/reveal", { group, step: 1000 });
    const own = TEAMS.filter((team) => team.group === group);
    const names = (await pupil(own[0], 0).get("/api/finals")).standings.map(({ name }) => name);
    expect([names[0], names.toSorted()]).toEqual([best[index].name, own.map(({ name }) => name).sort()]);
  }

  expect(await contest.marks()).toEqual(marks);
  // The earlier season's seeds can no longer help anybody, so a pupil can watch what a mark rests on.
  const marked = pupil(best[0], 1);
  const [{ progress }] = (await marked.get("/seasons/1/api/milestones")).milestones;
  const { matches } = await marked.get(`/seasons/1/api/attempts/${progress.attempt.id}/matches`);
  expect([progress.mark, matches.length]).toEqual(["yes", 2]);
  expect((await marked.get(`/seasons/1/api/matches/${matches[0].id}/replay`)).settings.games).toBe(20);
  expect(await contest.alerts()).toEqual([]);
}, 480_000);
