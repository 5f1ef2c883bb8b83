import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { bouldersRules } from "@arena/boulders-core";
import { parseReplay, verifyReplay } from "@arena/game";
import { beforeAll, expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { ROUTES } from "../src/api/routes";
import { accessTable, VIEWERS } from "./access-table";
import { PHASES, PRIVATE, playThroughPhases, SURNAME } from "./phases";
import { JOIN_CODE, script, startContest, until, unzip, withDatabase } from "./support";

let played: Awaited<ReturnType<typeof playThroughPhases>>;
beforeAll(async () => {
  played = await playThroughPhases();
});

async function contestIn(phase, options = {}) {
  const playground = folderWith({ "index.html": "<p>An editor" });
  const contest = await startContest({ dir: folderWith(played.backups[phase]), playground, ...options });
  const [rival, owner] = [await contest.as("rival"), await contest.as("owner")];
  return { ...contest, rival, owner, organiser: contest.admin };
}

async function ask(client, route, { at, query = "", body } = {}) {
  const [method, path] = route.split(" ");
  const parameters = [at].flat();
  const address = path.replace(/\{\w+\}/g, () => parameters.shift()) + query;
  if (path.endsWith("/api/replays")) {
    const answer = await client.send(method, address);
    return answer.status === 200
      ? { ...answer, bytes: Object.values(await unzip(answer.bytes)).join() }
      : answer;
  }
  if (!path.endsWith("/api/events")) return client.send(method, address, body);
  const { status, close } = await client.listen(() => {}, address);
  close();
  return { code: status, status, bytes: "" };
}

const privateIn = (text) => Object.keys(PRIVATE).filter((kind) => text.includes(PRIVATE[kind]));
const namesOf = (list) => list.map(({ name }) => name);

test("the table has every route", () => {
  const listed = accessTable(played).map(([route]) => route);
  const routes = Object.values(ROUTES).map(
    ({ method, path }) => `${method} ${path.replace(/:(\w+)/g, "{$1}")}`,
  );
  expect(routes.filter((route) => !listed.includes(route))).toEqual([]);
});

const CASTS = [
  ...PHASES.map((phase) => [phase, "each viewer"]),
  ...["frozen", "revealing", "over"].map((phase) => [phase, "a teammate and a co-teacher"]),
];

test.each(CASTS)("%s: every route answers %s as the table says", async (phase, cast) => {
  const contest = await contestIn(phase);
  const isCoTeacher = cast !== "each viewer";
  if (isCoTeacher) {
    contest.owner = await contest.as(played.teammate.name);
    contest.organiser = await contest.as("co-teacher");
  }
  const spare = (await contest.as("spare")).id;
  await contest.as("spare person");
  const sparePerson = (await contest.admin.get("/api/admin/people")).people.at(-1).id;
  const spareTeacher = (await contest.admin.post("/api/admin/organisers", { name: "spare teacher" })).id;
  const table = accessTable({ ...played, spare, sparePerson, spareTeacher, isCoTeacher });
  for (const [column, viewer] of VIEWERS.entries()) {
    let seen = "";
    for (const [route, cells, sent] of table) {
      if (sent?.isOnce && phase !== "over") continue;
      const { code, bytes } = await ask(contest[viewer], route, sent);
      const cell = cells[column];
      const what = `${viewer}: ${route} ${JSON.stringify(sent) ?? ""}`;
      expect.soft(code, what).toBe(typeof cell === "function" ? cell(phase) : cell);
      if (!sent?.tellsSecret) seen += bytes;
    }
    const isOrganiser = viewer === "organiser";
    const hasSeed = PHASES.indexOf(phase) >= PHASES.indexOf(isOrganiser ? "unrevealed" : "over");
    expect
      .soft({
        viewer,
        private: privateIn(seen),
        realNames: seen.includes(SURNAME),
        joinCode: seen.includes(JOIN_CODE),
        projectorKey: seen.includes(played.projectorKey),
        seed: seen.includes(played.seed),
      })
      .toEqual({
        viewer,
        private: isOrganiser || viewer === "owner" ? Object.keys(PRIVATE) : [],
        realNames: isOrganiser,
        joinCode: isOrganiser,
        projectorKey: isOrganiser,
        seed: hasSeed,
      });
  }
  expect(contest.notices.filter((notice) => !notice.startsWith("Warning"))).toEqual([]);
});

function mayAsk(route, viewer) {
  const { who } = Object.values(ROUTES).find(({ call }) => call === route.replace(/\{(\w+)\}/g, ":$1"));
  const allowed = { anyone: VIEWERS, "signed-in": VIEWERS.slice(1), entrant: ["rival", "owner"] };
  return (allowed[who] ?? ["organiser"]).includes(viewer);
}

// Finals that are being played go on to their end, so that phase does not stand still.
test.each(["frozen", "revealing", "over"])(
  "%s: a season that ended so shows each viewer what it did before, and nobody can change it",
  async (phase) => {
    const contest = await contestIn(phase);
    const table = accessTable({ ...played, spare: 0, sparePerson: 0, spareTeacher: 0, isSeasonOver: true });
    await contest.admin.post("/api/admin/seasons", { after: 1, settings: { games: 30 } });
    // These belong to the present season.
    const isAccounts = /\/playground|\/drafts/;
    for (const [column, viewer] of VIEWERS.entries()) {
      let seen = "";
      for (const [route, cells, sent] of table) {
        if (isAccounts.test(route) || /\/(entrants\/\{id\}|reveal)$/.test(route) || sent?.isOnce) continue;
        const { code, bytes } = await ask(contest[viewer], route.replace(" ", " /seasons/1"), sent);
        const cell = typeof cells[column] === "function" ? cells[column](phase) : cells[column];
        const isAnswered = route.startsWith("GET") || !mayAsk(route, viewer);
        expect
          .soft(code, `${viewer}: ${route} ${JSON.stringify(sent)}`)
          .toBe(isAnswered ? cell : "season-over");
        if (!sent?.tellsSecret) seen += bytes;
      }
      const isOwn = viewer === "organiser" || viewer === "owner";
      expect.soft(privateIn(seen), viewer).toEqual(isOwn ? Object.keys(PRIVATE) : []);
      expect.soft(seen.includes(SURNAME), viewer).toBe(viewer === "organiser");
      const hasSeed = phase === "over" || (phase === "revealing" && viewer === "organiser");
      expect.soft(seen.includes(played.seed), viewer).toBe(hasSeed);
    }

    await contest.admin.patch("/seasons/1/api/admin", { freeze: null });
    if (phase !== "frozen") await contest.admin.post("/seasons/1/api/admin/finals/reveal", { step: 1000 });
    await contest.visitor.get(
      `/seasons/1/api/matches/${played.ids[phase === "frozen" ? "others" : "final"]}`,
    );
  },
);

test("an earlier season is as private as the present one, and one is there in the team that one ended it in", async () => {
  const contest = await contestIn("over", { public: undefined });
  const { visitor, rival, owner, admin, dir } = contest;
  await admin.post("/api/admin/seasons", { after: 1 });
  const newcomer = await contest.as("newcomer");
  await withDatabase(dir, (database) => {
    database.run("UPDATE people SET account = ? WHERE name IN ('rival', 'newcomer')", played.ids.owner);
    database.run("UPDATE people SET account = ? WHERE name = 'owner'", played.ids.rival);
  });
  const statusOf = async (viewer, path) => (await viewer.send("GET", `/seasons/1${path}`)).status;
  for (const path of ["/api/ladder", "/api/seasons", "/api/matches", "/finals/"])
    expect([await statusOf(visitor, path), await statusOf(newcomer, path)], path).toEqual([401, 200]);
  const source = `/api/versions/${played.ids.accepted}/source`;
  const viewers = [owner, rival, newcomer];
  expect(await Promise.all(viewers.map((viewer) => statusOf(viewer, source)))).toEqual([200, 404, 404]);
  for (const viewer of viewers) {
    const { bytes } = await viewer.send("GET", `/seasons/1/api/matches/${played.ids.early}/replay`);
    expect(privateIn(String(bytes)).length > 0).toBe(viewer === owner);
  }
});

test("by default a stranger gets 401 and no name, and the projector's key opens just what a visitor would see", async () => {
  const contest = await contestIn("over", { public: undefined });
  const { visitor, admin, rival } = contest;
  await admin.patch("/api/admin", { notice: "Well done, fourth" });
  const open =
    /^GET \/(healthz|robots.txt|playground.*|api\/(openapi.json|contest|rules|kits|me|projector).*)?$|^POST \/api\/(accounts|setup)$/;
  for (const [route, [cell], sent = {}] of accessTable({ ...played, spare: 0 })) {
    const withKey = (key) => ({ ...sent, query: `${sent.query ? `${sent.query}&` : "?"}key=${key}` });
    const { status, bytes, headers } = await ask(visitor, route, withKey("guess"));
    expect.soft(status === 401, route).toBe(!open.test(route));
    expect.soft(String(bytes), route).not.toMatch(/\bfourth\b/);
    if (headers) expect.soft(headers.get("X-Robots-Tag"), route).toBe("noindex, nofollow");
    const { code } = await ask(visitor, route, withKey(played.projectorKey));
    expect.soft(code, route).toBe(typeof cell === "function" ? cell("over") : cell);
  }
  for (const path of ["/api/ladder", "/api/ladder?as=visitor", "/finals/", "/finals/index.html"]) {
    expect((await visitor.send("GET", path)).status, path).toBe(401);
    expect((await rival.send("GET", path)).status, path).toBe(200);
  }
  expect((await rival.get("/api/contest")).notice).toBe("Well done, fourth");
  expect(String(await visitor.get("/robots.txt"))).toBe("User-agent: *\nDisallow: /\n");
  const forRoom = await admin.send("GET", `/api/matches/${played.ids.early}/replay?as=visitor`);
  expect([forRoom.status, privateIn(String(forRoom.bytes))]).toEqual([200, []]);
});

test("a filtered replay keeps the moves and the fault's kind and turn, and still opens and verifies", async () => {
  const contest = await contestIn("over");
  for (const id of [played.ids.early, played.ids.final]) {
    for (const viewer of VIEWERS) {
      const text = String((await contest[viewer].send("GET", `/api/matches/${id}/replay`)).bytes);
      const replay = parseReplay(text);
      expect(verifyReplay(bouldersRules, replay)).toEqual([]);
      const { fault } = replay.players.find(({ name }) => name === "owner");
      expect(fault).toMatchObject({ kind: "crash", turn: 5 });
      const isOwn = viewer === "owner" || viewer === "organiser";
      expect(privateIn(text).length > 0).toBe(isOwn);
    }
  }

  const read = (folder) =>
    readdirSync(folder, { recursive: true })
      .map((path) => join(folder, path))
      .map((path) => (statSync(path).isFile() ? readFileSync(path, "utf8") : ""))
      .join();
  expect(privateIn(read(join(contest.dir, "finals/public")))).toEqual([]);
  expect(read(join(contest.dir, "finals"))).not.toContain(SURNAME);
  expect(privateIn(read(join(contest.dir, "finals/results")))).toEqual(
    expect.arrayContaining(["log", "fault"]),
  );
  for (const path of ["/finals/..%2ffinals.toml", "/finals/%2e%2e%2f%2e%2e%2fcontest.db", "/contest.db"])
    expect((await contest.visitor.send("GET", path)).status).toBe(404);
});

test("during a freeze, the ladder, its counts and the lists stand as they stood, but for one's own matches", async () => {
  const { visitor, rival, owner, admin } = await contestIn("frozen");
  const { early, late, others, accepted } = played.ids;
  for (const viewer of [visitor, rival, owner])
    expect(await viewer.get("/api/ladder")).toEqual(played.frozenLadder);
  expect(namesOf(played.frozenLadder.standings)).toEqual(["rival", "owner"]);
  expect((await owner.get(`/api/versions/${accepted}`)).rating).toEqual(
    played.frozenLadder.standings[1].rating,
  );
  const live = await admin.get("/api/ladder");
  expect([live.isFrozen, live.standings.length]).toEqual([false, 4]);
  expect(live.matches).toBeGreaterThan(played.frozenLadder.matches);

  const listed = async (viewer, query = "") => {
    const ids = (await viewer.all(`/api/matches${query}`, "matches")).map(({ id }) => id);
    return [early, late, others].filter((id) => ids.includes(id));
  };
  expect(await listed(visitor)).toEqual([early]);
  expect(await listed(rival, "?entrant=owner")).toEqual([early]);
  expect(await listed(owner)).toEqual([early, late]);
  expect(await listed(owner, "?entrant=third")).toEqual([late]);
  expect(await listed(admin)).toEqual([early, late, others]);

  await admin.patch("/api/admin", { freeze: null });
  expect(await listed(visitor)).toEqual([early, late, others]);
  expect((await visitor.get("/api/ladder")).matches).toBe(live.matches);
});

test("during a freeze, events tell nobody but the organiser of other people's uploads and matches", async () => {
  const contest = await contestIn("frozen");
  const heard = {};
  for (const viewer of VIEWERS) {
    heard[viewer] = new Set();
    await contest[viewer].listen((topic) => heard[viewer].add(topic));
  }
  await (await contest.as(played.teammate.name)).handIn(script(3));
  await contest.resume();
  await contest.owner.challenge("third");
  await contest.marks();
  await contest.pause();
  // Whatever is still waiting to be told goes out with this.
  for (const topics of Object.values(heard)) topics.delete("contest");
  await contest.admin.patch("/api/admin", { notice: "The end" });
  await until(() => expect(VIEWERS.filter((viewer) => !heard[viewer].has("contest"))).toEqual([]));

  expect([...heard.visitor]).toEqual(["contest"]);
  expect([...heard.rival].filter((topic) => topic === "versions" || topic === "milestones")).toEqual([]);
  expect([...heard.owner].sort()).toEqual(["contest", "matches", "milestones", "versions"]);
  expect([...heard.organiser].sort()).toEqual([
    "admin",
    "contest",
    "ladder",
    "matches",
    "milestones",
    "versions",
  ]);
});

test("the finals are known as far as they are revealed, and their seed was fixed beforehand", async () => {
  const { visitor, owner, admin } = await contestIn("unrevealed");
  const order = ["rival", "owner", "third", "fourth"];
  const finalsListed = async (viewer) =>
    (await viewer.all("/api/matches", "matches")).filter(({ kind }) => kind === "finals").length;
  expect(namesOf((await admin.get("/api/finals")).standings)).toEqual(order);
  expect(await finalsListed(admin)).toBe(0);

  const known = [];
  let finals = await visitor.get("/api/finals");
  const { seedHash } = finals;
  while (!finals.isRevealed) {
    const owners = await owner.get("/api/finals");
    expect([owners.standings, owners.show.screen]).toEqual([finals.standings, finals.show.screen]);
    expect([finals.seed ?? owners.seed, await finalsListed(owner)]).toEqual([null, 0]);
    known.push(namesOf(finals.standings).join());
    await admin.post("/api/admin/finals/reveal");
    finals = await visitor.get("/api/finals");
  }
  expect([...new Set(known)]).toEqual(["", "fourth", "third,fourth"]);
  expect(namesOf(finals.standings)).toEqual(order);
  expect(createHash("sha256").update(finals.seed).digest("hex")).toBe(seedHash);
  expect(await finalsListed(visitor)).toBe(6);
  expect((await visitor.get("/api/ladder")).isFrozen).toBe(false);
});
