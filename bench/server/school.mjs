import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "libsql";
import { Client, formOf } from "../../packages/server/test/client.mjs";
import { secondsSince, starter, withContest } from "./contest.mjs";
import { openPages } from "./pages.mjs";

const [GAME, PEOPLE, EDITORS, PAGES, SECONDS, MATCHES_EACH] = ["boulders", 2000, 300, 100, 60, 50];
const TITLE = "2,000 people";
/** As the playground does: a save each second while somebody types, and a look at the contest every 10. */
const [SAVE_MS, SAVES_A_LOOK] = [1000, 10];
const DRAFT = "/api/drafts/python";

/** Everybody works alone, which makes the longest ladder. */
const LIST = [
  "name,group",
  ...Array.from({ length: PEOPLE }, (_, at) => `Pupil ${at},Class ${at % 70}`),
].join("\n");

/** Gives everybody in a stopped contest an accepted bot, with results against those near it on the ladder. */
function addBots(dir) {
  const database = new Database(join(dir, "contest.db"));
  database.exec("BEGIN");
  const add =
    database.prepare(`INSERT INTO versions (account, number, digest, fileName, path, bytes, receivedAt, status)
    VALUES (?, 1, hex(randomblob(32)), 'bot.py', ?, ?, 0, 'accepted')`);
  for (const { id } of database.prepare("SELECT id FROM accounts WHERE role = 'entrant'").all()) {
    const [source] = starter(GAME, "py", id);
    mkdirSync(join(dir, "uploads", `${id}`));
    writeFileSync(join(dir, "uploads", `${id}`, "bot.py"), source);
    add.run([id, `${id}/bot.py`, Buffer.byteLength(source)]);
  }
  database.exec(`
    UPDATE accounts SET activeVersion = (SELECT id FROM versions WHERE account = accounts.id) WHERE role = 'entrant';
    INSERT INTO pairs SELECT a.id, b.id, 0, 1, 0, 1 FROM versions a JOIN versions b
      ON b.id BETWEEN a.id + 1 AND a.id + ${MATCHES_EACH / 2} WHERE a.path NOT NULL;
    UPDATE pairs SET wins = abs(random()) % 2, draws = 0 WHERE a IN (SELECT id FROM versions WHERE path NOT NULL);
    UPDATE pairs SET losses = 1 - wins WHERE a IN (SELECT id FROM versions WHERE path NOT NULL);
    UPDATE versions SET wins = (SELECT total(wins) FROM pairs WHERE a = id) + (SELECT total(losses) FROM pairs WHERE b = id),
      losses = (SELECT total(losses) FROM pairs WHERE a = id) + (SELECT total(wins) FROM pairs WHERE b = id) WHERE path NOT NULL;
    COMMIT`);
  database.close();
}

/** Types and saves until the server is killed. @returns The last save that was acknowledged, and the one after it. */
async function edit({ url, token, name }, times, isKilled) {
  const agent = new Agent({ keepAlive: true });
  async function ask(method, path, body) {
    const start = performance.now();
    const sent = request(url + path, { method, agent, headers: { Authorization: `Bearer ${token}` } });
    const [response] = await once(sent.end(body && JSON.stringify(body)), "response");
    const answer = await text(response);
    times[method].push(performance.now() - start);
    if (response.statusCode !== 200) throw new Error(`${method} ${path} gave ${answer}`);
    return JSON.parse(answer);
  }
  const textOf = (revision) => starter(GAME, "py", `${name}, revision ${revision}`)[0].repeat(5);
  let revision = 0;
  try {
    for (await sleep(Math.random() * SAVE_MS * SAVES_A_LOOK); ; await sleep(SAVE_MS)) {
      if (revision % SAVES_A_LOOK === 0)
        for (const path of [DRAFT, "/api/drafts/typescript", "/api/contest", "/api/me"])
          await ask("GET", path);
      ({ revision } = await ask("PUT", DRAFT, { text: textOf(revision + 1), base: revision }));
    }
  } catch {
    return { token, hasFailed: !isKilled(), revision, texts: [textOf(revision), textOf(revision + 1)] };
  }
}

const slowest = (times, share) => times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1];

/** A class list of 2,000, all with a bot on the ladder. 300 of them type while it plays, until the server is killed. */
export async function school(report) {
  const { dir, slips } = await withContest(GAME, async ({ dir, admin, visitor }) => {
    const [start, waits] = [performance.now(), []];
    let isTaken = false;
    const taking = admin.post("/api/admin/roster", formOf(LIST, "school.csv")).finally(() => {
      isTaken = true;
    });
    while (!isTaken) {
      const asked = performance.now();
      await visitor.get("/api/contest");
      waits.push(performance.now() - asked);
      await sleep(20);
    }
    report(`${TITLE}: taking their list`, secondsSince(start), "s");
    report(`${TITLE}: the longest that a read waited meanwhile`, slowest(waits, 1), "ms");
    return { dir, slips: (await taking).accounts };
  });
  addBots(dir);

  const times = { GET: [], PUT: [] };
  const saved = await withContest(
    GAME,
    async ({ visitor, admin, peakMb, kill }) => {
      const people = [];
      for (const { name, password } of slips.slice(0, EDITORS + PAGES - 1)) {
        const { token } = await visitor.post("/api/sessions", { name, password });
        people.push(Object.assign(new Client(visitor.url, token), { name }));
      }
      const before = (await visitor.get("/api/ladder")).matches;
      const closePages = await openPages([admin, ...people.slice(EDITORS)]);
      let isKilled = false;
      const editing = Promise.all(
        people.slice(0, EDITORS).map((person) => edit(person, times, () => isKilled)),
      );
      for (const person of people.slice(-10)) {
        await person.upload(...starter(GAME, "py", person.name));
        await sleep(SECONDS * 100);
      }
      await closePages(report, TITLE);
      const { matches, standings } = await visitor.get("/api/ladder");
      if (standings.length < PEOPLE) throw new Error("the bots are not there, so the figures mean nothing");
      report(`${TITLE}: matches played meanwhile`, matches - before, "");
      report(`${TITLE}: the server process's peak memory`, peakMb(), "MB", 500);
      isKilled = true;
      await kill();
      return editing;
    },
    dir,
  );
  for (const [what, taken] of Object.entries({ reads: times.GET, saves: times.PUT }))
    report(
      `${TITLE}: 95% of ${taken.length.toLocaleString("en")} ${what} by ${EDITORS} editors`,
      slowest(taken, 0.95),
      "ms",
      200,
    );

  report(
    `${TITLE}: editors that met a failure before the kill`,
    saved.filter(({ hasFailed }) => hasFailed).length,
    "",
    0,
  );

  await withContest(
    GAME,
    async ({ visitor }) => {
      let lost = 0;
      for (const { token, revision, texts } of saved) {
        const draft = await new Client(visitor.url, token).get(DRAFT);
        if (revision === 0 || draft.text !== texts[draft.revision - revision]) lost++;
      }
      report(`${TITLE}: acknowledged drafts that the kill lost`, lost, "", 0);
    },
    dir,
  );
}
