// Drives a contest through a random order of events, and holds every entrant's status to the database after each.
import fc from "fast-check";
import { expect, test } from "vitest";
import { formOf } from "./client.mjs";
import { script, startContest, until, withDatabase } from "./support";

const STEPS = 100;
const [PAST, FUTURE] = ["2000-01-01T00:00:00Z", "2999-01-01T00:00:00Z"];

/** What the rows say of each entrant, by the manual's rules and with none of the server's code. */
function expectedFrom(database) {
  const fact = (name) =>
    JSON.parse(database.get("SELECT json FROM facts WHERE name = ?", name)?.json ?? "null");
  const [state, finals] = [fact("state"), fact("finals")?.fields[0]];
  const isOpen = state.finals === "none" && !state.isClosed && (state.deadline ?? Infinity) > Date.now();
  const standings = state.reveal.isComplete ? finals.outcome.standings : [];

  return database.all("SELECT * FROM accounts WHERE role = 'entrant' ORDER BY id").map((account) => {
    const versions = database.all("SELECT * FROM versions WHERE account = ?", account.id);
    const active = versions.find(({ id }) => id === account.activeVersion && !account.isDisqualified);
    const isIn = finals ? finals.finalists.some((one) => one.account === account.id) : account.isFinalist;
    const rank = standings.find(({ name }) => name === account.name)?.rank;
    const [kind] = [
      ["disqualified", account.isDisqualified],
      ["no-bot", versions.length === 0],
      ["rejected", versions.every(({ status }) => status === "rejected")],
      ["checking", !active],
      ["left-out", !isIn],
      ["placed", rank],
      ["playing", isOpen],
      ["finalist", true],
    ].find(([, holds]) => holds);
    const isShared = standings.filter((standing) => standing.rank === rank).length > 1;
    return {
      kind,
      version: active ? { id: active.id, number: active.number } : null,
      place: rank ? { rank, among: standings.length, isShared } : null,
      mayHandIn: isOpen && !account.isDisqualified,
    };
  });
}

function expectTrueWords({ kind, text, version, place, mayHandIn }) {
  if (version && kind !== "left-out") expect(text).toMatch(new RegExp(`ersion ${version.number}\\b`));
  expect(/Version \d+ plays for you/.test(text), text).toBe(kind === "playing");
  expect(/(go|goes) to the finals|is in the finals/.test(text), text).toBe(kind === "finalist");
  expect(/You came (joint )?(\d+)/.exec(text)?.[2], text).toBe(place ? String(place.rank) : undefined);
  if (!mayHandIn) expect(text).not.toMatch(/hand it in/i);
}

test("an entrant's status is true after every step of a random contest, wherever it is shown", async () => {
  const contest = await startContest({ finals: { rounds: 1 }, quotas: { uploadsPerMinute: 100 } });
  const { admin, dir } = contest;
  await contest.pause();
  const members = await contest.enter({ ada: script(1), bob: script(1), cy: script(2), dee: script(3) });
  for (const name of ["eve", "fay"]) members.push(await contest.as(name));

  await admin.patch(`/api/admin/entrants/${members[3].id}`, { isFinalist: false });
  await members[4].handIn("An essay", "notes.txt");

  const seen = new Set();
  const expected = () => withDatabase(dir, (database) => database.atOneMoment(() => expectedFrom(database)));
  async function check(history) {
    const before = await expected();
    const { entrants } = await admin.get("/api/admin/entrants");
    const shown = await Promise.all(
      members.map(async (member) => [
        (await member.get("/api/me")).me.status,
        (await member.get("/api/versions?limit=1")).status,
        entrants.find(({ id }) => id === member.id).status,
      ]),
    );
    // A check or the finals went on meanwhile.
    if (JSON.stringify(await expected()) !== JSON.stringify(before)) return check(history);
    expect(shown, history.join(", ")).toMatchObject(before.map((status) => [status, status, status]));
    for (const status of shown.flat()) expectTrueWords(status);
    for (const { kind, mayHandIn } of before) seen.add(`${kind}, ${mayHandIn ? "open" : "shut"}`);
  }

  // Many of these are refused at the time, which must change nothing either.
  const set = (changes) => admin.send("PATCH", "/api/admin", changes);
  const change = ({ id }, changes) => admin.send("PATCH", `/api/admin/entrants/${id}`, changes);
  const upload = (member, ...file) => member.send("POST", "/api/versions", formOf(...file));
  const ACTIONS = {
    uploadBot: (member, roll) => upload(member, script(1 + (roll % 3))),
    uploadNotes: (member, roll) => upload(member, `Draft ${roll}`, "notes.txt"),
    async switch(member, roll) {
      const { versions } = await member.get("/api/versions");
      await member.send("POST", `/api/versions/${versions[roll % versions.length]?.id ?? 0}/activate`);
    },
    freeze: (_, roll) => set({ freeze: roll % 2 ? PAST : null }),
    rename: (member, roll) => change(member, { name: `team ${roll % 6}` }),
    disqualify: (member, roll) => change(member, { isDisqualified: roll % 3 === 0 }),
    leaveOut: (member, roll) => change(member, { isFinalist: roll % 2 === 0 }),
    close: (_, roll) => (roll % 2 ? admin.post("/api/admin/close") : set({ deadline: PAST })),
    reopen: (_, roll) => set(roll % 3 ? { deadline: FUTURE } : { isClosed: false }),
    finals: () => admin.send("POST", "/api/admin/finals", {}),
    reveal: (_, roll) => admin.send("POST", "/api/admin/finals/reveal", { step: roll % 2 ? 1000 : roll % 5 }),
    discard: () => admin.ask("DELETE", "/api/admin/finals").then(contest.pause),
  };
  const names = [...Object.keys(ACTIONS), "uploadBot", "reopen", "reveal"];
  const step = fc.tuple(fc.constantFrom(...names), fc.constantFrom(...members), fc.nat(999));

  const history = [];
  await check(history);
  for (const [name, member, roll] of fc.sample(step, {
    seed: 1,
    numRuns: STEPS,
    unbiased: true,
  })) {
    history.push(`${name} ${member.name} ${roll}`);
    await ACTIONS[name](member, roll);
    await check(history);
    // Each step starts at rest, so that the seed alone decides what happens.
    const isAtRest = async () =>
      (await admin.get("/api/admin")).queue.checks === 0 &&
      (await admin.get("/api/finals")).status !== "running";
    if (await isAtRest()) continue;
    await until(async () => expect(await isAtRest()).toBe(true));
    await check(history);
  }

  const inBoth = ["no-bot", "rejected", "left-out"].flatMap((kind) => [`${kind}, open`, `${kind}, shut`]);
  const others = ["playing, open", "finalist, shut", "placed, shut", "disqualified, shut"];
  expect([...seen]).toEqual(expect.arrayContaining([...inBoth, ...others]));
});
