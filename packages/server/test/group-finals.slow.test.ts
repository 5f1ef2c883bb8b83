import { createHash } from "node:crypto";
import { parse } from "smol-toml";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { Fact } from "../src/storage/database";
import { MIGRATIONS } from "../src/storage/migrations";
import { enrol, sendList } from "./class";
import { script, startContest, withDatabase } from "./support";

const namesOf = ({ standings }) => standings.map(({ name }) => name);
const sha256 = (text) => createHash("sha256").update(text).digest("hex");

test("each group has finals of its own, which stay secret until its own podium", async () => {
  const contest = await startContest({ finals: { rounds: 2 } });
  const { admin, visitor } = contest;
  await contest.pause();
  const list = "name,team,group\nA,a4,9A\nB,a5,9A\nC,b7,9/B\nD,b6,9/B\nE,alone,9C";
  const pupils = await enrol(contest, list);
  await Promise.all(pupils.map((pupil, at) => pupil.handIn(script([4, 5, 7, 6, 3][at]))));
  const [inA, , inB, , alone] = pupils;
  await admin.post("/api/admin/finals", { byGroup: true });
  expect((await contest.finalsDone()).groups).toEqual(["9/B", "9A"]);
  expect((await sendList(contest, list.replace("A,a4", "A,a5"))).code).toBe("wrong-time");
  expect((await alone.get("/api/me")).me.status.kind).toBe("left-out");

  const { site } = await admin.post("/api/admin/finals/reveal", { group: "9A", step: 1000 });
  expect(await inA.get("/api/finals")).toMatchObject({ group: "9A", isRevealed: true, seed: null });
  expect(namesOf(await visitor.get("/api/finals"))).toEqual(["a5", "a4"]);
  expect((await inA.get("/api/me")).me.status.place).toMatchObject({ rank: 2, among: 2 });
  const secret = await inB.get("/api/finals");
  expect(secret).toMatchObject({ group: "9/B", isRevealed: false, standings: [] });
  expect((await inB.get("/api/me")).me.status.place).toBe(null);
  const ids = await withDatabase(contest.dir, (db) =>
    db.all("SELECT id FROM matches WHERE kind = 'finals' ORDER BY id"),
  );
  const paths = [secret.site, "/finals/", site, ...ids.map(({ id }) => `/api/matches/${id}/replay`)];
  const statuses = () => Promise.all(paths.map(async (path) => (await inB.send("GET", path)).status));
  expect(await statuses()).toEqual([404, 404, 200, 404, 404, 200, 200]);
  const early = await inB.get("/api/finals?group=9A");

  await admin.post("/api/admin/finals/reveal", { group: "9/B", step: 1000 });
  expect(await statuses()).toEqual(paths.map(() => 200));
  // Whatever 9A's podium opened must not have held the seed that the other group's finals come from.
  const { seed, groupSeed } = await inB.get("/api/finals");
  const files = await contest.download("finals");
  const seedOf = (folder) => parse(String(files[`finals/${folder}/finals.toml`])).seed;
  const opened = Object.keys(files).filter((path) => path.startsWith("finals/group-9A/public/"));
  const published = JSON.stringify(early) + opened.map((path) => files[path]).join();
  const seeds = [seedOf("group-9A"), seedOf("group-9_B"), seed];
  expect(seeds.map((one) => published.includes(one))).toEqual([true, false, false]);
  expect(seeds).toEqual([sha256(`${seed} 9A`), sha256(`${seed} 9/B`), seed]);
  expect([early.groupSeed, groupSeed, secret.groupSeed]).toEqual([seeds[0], seeds[1], null]);
  expect(secret.seedHash).toBe(sha256(seed));
  expect(namesOf(await inA.get("/api/finals?entrant=b6"))).toEqual(["b7", "b6"]);
  expect((await visitor.get("/api/contest")).phase).toBe("over");
  expect(Object.keys(await contest.download("tables"))).toEqual(
    expect.arrayContaining(["finals-group-9A-standings.csv", "finals-group-9_B-standings.csv"]),
  );
});

test("finals that were stored before there were groups go on from the step that they had come to", async () => {
  const contest = await startContest({ finals: { rounds: 2 } });
  await contest.pause();
  await contest.enter({ four: script(4), five: script(5), six: script(6) });
  await contest.playFinals();
  await contest.admin.post("/api/admin/finals/reveal", { step: 2 });
  const before = await contest.visitor.get("/api/finals");
  const dir = folderWith(await contest.download("backup"));
  await withDatabase(dir, (database) => {
    const [state, finals] = [new Fact(database, "state"), new Fact(database, "finals")];
    const { group: _, folder: __, outcome, ...record } = finals.get().fields[0];
    finals.set({ ...record, outcome: { ...outcome, range: undefined } });
    state.update({ reveal: state.get().reveal.shows[0] });
    database.exec(MIGRATIONS.find((step) => step.includes("a field for each group")));
  });
  const { admin, visitor } = await startContest({ dir });
  expect(await visitor.get("/api/finals")).toEqual(before);
  await admin.post("/api/admin/finals/reveal", { step: 1000 });
  expect(namesOf(await visitor.get("/api/finals"))).toEqual(["six", "five", "four"]);
  expect((await visitor.send("GET", "/finals/")).status).toBe(200);
});
