import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readTournamentFile, runTournament } from "@arena/runner";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { formOf } from "./client.mjs";
import { startContest, until } from "./support";

const PARTS = { top: "", see: "", play: "", draw: "", field: "", end: "3" };

/** Two seats take turns to name a number, and the last one named says who wins. Each part has a line of its own. */
function sourceWith(changes) {
  const { top, see, play, draw, field, end } = { ...PARTS, ...changes };
  return `import fs from "node:fs"; ${top};
import { defineGame, z } from "@arena/game/define";
export default defineGame({ name: "calls", rulesVersion: 1, action: z.int().min(1).max(9),
  view: z.object({ turn: z.int().max(5).describe("How many numbers have been named"), ${field} }),
  start: () => ({ named: [] }),
  toMove: ({ named }) => (named.length < ${end} ? [named.length % 2] : []),
  see({ named }) { ${see}; return { turn: named.length }; },
  play({ named }, actions) { named.push(actions[named.length % 2]); ${play}; },
  draw({ named }) { ${draw}; return { width: 9, height: 1, shapes: [{ type: "text", x: 1, y: 1, size: 1, text: named.join("+") }] }; },
  winner: ({ named }) => named.at(-1) % 2,
});`;
}

const calling = (number) =>
  `#!/bin/sh\nwhile read -r word rest; do case $word in start) echo ready;; turn) echo ${number};; esac; done\n`;

/** A paused contest, whose game's file can be edited. Each trial is against random, which may name any number. */
async function contestOf(changes = {}, bots = { ada: calling(1), bob: calling(2) }, timing = {}) {
  const [game, dir] = [join(folderWith(), "calls.ts"), folderWith()];
  const edit = (parts) => writeFileSync(game, sourceWith(parts));
  edit(changes);
  const start = () => startContest({ game, dir, settings: {}, finals: { rounds: 1 }, timing });
  const contest = await start();
  await contest.pause();
  await contest.enter(bots);
  return { contest, edit, start };
}

const untilAlert = ({ alerts }, code, words) =>
  until(async () => expect(await alerts()).toContainEqual({ code, message: expect.stringMatching(words) }));
const matchesOf = ({ admin }) => admin.all("/api/matches", "matches");
const transcriptOf = (who, { id }) => who.get(`/api/matches/${id}/transcript`);

test("a game with no rules page gets one, and a match is drawn once however many watch it", async () => {
  const calls = join(folderWith({ calls: "" }), "calls");
  const { contest } = await contestOf({ draw: `fs.appendFileSync(${JSON.stringify(calls)}, ".")` });
  const { visitor, admin } = contest;
  expect((await visitor.get("/api/rules")).html).toContain("How many numbers have been named.");
  expect(await visitor.get("/api/contest")).toMatchObject({ gameTitle: "Calls", isScoreless: true });
  await contest.playLadder();
  const [match] = await matchesOf(contest);
  const first = await transcriptOf(visitor, match);
  expect(JSON.stringify(first.transcript.pictures)).toMatch(/1\+2\+1|2\+1\+2/);
  expect(await transcriptOf(admin, match)).toEqual(first);
  const drawn = readFileSync(calls, "utf8");
  await Promise.all([visitor, admin, visitor].map((who) => transcriptOf(who, match)));
  expect(readFileSync(calls, "utf8")).toBe(drawn);
});

test.each([
  ["throws", "named.missing()", /TypeError.*calls\.ts:9/],
  ["is no picture", "return { width: 9, height: 1, shapes: [{ type: 'blob' }] }", /shapes\[0\]/],
])("a picture that %s stops no match, and the organiser is told where", async (_, draw, words) => {
  const { contest } = await contestOf({ draw });
  await contest.playLadder();
  const [match] = await matchesOf(contest);
  expect((await transcriptOf(contest.visitor, match)).transcript).toBeDefined();
  await untilAlert(contest, "pictures", words);
});

test("a match that is not drawn in time is shown without its pictures", async () => {
  const { contest } = await contestOf({ draw: "for (;;);" }, undefined, { drawingMs: 500, closingMs: 200 });
  await contest.playLadder();
  const [match] = await matchesOf(contest);
  expect(await transcriptOf(contest.visitor, match)).toEqual({});
  await untilAlert(contest, "pictures", /it was stopped after/);
});

test("the finals end though no picture can be drawn", async () => {
  const { contest } = await contestOf({ draw: "named.missing()" });
  await contest.playFinals();
  await untilAlert(contest, "pictures", /TypeError/);
});

test("a bad view keeps an upload waiting until the file is mended", async () => {
  const { contest, edit } = await contestOf({ see: "if (named.length > 1) return { turn: 6 }" }, {});
  const ada = await contest.as("ada");
  const version = await ada.upload(calling(1));
  await untilAlert(contest, "checks", /view\.turn/);
  edit({});
  expect((await ada.verdictOn(version)).status).toBe("accepted");
});

test("rules that fail for one pair of bots count against neither, and the others play on", async () => {
  const { contest, edit } = await contestOf({}, { ada: calling(1), bob: calling(2), cy: calling(3) });
  edit({ play: "if (named.includes(1) && named.includes(2)) named.missing()" });
  await contest.resume();
  await untilAlert(contest, "rules", /without a match in which the rules failed: .*TypeError.*calls\.ts:8/);
  await contest.untilPlayed();
  await contest.pause();
  for (const { players } of await matchesOf(contest)) {
    expect(players.map(({ name }) => name)).toContain("cy");
    expect(players.map(({ fault }) => fault)).toEqual([null, null]);
  }
});

test("rules that fail decide no milestone, and its verdict follows when the file is mended", async () => {
  // The first seat names the last number. An even one wins for it, so 2 beats 1 in either seat.
  const { contest, edit } = await contestOf({}, { ada: calling(2) });
  await contest.admin.post("/api/admin/house-bots/boss", formOf(calling(1)));
  await contest.admin.patch("/api/admin/house-bots/boss", { isOnLadder: false });
  await contest.admin.post("/api/admin/milestones", {
    name: "Week 2",
    beat: "boss",
    matches: 10,
    points: 10,
  });
  edit({ play: "if (named[0] === 1) named.missing()" });
  await contest.resume();
  await untilAlert(contest, "verdicts", /wait, since the rules failed: .*TypeError.*calls\.ts:8/);
  expect(String(await contest.admin.get("/api/admin/downloads/marks"))).toContain("ada,,,no,Week 2");
  edit({});
  expect(await contest.marks()).toEqual(["name,team,group,Week 2", "ada,,,yes"]);
});

test("finals whose rules fail wait, and go on when the file is mended", async () => {
  const { contest, edit } = await contestOf();
  edit({ play: "named.missing()" });
  await contest.admin.post("/api/admin/finals");
  await untilAlert(contest, "finals", /TypeError.*calls\.ts:8/);
  edit({});
  const { standings } = await contest.finalsDone();
  expect(standings.map(({ forfeits }) => forfeits)).toEqual([0, 0]);
  const written = join(contest.dir, "finals/public/site/replays");
  expect(readFileSync(join(written, readdirSync(written)[0]), "utf8")).toMatch(/1\+2\+1|2\+1\+2/);
});

test("the downloads play without the server's copy of the game", async () => {
  const { contest, edit } = await contestOf({ top: 'console.log("Loading")' });
  await contest.playFinals();
  const { standings } = await contest.finalsDone();
  const files = { ...(await contest.download("entries")), ...(await contest.download("finals")) };
  edit({ top: "missing()" });
  expect(Object.keys(await contest.download("entries"))).toContain("versions.csv");

  const cwd = folderWith(files);
  for (const path of ["tournament.toml", "finals/finals.toml"]) {
    expect(String(files[path])).toContain('game = "./arena-game"');
    const file = await readTournamentFile(join(cwd, path));
    const again = await runTournament({ ...file, rounds: 1, jobs: 1, out: folderWith() });
    expect(again.standings).toMatchObject(standings.map(({ name, points }) => ({ name, points })));
  }
});

test("between two starts a picture may change, other results are warned of, and other types are refused", async () => {
  const { contest, edit, start } = await contestOf();
  await contest.playLadder();
  const [match] = await matchesOf(contest);
  await contest.close();

  edit({ draw: "named = ['anew']" });
  const redrawn = await start();
  expect(JSON.stringify(await transcriptOf(redrawn.visitor, match))).toContain("anew");
  expect(await redrawn.alerts()).toEqual([]);
  await redrawn.close();

  edit({ end: "2" });
  const shortened = await start();
  await untilAlert(shortened, "changed-rules", /an earlier match no longer fits it/);
  expect(await transcriptOf(shortened.visitor, match)).toEqual({
    problems: ["The game's rules have been changed since this match was played."],
  });
  await shortened.close();

  edit({ field: "isLate: z.boolean()" });
  await expect(start()).rejects.toThrow(/other fields or types than the contest's kits/);
});
