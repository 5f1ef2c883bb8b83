import { linkSync, mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { poll, withContest } from "./contest.mjs";

export const GAME = "boulders";
const VERSIONS_EACH = 20;
const REPLAY_QUOTA_BYTES = 500 * 2 ** 20;
/** Accounts and versions are numbered from here, clear of the house bots'. */
const FIRST = 100;

const counting = (count) =>
  `WITH RECURSIVE n (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < ${count})`;

/** Everyone hands in a new version in each of 20 eras, and a higher number is a stronger entrant. */
const history = (entrants, matches) => `
  ${counting(entrants)}
  INSERT INTO accounts (id, role, name, nameKey, joinedAt, activeVersion)
  SELECT ${FIRST} + i, 'entrant', 'entrant ' || i, 'entrant ' || i, 0,
    ${FIRST + entrants * (VERSIONS_EACH - 1)} + i FROM n;
  INSERT INTO people (account, name, nameKey, password, joinedAt)
  SELECT id, name, nameKey, (SELECT password FROM people WHERE name = 'admin'), 0 FROM accounts WHERE id >= ${FIRST};

  ${counting(entrants * VERSIONS_EACH)}
  INSERT INTO versions (id, account, number, digest, fileName, path, bytes, receivedAt, status)
  SELECT ${FIRST} + i, ${FIRST} + i % ${entrants}, 1 + i / ${entrants}, hex(randomblob(32)), 'bot.py', i || '/bot.py', 800, 0, 'accepted' FROM n;

  INSERT INTO ratings SELECT id, 750 + account - ${FIRST}, 700 + account - ${FIRST}, 800 + account - ${FIRST}, 200
  FROM versions WHERE id >= ${FIRST};

  ${counting(matches)}, drawn AS MATERIALIZED (
    SELECT ${FIRST} + i % ${entrants} AS a, ${FIRST} + (i + 1 + abs(random()) % ${entrants - 1}) % ${entrants} AS b,
      i / ${matches / VERSIONS_EACH} * ${entrants} AS era FROM n)
  INSERT INTO matches SELECT NULL, 'ladder', 0, lower(hex(randomblob(16))), 5000, abs(random()) % 1200 < 600 + b - a,
    a, a + era, 2500, b, b + era, 2500, NULL FROM drawn;

  CREATE TEMP VIEW sides AS
    SELECT id, account0 AS account, version0 AS own, version1 AS other, winner = 0 AS won, 1 AS isFirst FROM matches WHERE account0 >= ${FIRST}
    UNION ALL SELECT id, account1, version1, version0, winner = 1, 0 FROM matches WHERE account0 >= ${FIRST};
  INSERT INTO appearances SELECT account, id, own, iif(won, 'win', 'loss') FROM sides ORDER BY account, id;
  INSERT INTO pairs SELECT own, other, sum(won), 0, sum(NOT won), sum(isFirst) FROM sides WHERE own < other GROUP BY own, other;
  UPDATE versions SET wins = sums.won, losses = played - sums.won, ownMs = 200 * played, matchMs = 500 * played
  FROM (SELECT own, sum(won) AS won, count(*) AS played FROM sides GROUP BY own) AS sums WHERE id = own;`;

/** Writes a month's history into a stopped contest. One real replay stands in for `replays`, within the quota. */
function addHistory(dir, { entrants, matches, replays, sourceOf }) {
  const database = new Database(join(dir, "contest.db"));
  database.exec(`BEGIN; ${history(entrants, matches)}`);
  const setBytes = database.prepare("UPDATE versions SET bytes = ? WHERE id = ?");
  for (let index = 0; index < entrants * VERSIONS_EACH; index++) {
    mkdirSync(join(dir, "uploads", `${index}`));
    const source = Buffer.from(sourceOf(index));
    writeFileSync(join(dir, "uploads", `${index}`, "bot.py"), source);
    setBytes.run([source.length, FIRST + index]);
  }
  const replay = join(dir, "replays", readdirSync(join(dir, "replays"))[0]);
  const { size } = statSync(replay);
  const add = database.prepare("INSERT INTO replays (match, path, bytes) VALUES (?, ?, ?)");
  for (let id = matches - Math.min(replays, Math.floor(REPLAY_QUOTA_BYTES / size)); id < matches; id++) {
    linkSync(replay, join(dir, "replays", `${id}.json.gz`));
    add.run([id, `replays/${id}.json.gz`, size]);
  }
  database.exec("COMMIT; PRAGMA wal_checkpoint(TRUNCATE)");
  database.close();
}

/** The folder of a contest that has run for a month. `sourceOf` gives the Python of each version, by its number. */
export async function contestWithHistory({ isPaused = false, ...size }) {
  const dir = await withContest(GAME, async ({ dir, visitor, admin }) => {
    await poll(async () => (await visitor.get("/api/ladder")).matches > 0);
    await admin.patch("/api/admin", { isPaused });
    return dir;
  });
  addHistory(dir, size);
  return dir;
}
