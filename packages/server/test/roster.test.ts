import { expect, test } from "vitest";
import { enrol, handInList, sendList } from "./class";
import { script, startContest, withDatabase } from "./support";

const LIST = `name,team,group
Ada Lovelace,1,9A
Sam Lee,1,9A
Sam Lee,1,9B
Grace Hopper,1,9B
Alan Turing,,9B
`;

async function paused(options = {}) {
  const contest = await startContest(options);
  await contest.pause();
  return contest;
}

const ladderOf = async ({ admin }, query = "") =>
  (await admin.get(`/api/ladder${query}`)).standings.map(({ rank, name, group }) => [rank, name, group]);
const save = (pupil, text, base = 0) => pupil.send("PUT", "/api/drafts/python", { text, base });
const draftOf = async (pupil) => (await pupil.get("/api/drafts/python")).text;
const tablesOf = ({ dir }) =>
  withDatabase(dir, (db) =>
    ["accounts", "people", "departures"].map((table) => db.all(`SELECT * FROM ${table}`)),
  );

test("a list makes slips that sign in, and handing it in again changes nothing", async () => {
  const contest = await paused();
  const { admin, visitor } = contest;
  const slips = await handInList(contest, LIST);
  expect(slips.map(({ realName, team, group }) => [realName, team, group])).toEqual([
    ["Ada Lovelace", "1 (9A)", "9A"],
    ["Sam Lee", "1 (9A)", "9A"],
    ["Sam Lee", "1 (9B)", "9B"],
    ["Grace Hopper", "1 (9B)", "9B"],
    ["Alan Turing", null, "9B"],
  ]);
  const signIn = async ({ name, password }) =>
    (await visitor.send("POST", "/api/sessions", { name, password })).code;
  expect(await signIn(slips[1])).toBe(200);

  const before = await tablesOf(contest);
  const again = await handInList(contest, LIST);
  expect(again.map(({ name, password }) => [name, password])).toEqual(
    slips.map(({ name }) => [name, undefined]),
  );
  expect(await tablesOf(contest)).toEqual(before);

  const { people } = await admin.get("/api/admin/people");
  expect(people.map(({ signedInAt }) => signedInAt !== null)).toEqual([false, true, false, false, false]);
  const { accounts: renewed } = await admin.post("/api/admin/slips", { group: "9A" });
  expect(renewed.map(({ realName }) => realName)).toEqual(["Ada Lovelace"]);
  expect(await Promise.all([slips[0], renewed[0], slips[1], slips[2]].map(signIn))).toEqual([
    "wrong-password",
    200,
    200,
    200,
  ]);
  expect(String((await contest.download("tables"))["people.csv"])).toContain(
    `Sam Lee,1 (9B),9B,${slips[2].name},`,
  );
});

test("where each class numbers its pairs, one may be left over, but a pair's half in the wrong class is refused", async () => {
  const contest = await paused();
  const list = "name,team,group\nA,1,9A\nB,1,9A\nC,2,9A\nD,1,9B\nE,1,9B\nF,2,9B\nG,2,9B";
  expect((await sendList(contest, `${list}\nH,2,9B`)).json.error.message).toMatch(/^Row 4: the team "2"/);
  expect(await handInList(contest, list)).toHaveLength(7);
  const { entrants } = await contest.admin.get("/api/admin/entrants");
  expect(entrants.map(({ name }) => name).sort()).toEqual(["1 (9A)", "1 (9B)", "2 (9A)", "2 (9B)"]);
});

test("a list that is doubtful or too long changes nothing", async () => {
  const contest = await paused({ quotas: { entrants: 7 } });
  await handInList(contest, LIST);
  const before = await tablesOf(contest);
  for (const [list, message] of [
    ["name,team,group\nNew Pupil,2,9A\nOther Pupil,2,9B", /^Row 2: the team "2" is also in row 3/],
    ["name,team\nNew Pupil,1", /^Row 2: several groups have a team "1"/],
    ["name,team\nAda Lovelace,7\nSam Lee,7", /^Row 3: it is not clear/],
    [`${LIST}A,,9C\nB,,9C\nC,,9C`, /8 people, and the limit is 7/],
    [`name\n${"x".repeat(2 ** 20)}`, /at most 1 MB/],
  ])
    expect((await sendList(contest, list)).json.error.message).toMatch(message);
  expect(await tablesOf(contest)).toEqual(before);
});

test("teammates share versions and drafts, never overwrite each other, and are filtered by group", async () => {
  const contest = await paused();
  const [ada, sam, otherSam, , alan] = await enrol(contest, LIST);
  const version = await ada.handIn(script(3));
  await alan.handIn(script(4));
  expect((await sam.get(`/api/versions/${version.id}`)).handedInBy).toEqual({
    name: ada.name,
    realName: null,
  });
  expect((await contest.admin.get(`/api/versions/${version.id}`)).handedInBy.realName).toBe("Ada Lovelace");
  expect((await otherSam.send("GET", `/api/versions/${version.id}/source`)).status).toBe(404);
  expect(await ladderOf(contest)).toEqual([
    [1, "1 (9A)", "9A"],
    [2, alan.name, "9B"],
  ]);
  expect(await ladderOf(contest, "?group=9b")).toEqual([[1, alan.name, "9B"]]);

  expect([(await save(ada, "hers")).code, (await save(sam, "his")).code]).toEqual([200, "draft-changed"]);
  expect([await draftOf(sam), await draftOf(otherSam)]).toEqual(["hers", null]);
  const [kept] = (await ada.get("/api/drafts/python/history")).history;
  expect((await ada.get(`/api/drafts/python/history/${kept.id}`)).text).toBe("his");
});

test("a pupil who changes team keeps what they had, and sees nothing that the old team does next", async () => {
  const contest = await paused();
  const list = (team) => `name,team\nAda,Red\nBob,${team}\nCy,Blue`;
  const [ada, bob, cy] = await enrol(contest, list("Red"));
  const old = await ada.handIn(script(3));
  await save(bob, "red draft");
  await save(cy, "blue draft");
  const blue = await cy.handIn(script(5));
  expect((await handInList(contest, list("Blue"))).map(({ hasMoved }) => hasMoved)).toEqual([
    false,
    true,
    false,
  ]);
  await save(ada, "red secret", 1);
  const later = await ada.handIn(script(4));

  expect(await draftOf(bob)).toBe("blue draft");
  const { team, earlier } = await bob.get("/api/team");
  expect(team).toEqual({ name: "Blue", members: [bob.name, cy.name], code: null });
  expect(earlier).toMatchObject([{ name: "Red", drafts: ["python"], versions: [{ id: old.id }] }]);
  const draft = `/api/team/earlier/${earlier[0].id}/python`;
  const { bytes, headers } = await bob.send("GET", draft);
  expect([String(bytes), headers.get("Content-Disposition")]).toEqual([
    "red draft",
    expect.stringContaining("draft.py"),
  ]);

  // What his editor had not saved for Red stays with him alone.
  const [history, entry] = ["/api/drafts/python/history", String(ada.id)];
  await bob.post(history, { text: "red, typed", reason: "conflict", entry });
  const left = await bob.send("PUT", "/api/drafts/python", { text: "red, left", base: 1, entry });
  expect([left.code, await draftOf(cy)]).toEqual(["draft-changed", "blue draft"]);
  const [kept] = (await bob.get(history)).history;
  expect((await bob.get(`${history}/${kept.id}`)).text).toBe("red, left");
  expect((await cy.send("GET", `${history}/${kept.id}`)).status).toBe(404);

  // Back in Red, he keeps nothing of Blue's, since all of it is from before his time.
  await handInList(contest, list("Red"));
  expect((await bob.get("/api/team")).earlier.map(({ name }) => name)).toEqual(["Red"]);
  const lengths = [ada, bob, cy].map(async (pupil) => (await pupil.get(history)).history.length);
  expect(await Promise.all(lengths)).toEqual([0, 2, 0]);
  await handInList(contest, list("Green"));

  const source = ({ id }) => `/api/versions/${id}/source`;
  const asks = [
    [bob, source(old)],
    [bob, source(later)],
    [cy, source(old)],
    [cy, draft],
    [bob, source(blue)],
  ];
  expect(await Promise.all(asks.map(async ([who, path]) => (await who.send("GET", path)).status))).toEqual([
    200, 404, 404, 404, 404,
  ]);
});

test("bots follow their people through pairing, renumbering and parting", async () => {
  const contest = await paused();
  const list = (...teams) =>
    `name,team\n${["Ada", "Bob", "Cy"].map((name, at) => `${name},${teams[at]}`).join("\n")}`;
  const pupils = await enrol(contest, list("", "", "2"));
  const ids = [];
  for (const [index, pupil] of pupils.entries()) ids.push((await pupil.handIn(script(index + 1))).id);
  const after = async (...teams) => {
    await handInList(contest, list(...teams));
    const playing = await Promise.all(
      pupils.map(async (pupil) => (await pupil.get("/api/versions")).playing?.id),
    );
    return [playing.map((id) => ids.indexOf(id)), (await ladderOf(contest)).map(([, name]) => name)];
  };
  expect(await after("1", "1", "2")).toEqual([
    [0, 0, 2],
    ["1", "2"],
  ]);
  expect(await after("2", "2", "1")).toEqual([
    [0, 0, 2],
    ["2", "1"],
  ]);
  expect(await after("1", "1", "1")).toEqual([[2, 2, 2], ["1"]]);
  expect(await after("2", "2", "1")).toEqual([
    [0, 0, 2],
    ["2", "1"],
  ]);
  expect(await after("", "", "")).toEqual([[0, 1, 2], pupils.map(({ name }) => name)]);
});

test("the organiser moves, corrects and deletes one person", async () => {
  const contest = await paused();
  const { admin } = contest;
  const [ada, , , , alan] = await handInList(contest, LIST);
  const change = ({ id }, body) => admin.send("PATCH", `/api/admin/people/${id}`, body);
  expect((await change(alan, { team: "1 (9A)" })).json.error.message).toMatch(/That team is in 9A/);
  expect((await change(alan, { team: "1 (9A)", group: "9a" })).json).toMatchObject({
    team: "1 (9A)",
    group: "9A",
  });
  expect((await change(alan, { realName: "A. M. Turing" })).json).toMatchObject({
    realName: "A. M. Turing",
    team: "1 (9A)",
  });
  expect((await change(alan, { group: "9B" })).json.error?.message).toMatch(/^The team "1 \(9A\)" is in 9A/);
  expect((await change(alan, { group: "9B", team: "" })).json).toMatchObject({
    team: null,
    group: "9B",
    entry: alan.name,
  });

  const signedIn = await contest.as(ada.name);
  await signedIn.handIn(script(1));
  await admin.ask("DELETE", `/api/admin/people/${ada.id}`);
  expect((await signedIn.send("GET", "/api/versions")).status).toBe(401);
  expect(await ladderOf(contest)).toEqual([[1, "1 (9A)", "9A"]]);
  expect(JSON.stringify([await tablesOf(contest), await admin.get("/api/admin/log")])).not.toContain(
    "Lovelace",
  );
});

test("without a list, a team has a code, once the organiser allows teams", async () => {
  const contest = await paused();
  const [ada, bob, cy] = [await contest.as("ada"), await contest.as("bob"), await contest.as("cy")];
  expect((await ada.send("POST", "/api/team", { name: "Owls" })).code).toBe("not-allowed");
  await contest.admin.patch("/api/admin", { teamSize: 2 });
  await ada.handIn(script(1));
  await bob.handIn(script(2));
  expect((await ada.send("POST", "/api/team", { name: "Bob" })).code).toBe("name-taken");
  const { code } = (await ada.post("/api/team", { name: "Owls" })).team;
  const join = async (who, typed) => (await who.send("POST", "/api/team/members", { code: typed })).code;
  expect([
    await join(bob, "guess"),
    await join(bob, code.toLowerCase().replace(" ", "")),
    await join(cy, code),
  ]).toEqual(["wrong-team-code", 200, "not-allowed"]);
  expect(await ladderOf(contest)).toEqual([[1, "Owls", null]]);
  expect((await bob.get("/api/me")).me).toMatchObject({ name: "bob", entry: "Owls" });

  await bob.ask("DELETE", "/api/team");
  expect((await ladderOf(contest)).map(([, name]) => name)).toEqual(["Owls", "bob"]);
  expect(await join(bob, code)).toBe("wrong-team-code");
});

test("the log says what each organiser changed, and outlasts a co-teacher", async () => {
  const contest = await paused();
  const { admin, visitor } = contest;
  const { id, password } = await admin.post("/api/admin/organisers", { name: "Mr Okafor" });
  expect(await visitor.post("/api/sessions", { name: "mr okafor", password })).toMatchObject({
    role: "organiser",
  });
  const [teacher, ada] = [await contest.as("Mr Okafor"), await contest.as("ada")];
  await teacher.patch(`/api/admin/entrants/${ada.id}`, { name: "Ada", isDisqualified: true });
  await teacher.send("PATCH", "/api/admin", { joinCode: "" });
  await handInList({ admin: teacher }, LIST);
  await admin.ask("DELETE", `/api/admin/organisers/${id}`);
  expect((await teacher.send("GET", "/api/admin")).status).toBe(401);
  const { changes } = await admin.get("/api/admin/log");
  expect(changes.reverse().map(({ organiser, action, details }) => [organiser, action, details])).toEqual([
    ["admin", "Changed the contest", "paused: yes"],
    ["admin", "Added a co-teacher", "name: Mr Okafor"],
    ["Mr Okafor", "Changed an entrant", "ada; name: Ada; disqualified: yes"],
    ["Mr Okafor", "Handed in a class list", "5 listed, 5 new, 0 moved"],
    ["admin", "Removed a co-teacher", "Mr Okafor"],
  ]);
});
