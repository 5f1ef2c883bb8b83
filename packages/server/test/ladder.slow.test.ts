import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { boulders } from "@arena/bots";
import { expect, test } from "vitest";
import { script, startContest, until, withDatabase } from "./support";

test("a first entrant is rated against house bots, a retired version keeps its rating, and old replays go first", async () => {
  const contest = await startContest({ houseBots: ["constant"], quotas: { replaysMb: 0.0015 } });
  const { dir, visitor } = contest;
  const ratedAfter = (matches, { id }) =>
    until(async () => {
      const { standings } = await visitor.get("/api/ladder");
      expect(standings.find(({ version }) => version === id).matches).toBeGreaterThanOrEqual(matches);
      return standings;
    });
  const ada = await contest.as("ada");
  // The house bot plays 1, which beats 4 and loses to 2.
  const weak = await ada.handIn(script(4));
  expect(await ratedAfter(2, weak)).toMatchObject([
    { rank: 1, name: "constant", isHouse: true },
    { rank: 2, name: "ada", provisional: true },
  ]);
  const strong = await ada.handIn(script(2));
  const [{ name, rating }] = await ratedAfter(2, strong);
  expect([name, rating.low < rating.elo, rating.elo < rating.high]).toEqual(["ada", true, true]);
  const retired = await ada.get(`/api/versions/${weak.id}`);
  expect(retired).toMatchObject({ isActive: false, wins: 0, draws: 0 });
  expect(retired.rating.elo).toBeLessThan(rating.elo);
  await ratedAfter(4, strong);
  await contest.pause();
  expect((await ada.get(`/api/versions/${weak.id}`)).rating).toEqual(retired.rating);

  const list = (query) => visitor.all(`/api/matches?entrant=ADA${query}`, "matches");
  expect(await list("&result=loss")).toEqual(await list(`&version=${weak.id}`));
  expect(new Set((await list("&result=win")).map(({ winner }) => winner))).toEqual(new Set([0, 1]));

  const bytes = () =>
    readdirSync(join(dir, "replays")).reduce(
      (sum, file) => sum + statSync(join(dir, "replays", file)).size,
      0,
    );
  await until(() => expect(bytes()).toBeLessThanOrEqual(0.0015 * 2 ** 20));
  const matches = await list("");
  expect(matches.map(({ hasReplay }) => Number(hasReplay)).join("")).toMatch(/^1+0+$/);
  const { json } = await visitor.send("GET", `/api/matches/${matches.at(-1).id}/replay`);
  expect(json.error.message).toMatch(/no longer kept. Its result still counts/);
});

test("a challenge is unrated, waits through a pause, and has a limit", async () => {
  const contest = await startContest({ quotas: { challengesPerMinute: 2 } });
  const { admin, visitor } = contest;
  await contest.pause();
  const [ada] = await contest.enter({ ada: script(1), bob: script(2) });
  const cy = await contest.as("cy");
  const ask = async (member, opponent) => (await member.send("POST", "/api/challenges", { opponent })).code;
  expect([await ask(cy, "ada"), await ask(ada, "cy"), await ask(ada, "ada"), await ask(ada, "BOB")]).toEqual([
    "no-bot",
    "not-found",
    "bad-request",
    202,
  ]);
  expect((await admin.get("/api/admin")).queue).toMatchObject({ challenges: 1, playing: 0 });

  await contest.resume();
  const { kind, players, winner } = await ada.challenge("bob");
  expect([kind, players[winner].name, await ask(ada, "bob")]).toEqual(["challenge", "bob", "too-often"]);
  await contest.pause();
  const matches = await visitor.all("/api/matches", "matches");
  const [{ losses }] = (await ada.get("/api/versions")).versions;
  expect(losses).toBe(matches.length - 2);
  const challenges = matches.filter((match) => match.kind === "challenge");
  expect(challenges.map((match) => match.players[0].name).sort()).toEqual(["ada", "bob"]);
});

test("a house bot that another release has bundled keeps its results, unless it plays otherwise", async () => {
  const first = await startContest({ houseBots: ["constant"] });
  const { dir } = first;
  await first.enter({ ada: script(4) });
  await first.playLadder();
  const { matches } = await first.visitor.get("/api/ladder");
  const before = await until(async () => {
    const { standings } = await first.visitor.get("/api/ladder");
    expect(standings).toMatchObject([{ name: "constant", matches }, { matches }]);
    return standings;
  });
  await first.close();

  async function ladderWith(constant) {
    const sql = "UPDATE versions SET digest = 'of another release' WHERE path IS NULL";
    await withDatabase(dir, (database) => database.run(sql));
    const game = { ...boulders, houseBots: { constant } };
    const contest = await startContest({ dir, game, houseBots: ["constant"] });
    return (await contest.visitor.get("/api/ladder").finally(contest.close)).standings;
  }
  const alike = before.map(({ rating, ...row }) => ({
    ...row,
    rating: { elo: expect.closeTo(rating.elo, -2) },
  }));
  expect(await ladderWith(boulders.houseBots.constant)).toMatchObject(alike);
  expect(await ladderWith(boulders.houseBots.random)).toMatchObject([
    { name: "ada", matches },
    { name: "constant", versionNumber: 2, matches: 0 },
  ]);
});
