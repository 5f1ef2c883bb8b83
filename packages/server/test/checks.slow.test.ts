import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { pause } from "../../../test/support/pause";
import { testWith } from "../../../test/support/programs";
import { barePython, typescriptBot } from "../../runner/test/support";
import { always, script, startContest, until } from "./support";

const PATIENT = { time: "600+0", quotas: { uploadsPerMinute: 100 } };
const activeOf = async (member) =>
  (await member.get("/api/versions")).versions.find(({ isActive }) => isActive)?.number;

/** Bots that hang in their first turn until the gate is opened, and then run `after`. */
function gate() {
  const folder = folderWith();
  const open = JSON.stringify(join(folder, "open"));
  return {
    bot: (name, after = "") =>
      typescriptBot(
        `if (!fs.existsSync(${open})) {
          fs.writeFileSync(${JSON.stringify(join(folder, name))}, "");
          while (!fs.existsSync(${open})) ${pause(50)}
          ${after}
        }
        return 1;`,
        'import fs from "node:fs";',
      ),
    untilWaiting: (...names) => until(() => expect(readdirSync(folder).sort()).toEqual(names)),
    open: () => writeFileSync(join(folder, "open"), ""),
  };
}

function stubEnv(name, value) {
  vi.stubEnv(name, value);
  onTestFinished(vi.unstubAllEnvs);
}

test("hanging bots hold up nobody else", async () => {
  const contest = await startContest({ ...PATIENT, timing: { slowCheckMs: 20 } });
  await contest.pause();
  const { bot, untilWaiting } = gate();
  for (const name of ["ada", "bob"]) {
    const member = await contest.as(name);
    for (let count = 1; count <= 5; count++) await member.upload(bot(`${name}${count}`));
  }
  await untilWaiting("ada1", "bob1");
  await contest.enter({ cy: script(1) });
  expect((await contest.admin.get("/api/admin")).queue.checks).toBe(10);
});

test("entrants take turns, and the last choice stands: going back, handing in again, and across a restart", async () => {
  const options = { ...PATIENT, dir: folderWith(), timing: { slowCheckMs: Number.POSITIVE_INFINITY } };
  let contest = await startContest(options);
  await contest.pause();
  const [ada, bob] = await contest.enter({ ada: script(1), bob: script(1) });
  const { bot, untilWaiting, open } = gate();
  const last = [await ada.upload(bot("ada2"))];
  await untilWaiting("ada2");
  await ada.post(`/api/versions/${(await ada.get("/api/versions")).versions[1].id}/activate`);
  last.push(await bob.upload(script(2)));
  expect(await bob.upload(script(1))).toMatchObject({ number: 1, isRepeat: true });
  const cy = await contest.as("cy");
  for (const move of [1, 2, 1]) await cy.upload(script(move));
  await cy.upload(gate().bot("cy3"));
  await cy.upload(script(1));
  const dee = await contest.as("dee");
  const late = await dee.upload(script(1));
  await contest.close();

  open();
  contest = await startContest(options);
  for (const member of [ada, bob, cy, dee]) member.url = contest.localUrl;
  // The one place for checks would be cy's for ever, if their three came before dee's one.
  expect((await dee.verdictOn(late)).status).toBe("accepted");
  await until(async () => expect((await contest.admin.get("/api/admin")).queue.checks).toBe(1));
  expect([(await ada.verdictOn(last[0])).status, (await bob.verdictOn(last[1])).status]).toEqual([
    "accepted",
    "accepted",
  ]);
  expect(await Promise.all([ada, bob, cy].map(activeOf))).toEqual([1, 1, 1]);
});

test("a check that fails across a sleep is made again, and counts although the deadline has passed", async () => {
  let sleptMs = 0;
  const contest = await startContest({ ...PATIENT, timing: { now: () => performance.now() + sleptMs } });
  const ada = await contest.as("ada");
  const { bot, untilWaiting, open } = gate();
  const version = await ada.upload(bot("ada", 'throw new Error("as if its clock had run out");'));
  await untilWaiting("ada");
  // It is longer than every limit of a check.
  sleptMs = 8 * 3600_000;
  await contest.admin.patch("/api/admin", { deadline: new Date().toISOString() });
  open();
  expect(await ada.verdictOn(version)).toMatchObject({ status: "accepted", isActive: true });
  expect(await contest.alerts()).toEqual([]);
});

testWith("python")(
  "an upload waits for a missing program, and so do the finals, while others are checked",
  async () => {
    const python = join(folderWith(), "python");
    stubEnv("PYTHON", python);
    const contest = await startContest({ finals: { rounds: 1 } });
    await contest.pause();
    const [ada, bob] = [await contest.as("ada"), await contest.as("bob")];
    const [waiting, overtaken] = [
      await ada.upload(barePython(""), "bot.py"),
      await bob.upload(barePython(""), "bot.py"),
    ];
    await contest.enter({ bob: script(2) });
    const message = expect.stringMatching(
      /version 1 of ada, version 1 of bob: PYTHON is set to .* not a working Python/,
    );
    await until(async () => expect(await contest.alerts()).toEqual([{ code: "checks", message }]));
    expect(await ada.get(`/api/versions/${waiting.id}`)).toMatchObject({
      status: "checking",
      problem: expect.stringMatching(/^The server lacks a program/),
    });

    await contest.admin.ask("DELETE", "/api/admin/checks");
    expect((await ada.get(`/api/versions/${waiting.id}`)).status).toBe("rejected");
    expect(await ada.upload(barePython(""), "bot.py")).toMatchObject({ id: waiting.id, status: "checking" });
    await bob.upload(barePython(""), "bot.py");
    await bob.upload(script(2));

    await contest.admin.post("/api/admin/finals");
    symlinkSync(
      execFileSync("python3", ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" }).trim(),
      python,
    );
    expect((await contest.finalsDone()).finalists).toEqual(["ada", "bob"]);
    expect(await ada.verdictOn(waiting)).toMatchObject({ status: "accepted", problem: null });
    expect(await bob.verdictOn(overtaken)).toMatchObject({ status: "accepted", isActive: false });
    await until(async () => expect(await contest.alerts()).toEqual([]));
  },
);

test("a contest whose path would split a class path builds elsewhere", async () => {
  const ada = await (await startContest({ dir: join(folderWith(), `cup 12${delimiter}30`) })).as("ada");
  const check = `if (process.env.TMPDIR.includes("${delimiter}")) throw new Error(process.env.TMPDIR); return 1;`;
  expect((await ada.handIn(typescriptBot(check))).problem).toBeNull();
});

test("builds live with the contest, so the system may clean its temporary folder and the user's cache", async () => {
  const [dir, system] = [folderWith(), folderWith()];
  for (const name of ["TMPDIR", "TEMP", "ARENA_CACHE"]) stubEnv(name, system);
  const contest = await startContest({ dir, houseBots: ["random"] });
  const [ada] = await contest.enter({ ada: always(1) });
  await ada.challenge("random");
  expect(readdirSync(system)).toEqual([]);
  rmSync(system, { recursive: true });
  const { players } = await ada.challenge("random");
  expect([players.map(({ fault }) => fault), await contest.alerts()]).toEqual([[null, null], []]);
  await contest.close();
  expect([existsSync(system), readdirSync(join(dir, "scratch"))]).toEqual([false, []]);
});
