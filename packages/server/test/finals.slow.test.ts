import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { boulders } from "@arena/bots";
import { readTournamentFile, runTournament } from "@arena/runner";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { planFinals } from "../src/finals/plan";
import { changePlayback, playedMs } from "../src/finals/playback";
import { always, script, startContest } from "./support";

test("the finals wait for the last upload, take any name as a name, and can be played again from their seed", async () => {
  const contest = await startContest({ finals: { rounds: 2 } });
  const { admin } = contest;
  expect((await admin.send("POST", "/api/admin/finals")).code).toBe("no-bot");
  await contest.pause();
  const names = ["../cmd:a b@c=1", "__proto__", "<é> 😀"];
  const [late, , , double] = await contest.enter({
    [names[0]]: script(1),
    [names[1]]: script(1, 2, 4),
    [names[2]]: script(1, 2, 4),
    double: script(2),
  });
  await admin.patch(`/api/admin/entrants/${double.id}`, { isFinalist: false });
  const { finalsPlan } = await admin.get("/api/admin");
  expect(finalsPlan).toMatchObject({ finalists: 3, format: "round-robin", rounds: 2, matches: 6 });
  expect(finalsPlan.seconds).toBeGreaterThan(0);

  const challenge = await late.post("/api/challenges", { opponent: "double" });
  const last = await late.upload(script(2, 2, 4));
  const { standings, seed, format, rounds } = await contest.playFinals();
  expect(standings.map(({ name }) => name).sort()).toEqual(names.toSorted());
  expect(await late.get(`/api/challenges/${challenge.id}`)).toMatchObject({ status: "done", match: null });
  expect(await admin.all("/api/matches", "matches")).toEqual([]);
  await admin.post("/api/admin/finals/reveal", { step: 1000 });
  const matches = await admin.all("/api/matches", "matches");
  expect(matches.map(({ kind }) => kind)).toEqual(Array(6).fill("finals"));
  expect(matches.flatMap(({ players }) => players).filter(({ version }) => version === last.id)).toHaveLength(
    4,
  );
  expect((await admin.send("DELETE", `/api/admin/entrants/${late.id}`)).code).toBe("wrong-time");

  const folder = folderWith(await contest.download("finals"));
  const file = await readTournamentFile(join(folder, "finals/finals.toml"));
  expect(file).toMatchObject({ seed, format, rounds });
  const again = await runTournament({
    ...file,
    game: boulders,
    isolation: "context",
    jobs: 1,
    out: undefined,
  });
  expect([again.matches.played, again.standings]).toEqual([6, standings]);

  const { seedHash } = await late.get("/api/finals");
  await admin.patch("/api/admin", { isPaused: true });
  const discarded = await admin.ask("DELETE", "/api/admin/finals");
  expect(discarded).toMatchObject({ status: "none", standings: [] });
  expect(discarded.seedHash).not.toBe(seedHash);
  await admin.post("/api/admin/finals");
  await admin.ask("DELETE", "/api/admin/finals");
  expect((await late.get("/api/finals")).discards).toMatchObject([
    { seedHash, progress: "played" },
    { seedHash: discarded.seedHash },
  ]);
  expect(await admin.all("/api/matches", "matches")).toEqual([]);
});

test("a finalist that no longer loads forfeits, in the format that the organiser chose, and the show keeps one clock", async () => {
  const contest = await startContest({ finals: { format: "swiss", stages: 3, rounds: 2 } });
  const { admin } = contest;
  await contest.pause();
  const fuse = join(folderWith(), "blown");
  const fragile = `if (require("node:fs").existsSync(${JSON.stringify(fuse)})) throw new Error("blown");\n${always(4)}`;
  const [high] = await contest.enter({ high: script(2), low: script(1), fragile });
  writeFileSync(fuse, "");
  const { choices } = (await admin.get("/api/admin")).finalsPlan;
  expect(choices.find(({ format }) => format === "knockout").matches).toBe(10);
  await admin.post("/api/admin/finals", { format: "knockout" });
  const { standings, show } = await contest.finalsDone();
  expect(standings.map(({ name, forfeits, reason }) => [name, forfeits, reason.figure])).toEqual([
    ["high", 0, "Won the final, 2–0"],
    ["low", 0, "Lost the final, 0–2"],
    ["fragile", 6, "Out in the semi-finals, 0–2"],
  ]);
  expect(await contest.alerts()).toMatchObject([{ message: expect.stringMatching(/fragile: .*blown/) }]);

  expect([show.next, (await high.get("/api/finals")).show.next]).toEqual([
    "How the places are decided",
    null,
  ]);
  const reveal = async (move) => (await admin.post("/api/admin/finals/reveal", move)).show;
  expect([(await reveal({ from: 0 })).step, (await reveal({ from: 0 })).step]).toEqual([1, 1]);
  expect(await reveal({ step: 5 })).toMatchObject({
    screen: { kind: "match" },
    playback: { state: "playing" },
  });
  const { playback } = await reveal({ from: 5, playback: "paused" });
  expect((await high.get("/api/finals")).show).toMatchObject({ step: 5, playback });
});

test("a match's clock stands still while it is paused", () => {
  const paused = changePlayback(changePlayback(undefined, "playing", 1000), "paused", 4000);
  expect([playedMs(paused, 9000), playedMs(changePlayback(paused, "playing", 9000), 9500)]).toEqual([
    3000, 3500,
  ]);
});

test.each([
  [2, {}, { format: "round-robin", rounds: 20, matches: 20 }],
  [10, {}, { format: "round-robin", rounds: 8, matches: 360 }],
  [20, {}, { format: "round-robin", rounds: 2, matches: 380 }],
  [40, {}, { format: "swiss", rounds: 2, matches: 280 }],
  [500, {}, { format: "swiss", rounds: 2, matches: 5000 }],
  [40, { format: "round-robin", rounds: 3 }, { format: "round-robin", rounds: 3, matches: 2340 }],
  [4, { format: "swiss", stages: 7, rounds: 2 }, { stages: 3, matches: 12 }],
  [500, { format: "round-robin", rounds: 1000 }, { rounds: 80, matches: 9_980_000 }],
])("%i finalists with %j play %j", (finalists, options, plan) => {
  expect(planFinals(finalists, options)).toMatchObject(plan);
});
