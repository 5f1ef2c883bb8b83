import { linkSync, mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "libsql";
import { poll, starter, withContest } from "./contest.mjs";
import { openPages } from "./pages.mjs";

const [GAME, ENTRANTS, VERSIONS_EACH, MATCHES] = ["boulders", 500, 20, 1_000_000];
const [REPLAY_QUOTA_BYTES, MAX_LINKS] = [500 * 2 ** 20, 60_000];
/** Accounts and versions are numbered from here, clear of the house bots'. */
const FIRST = 100;

const counting = (count) =>
  `WITH RECURSIVE n (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < ${count})`;

/** Everyone hands in a new version in each of 20 eras, and a higher number is a stronger entrant. */
const HISTORY = `
  ${counting(ENTRANTS)}
  INSERT INTO accounts (id, role, name, nameKey, joinedAt, activeVersion)
  SELECT ${FIRST} + i, 'entrant', 'entrant ' || i, 'entrant ' || i, 0,
    ${FIRST + ENTRANTS * (VERSIONS_EACH - 1)} + i FROM n;
  INSERT INTO people (account, name, nameKey, password, joinedAt)
  SELECT id, name, nameKey, (SELECT password FROM people WHERE name = 'admin'), 0 FROM accounts WHERE id >= ${FIRST};

  ${counting(ENTRANTS * VERSIONS_EACH)}
  INSERT INTO versions (id, account, number, digest, fileName, path, bytes, receivedAt, status)
  SELECT ${FIRST} + i, ${FIRST} + i % ${ENTRANTS}, 1 + i / ${ENTRANTS}, hex(randomblob(32)), 'bot.py', i || '/bot.py', 800, 0, 'accepted' FROM n;

  INSERT INTO ratings SELECT id, 750 + account - ${FIRST}, 700 + account - ${FIRST}, 800 + account - ${FIRST}, 200
  FROM versions WHERE id >= ${FIRST};

  ${counting(MATCHES)}, drawn AS MATERIALIZED (
    SELECT ${FIRST} + i % ${ENTRANTS} AS a, ${FIRST} + (i + 1 + abs(random()) % ${ENTRANTS - 1}) % ${ENTRANTS} AS b,
      i / ${MATCHES / VERSIONS_EACH} * ${ENTRANTS} AS era FROM n)
  INSERT INTO matches SELECT NULL, 'ladder', 0, lower(hex(randomblob(16))), 5000, abs(random()) % 1200 < 600 + b - a,
    a, a + era, 2500, b, b + era, 2500, NULL FROM drawn;

  CREATE TEMP VIEW sides AS
    SELECT id, account0 AS account, version0 AS own, version1 AS other, winner = 0 AS won, 1 AS isFirst FROM matches WHERE account0 >= ${FIRST}
    UNION ALL SELECT id, account1, version1, version0, winner = 1, 0 FROM matches WHERE account0 >= ${FIRST};
  INSERT INTO appearances SELECT account, id, own, iif(won, 'win', 'loss') FROM sides ORDER BY account, id;
  INSERT INTO pairs SELECT own, other, sum(won), 0, sum(NOT won), sum(isFirst) FROM sides WHERE own < other GROUP BY own, other;
  UPDATE versions SET wins = sums.won, losses = played - sums.won, ownMs = 200 * played, matchMs = 500 * played
  FROM (SELECT own, sum(won) AS won, count(*) AS played FROM sides GROUP BY own) AS sums WHERE id = own;`;

/** Writes a month's history into a stopped contest. One real replay stands in for as many as the quota holds. */
function addHistory(dir) {
  const database = new Database(join(dir, "contest.db"));
  database.exec(`BEGIN; ${HISTORY}`);
  for (let index = 0; index < ENTRANTS * VERSIONS_EACH; index++) {
    mkdirSync(join(dir, "uploads", `${index}`));
    writeFileSync(join(dir, "uploads", `${index}`, "bot.py"), starter(GAME, "py", index)[0]);
  }
  const replay = join(dir, "replays", readdirSync(join(dir, "replays"))[0]);
  const { size } = statSync(replay);
  const add = database.prepare("INSERT INTO replays VALUES (?, ?, ?)");
  for (let id = MATCHES - Math.min(MAX_LINKS, Math.floor(REPLAY_QUOTA_BYTES / size)); id < MATCHES; id++) {
    linkSync(replay, join(dir, "replays", `${id}.json.gz`));
    add.run([id, `replays/${id}.json.gz`, size]);
  }
  database.exec("COMMIT; PRAGMA wal_checkpoint(TRUNCATE)");
  database.close();
}

/** 500 entrants, 10,000 versions and 1,000,000 matches: a start, and two minutes of play with 300 pages open. */
export async function size(report) {
  const dir = await withContest(GAME, async ({ dir, visitor }) => {
    await poll(async () => (await visitor.get("/api/ladder")).matches > 0);
    return dir;
  });
  addHistory(dir);
  await withContest(
    GAME,
    async ({ visitor, admin, signIn, startSeconds, peakMb }) => {
      report("A million matches: the start", startSeconds, "s", 10);
      const before = await visitor.get("/api/ladder");
      if (before.matches < MATCHES) throw new Error("the history is not there, so the figures mean nothing");
      const entrants = await Promise.all(
        Array.from({ length: 20 }, (_, index) => signIn(`entrant ${25 * index}`)),
      );
      const closePages = await openPages([
        admin,
        ...Array(10).fill(entrants).flat(),
        ...Array(99).fill(visitor),
      ]);
      for (const entrant of entrants) {
        await entrant.upload(...starter(GAME, "py", entrant.name));
        await sleep(6000);
      }
      await closePages(report, "A million matches");
      report(
        "A million matches: more played meanwhile",
        (await visitor.get("/api/ladder")).matches - before.matches,
        "",
      );
      report("A million matches: the server process's peak memory", peakMb(), "MB", 400);
    },
    dir,
  );
}
