import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { typescriptBot } from "../../runner/test/support";
import { fileNameOf, formOf } from "./client.mjs";
import { script, startContest, until, withDatabase } from "./support";

// Against a boss who plays 2, a 3 wins every match, a 2 draws, and a 1 loses.
const WEEK = { name: "Week 2", beat: "boss", matches: 10, points: 7 };
const inHours = (hours) => new Date(Date.now() + hours * 3_600_000);

/** A contest whose boss is off the ladder, so that little else is played. */
async function startClass({ boss = script(2), milestones = [WEEK], ...options } = {}) {
  const contest = await startContest({ quotas: { uploadsPerMinute: 100 }, ...options });
  const setBoss = async (source) => {
    await contest.admin.post("/api/admin/house-bots/boss", formOf(source));
    await contest.admin.patch("/api/admin/house-bots/boss", { isOnLadder: false });
  };
  await setBoss(boss);
  for (const milestone of milestones) await contest.admin.post("/api/admin/milestones", milestone);
  return {
    ...contest,
    setBoss,
    edit: (changes) => contest.admin.ask("PUT", "/api/admin/milestones/1", { ...WEEK, ...changes }),
    attemptsOf: async (name) =>
      (await contest.admin.get(`/api/milestones/1/attempts?entrant=${name}`)).attempts,
    matchesOf: async ({ id }) => (await contest.admin.get(`/api/attempts/${id}/matches`)).matches,
  };
}

const progressOf = async (member) => (await member.get("/api/milestones")).milestones[0].progress;

test("on time goes by when an upload was received, and once met it stays met, through edits too", async () => {
  const contest = await startClass();
  const { marks, edit } = contest;
  await contest.pause();
  const [ada, bob] = await contest.enter({ ada: script(3), bob: script(1), cy: script(2) });
  await contest.as("dee");
  await ada.handIn(script(1));
  const by = new Date();
  await edit({ by });
  await bob.handIn(script(3));
  // Nothing has been played, and the file does not pass its "no" off as final.
  expect(String(await contest.admin.get("/api/admin/downloads/marks"))).toContain(
    "Week 2,undecided\r\nada,,,no,Week 2\r\nbob,,,no,Week 2\r\ncy,,,no,Week 2\r\ndee,,,no,\r\n",
  );

  await contest.resume();
  expect(await marks()).toEqual(["name,team,group,Week 2", "ada,,,yes", "bob,,,late", "cy,,,no", "dee,,,no"]);
  expect((await progressOf(ada)).attempt).toMatchObject({
    versionNumber: 1,
    wins: 7,
    losses: 0,
    lesson: null,
  });

  await edit({ by: inHours(1), points: 5 });
  expect((await marks()).slice(1)).toEqual(["ada,,,yes", "bob,,,yes", "cy,,,yes", "dee,,,no"]);
  await contest.setBoss(script(1));
  await edit({ by, name: "Week 3", points: 10 });
  expect(await marks()).toEqual([
    "name,team,group,Week 3",
    "ada,,,yes",
    "bob,,,late",
    "cy,,,yes",
    "dee,,,no",
  ]);

  await contest.admin.ask("DELETE", "/api/admin/milestones/1");
  expect((await marks())[1]).toBe("ada,,");
  await contest.admin.post("/api/admin/milestones", { ...WEEK, name: "week 3" });
  expect((await marks())[1]).toBe("ada,,,yes");
});

test("somebody who changes team keeps what the old one had handed in, and shares the new one's from then on", async () => {
  const contest = await startClass();
  await contest.pause();
  async function list(teams) {
    const rows = Object.entries(teams).map((row) => row.join());
    const form = formOf(["name,team", ...rows].join("\n"), "class.csv");
    return (await contest.admin.post("/api/admin/roster", form)).accounts;
  }
  const first = {
    Ada: "Red",
    Bob: "Red",
    Cy: "Blue",
    Dee: "Blue",
    Eve: "Grey",
    Fay: "Grey",
    Gus: "",
    Hal: "",
    Ivy: "",
  };
  const [ada, bob, cy] = await Promise.all((await list(first)).map(({ name }) => contest.as(name)));
  await bob.handIn(script(3));
  await list({ ...first, Ada: "Grey", Dee: "Grey" });
  // Red's second version would do for Bob, but not for Ada. Blue's comes after Dee has left.
  await bob.handIn(script(4));
  await cy.handIn(script(3));
  const second = { ...first, Ada: "Grey", Dee: "Grey", Ivy: "Blue" };
  await list(second);
  await contest.edit({ by: new Date() });
  // Ivy was in Blue at the milestone's time. Hal and Jo are put there by mistake, and Kit is on a late list.
  await list({ ...second, Eve: "Blue", Gus: "Blue", Hal: "Blue", Jo: "Blue", Kit: "Blue" });
  await list({ Hal: "", Ivy: "", Jo: "Grey" });

  await contest.resume();
  expect((await contest.marks()).slice(1)).toEqual([
    "Ada,Grey,,yes",
    "Bob,Red,,yes",
    "Cy,Blue,,yes",
    "Dee,Grey,,no",
    "Eve,Blue,,late",
    "Fay,Grey,,no",
    "Gus,Blue,,late",
    "Hal,,,no",
    "Ivy,,,yes",
    "Jo,Grey,,no",
    "Kit,Blue,,yes",
  ]);
  expect(await progressOf(ada)).toMatchObject({ mark: "yes", earlierEntry: "Red", attempt: null });
});

test("everybody gets the same seeds and seats, handing in again buys no luck, and the loss to learn from tells no seed", async () => {
  const dice = script(1, 2, 3);
  const contest = await startClass({
    boss: script(3, 2, 1, 4),
    milestones: [{ ...WEEK, matches: 20, points: 17 }],
  });
  const [ada] = await contest.enter({ ada: dice, bob: `${dice}\n` });
  await ada.handIn(`${dice}\n\n`);
  await until(async () => expect(await contest.attemptsOf("ada")).toHaveLength(2));
  await contest.marks();

  const attempts = [...(await contest.attemptsOf("ada")), ...(await contest.attemptsOf("bob"))];
  const series = [];
  for (const attempt of attempts) {
    const matches = await contest.matchesOf(attempt);
    series.push(
      matches.map(({ seed, players }) => [
        seed,
        players[0].name === "boss",
        players.map(({ score }) => score),
      ]),
    );
  }
  expect(series).toEqual([series[0], series[0], series[0]]);
  expect(series[0].slice(0, 4).map(([, isBossFirst]) => isBossFirst)).toEqual([false, true, false, true]);
  expect(new Set(series[0].map(([seed]) => seed)).size).toBe(series[0].length);

  const { lesson } = (await progressOf(ada)).attempt;
  const { players, winner } = await ada.get(`/api/matches/${lesson}/replay`);
  expect(players[winner ?? 0].name).toBe(winner === null ? players[0].name : "boss");
  let seen = "";
  for (let id = 1; id <= lesson + 100; id++)
    for (const path of [`/api/matches/${id}`, `/api/matches/${id}/replay`, `/api/attempts/${id}/matches`])
      seen += (await ada.send("GET", path)).bytes;
  seen += JSON.stringify([
    await ada.all("/api/matches", "matches"),
    await ada.all("/api/matches?entrant=ada", "matches"),
  ]);
  expect(series[0].filter(([seed]) => seen.includes(seed))).toEqual([]);
});

test("a house bot that breaks decides nothing, and once it is mended the upload is on time", async () => {
  const breaksOn = (move) =>
    typescriptBot(`if (view.theirLast === ${move}) throw new Error("oops"); return 2;`);
  const contest = await startClass({ boss: breaksOn(3), milestones: [{ ...WEEK, by: inHours(1) }] });
  const [ada] = await contest.enter({ ada: script(3), bob: script(1) });
  await contest.edit({ by: new Date() });
  const alerts = await until(async () => {
    const found = await contest.alerts();
    expect(found.map(({ code }) => code)).toContain("verdicts");
    return found;
  });
  expect(alerts.at(-1).message).toMatch(
    /^Some verdicts on milestones wait, since boss forfeited against ada: .*oops/,
  );
  expect(await progressOf(ada)).toEqual({
    mark: "no",
    isUndecided: true,
    hasJoinedLate: false,
    attempt: null,
  });

  await contest.setBoss(script(2));
  expect((await contest.marks()).slice(1)).toEqual(["ada,,,yes", "bob,,,no"]);
  expect(await contest.alerts()).toEqual([]);
});

test("an entrant's forfeit counts only if it happens again", async () => {
  const folder = folderWith();
  const once = `if (view.theirLast === 2 && !fs.existsSync(mark)) { fs.writeFileSync(mark, ""); process.exit(1); } return 3;`;
  const top = `import fs from "node:fs"; const mark = ${JSON.stringify(join(folder, "ended"))};`;
  const contest = await startClass({ milestones: [{ ...WEEK, points: 10 }] });
  await contest.enter({
    ada: typescriptBot(once, top),
    bob: typescriptBot("if (view.theirLast === 2) process.exit(1); return 3;"),
  });
  expect((await contest.marks()).slice(1)).toEqual(["ada,,,yes", "bob,,,no"]);
  expect(readdirSync(folder)).toEqual(["ended"]);
  expect(await contest.attemptsOf("bob")).toMatchObject([{ losses: 1, forfeits: 1 }]);
});

test("the replays that a mark rests on go last, and go with their entrant", async () => {
  const contest = await startClass({ quotas: { replaysMb: 0.008 } });
  const [ada] = await contest.enter({ ada: script(3) });
  await contest.marks();
  await contest.admin.patch("/api/admin/house-bots/boss", { isOnLadder: true });
  await until(async () => {
    const matches = await ada.all("/api/matches", "matches");
    expect([matches.length, matches.at(-1).hasReplay]).toEqual([20, false]);
  });
  const [attempt] = await contest.attemptsOf("ada");
  expect((await contest.matchesOf(attempt)).map(({ hasReplay }) => hasReplay)).toEqual(Array(7).fill(true));

  await contest.admin.ask("DELETE", `/api/admin/entrants/${ada.id}`);
  const counts = await withDatabase(contest.dir, (database) =>
    ["attempts", "rounds", "matches", "replays"].map((table) =>
      database.number(`SELECT count(*) FROM ${table}`),
    ),
  );
  expect([counts, readdirSync(join(contest.dir, "replays"))]).toEqual([[0, 0, 0, 0], []]);
});

test("the file's milestones keep their verdicts when they are renamed, left out or put back", async () => {
  const file = fileNameOf(script(2));
  const [dir, cwd] = [folderWith(), folderWith({ [file]: script(2) })];
  async function serve(milestones, work?) {
    const contest = await startContest({ dir, cwd, houseBots: [`boss=${file}`], milestones });
    await work?.(contest);
    const marks = await contest.marks();
    await contest.pause();
    await contest.close();
    return marks.map((line) => line.split(",").slice(3).join());
  }
  const enter = (contest) => contest.resume().then(() => contest.enter({ ada: script(3) }));
  expect(await serve([WEEK], enter)).toEqual(["Week 2", "yes"]);
  // From here on play is paused, so no mark can have been earned anew.
  const renamed = { ...WEEK, name: "Second week" };
  expect(await serve([renamed])).toEqual(["Second week", "yes"]);
  expect(await serve([])).toEqual(["", ""]);
  const editOnPage = ({ admin }) =>
    admin.ask("PUT", "/api/admin/milestones/1", { ...WEEK, name: "Mine", by: new Date(0) });
  expect(await serve([renamed], editOnPage)).toEqual(["Mine", "late"]);
  expect(await serve([renamed])).toEqual(["Mine", "late"]);
  expect(await serve([{ ...renamed, by: inHours(1) }])).toEqual(["Second week", "yes"]);
});
