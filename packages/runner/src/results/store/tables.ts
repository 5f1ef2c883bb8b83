import { createHash } from "node:crypto";
import { join, resolve, sep } from "node:path";
import { InputError } from "@arena/game";
import { Database, type Schema, type Sqlite, storable, type Value } from "@arena/support/sqlite";
import type { MatchOutcome, PlannedMatch } from "../match";
import { codeOf, damaged } from "./errors";

export const DATABASE_FILE = "results.db";

/** The last finished tournament. It goes when any match is discarded, since it may have counted that match. */
export const RESULT_FACT = "tournament";
/** How many times matches were discarded. A reader tells by it that rows have changed under it. */
export const DISCARDS_FACT = "discards";

/** What each table's checksum covers. The JSON comes last. */
const COLUMNS = {
  facts: ["name", "json"],
  matches: ["key", "seed", "name0", "name1", "replay", "outcome"],
};
export const TABLES = ["facts", "matches"] as const;
export type TableName = (typeof TABLES)[number];

/** A long read would keep a tournament from starting, so tables are read this many rows at a time. */
const PAGE_ROWS = 2000;

/** SQLite checks the structure of its file, but not what the rows say. */
export function checksumOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 16);
}

function withChecksum(columns: Value[]): Value[] {
  return [...columns, checksumOf(columns.map(storable).join("\n"))];
}

/** Every row of a table, as the bytes that its checksum covers. Damage may have left text that is not UTF-8. */
function* rowsOf(database: Database, table: TableName, version: number) {
  const content = COLUMNS[table]
    .map((column) => `iif(typeof(${column}) = 'text', ${column}, '')`)
    .join(" || char(10) || ");
  const sql = `SELECT rowid AS id, CAST(${content} AS BLOB) AS content,
                      CAST(${version > 1 ? "checksum" : "NULL"} AS BLOB) AS checksum
               FROM ${table} WHERE rowid > ? ORDER BY rowid LIMIT ${PAGE_ROWS}`;
  for (let after = 0; ; ) {
    const page = database.all<{ id: number; content: Uint8Array; checksum: Uint8Array | null }>(sql, after);
    for (const { id, content, checksum } of page) {
      yield { id, content: Buffer.from(content), checksum: Buffer.from(checksum ?? []).toString() };
    }
    if (page.length < PAGE_ROWS) return;
    after = page[PAGE_ROWS - 1].id;
  }
}

function addChecksums(database: Database): void {
  for (const table of TABLES) {
    database.exec(`ALTER TABLE results.${table} ADD COLUMN checksum TEXT`);
    for (const { id, content } of rowsOf(database, table, 1))
      database.run(`UPDATE ${table} SET checksum = ? WHERE rowid = ?`, checksumOf(content), id);
  }
}

const MIGRATIONS = [
  `CREATE TABLE results.facts (name TEXT PRIMARY KEY, json TEXT NOT NULL);
   CREATE TABLE results.matches (
     key TEXT NOT NULL UNIQUE, seed TEXT NOT NULL, name0 TEXT NOT NULL, name1 TEXT NOT NULL,
     outcome TEXT NOT NULL, replay TEXT
   );`,
  addChecksums,
];

const schemaOf = (folder: string): Schema => ({
  // "Arna" in ASCII.
  applicationId: 0x41726e61,
  migrations: MIGRATIONS,
  foreign: () => damaged(folder, "it is another program's database"),
  tooNew: (version) =>
    new InputError(
      `a newer Arena wrote ${folder}: its schema version is ${version}, and this one reads up to ` +
        `${MIGRATIONS.length}. Upgrade Arena to open it.`,
      "newer-format",
    ),
});

/** The matches of these bots, and perhaps every forfeited match too. */
export interface Selection {
  names: string[];
  forfeits: boolean;
}

/** SQLite refuses a URI with a host, which `pathToFileURL` makes of `\\server\share`. There the server is part of the path. */
function sqliteUri(path: string): string {
  const escaped = path.replaceAll(sep, "/").replace(/[%?#]/g, encodeURIComponent);
  return `file://${escaped.startsWith("/") ? "" : "/"}${escaped}`;
}

export interface Row {
  key: string;
  match: PlannedMatch;
  outcome: MatchOutcome;
}

/** The tables of a results folder. All SQL is here. */
export class ResultTables {
  readonly #database: Database;

  /** Opens or creates the database, and changes nothing in it before {@link prepareToWrite}. */
  constructor(
    sqlite: Sqlite,
    private readonly folder: string,
    location = join(folder, DATABASE_FILE),
  ) {
    // The wait is long enough for a reader to check the integrity of a large database.
    this.#database = new Database(sqlite, location, { waitMs: 10_000, attachAs: "results" });
  }

  static openReadOnly(sqlite: Sqlite, folder: string): ResultTables {
    const url = sqliteUri(resolve(folder, DATABASE_FILE));
    try {
      return new ResultTables(sqlite, folder, `${url}?mode=ro`);
    } catch (error) {
      // Reading a database that was left in WAL mode needs side files, which a read-only folder cannot be given.
      if (!/^SQLITE_(CANTOPEN|READONLY)/.test(codeOf(error))) throw error;
      return new ResultTables(sqlite, folder, `${url}?immutable=1`);
    }
  }

  #parse<T>(json: string): T {
    try {
      return JSON.parse(json);
    } catch {
      throw damaged(this.folder, "a row is not JSON");
    }
  }

  version(): number {
    return this.#database.version(schemaOf(this.folder));
  }

  checkIntegrity(): void {
    const check = this.#database.get<{ integrity_check: string }>("PRAGMA results.integrity_check(1)");
    if (check?.integrity_check !== "ok") throw damaged(this.folder, "it fails SQLite's integrity check");
  }

  rows(table: TableName) {
    return rowsOf(this.#database, table, this.version());
  }

  /** @param damagedRows - Rows to remove, in the same transaction that would otherwise vouch for them. */
  prepareToWrite(damagedRows: readonly { table: TableName; id: number }[]): void {
    // With a write-ahead log, a commit survives the death of the process without waiting for the disk.
    this.#database.exec("PRAGMA results.journal_mode = WAL; PRAGMA results.synchronous = NORMAL");
    this.#database.transaction(() => {
      this.#database.migrate(schemaOf(this.folder));
      for (const { table, id } of damagedRows) this.#database.run(`DELETE FROM ${table} WHERE rowid = ?`, id);
      if (damagedRows.length > 0) this.#noteDiscard();
    });
  }

  fact<T>(name: string): T | undefined {
    const row = this.#database.get<{ json: string }>("SELECT json FROM facts WHERE name = ?", name);
    return row && this.#parse<T>(row.json);
  }

  setFact(name: string, value: unknown): void {
    const columns = withChecksum([name, JSON.stringify(value)]);
    this.#database.run("INSERT OR REPLACE INTO facts VALUES (?, ?, ?)", ...columns);
  }

  removeFact(name: string): void {
    this.#database.run("DELETE FROM facts WHERE name = ?", name);
  }

  hasMatches(): boolean {
    return this.#database.number("SELECT EXISTS (SELECT 1 FROM matches)") === 1;
  }

  /** A stored match. Its replay file may since have gone. */
  find(key: string): MatchOutcome | undefined {
    const sql = "SELECT outcome, replay FROM matches WHERE key = ?";
    const row = this.#database.lookUp<[outcome: string, replay: string | null]>(sql, key);
    return row && { ...this.#parse<MatchOutcome>(row[0]), replay: row[1] };
  }

  /** Each of these matches, with the replay file that its row names. */
  select({ names, forfeits }: Selection): { key: string; replay: string | null }[] {
    return this.#database.all(
      `WITH named AS (SELECT value FROM json_each(?))
       SELECT key, replay FROM matches
       WHERE name0 IN named OR name1 IN named OR (? AND json_extract(outcome, '$.faults') != '[null,null]')`,
      JSON.stringify(names),
      Number(forfeits),
    );
  }

  insert(rows: readonly Row[]): void {
    const sql = `INSERT OR REPLACE INTO matches (${COLUMNS.matches}, checksum) VALUES (?, ?, ?, ?, ?, ?, ?)`;
    this.#database.transaction(() => {
      for (const { key, match, outcome } of rows) {
        const { replay, ...rest } = outcome;
        const [first, second] = match.players;
        const columns = [key, match.seed, first.name, second.name, replay, JSON.stringify(rest)];
        this.#database.run(sql, ...withChecksum(columns));
      }
    });
  }

  remove(keys: readonly string[]): void {
    this.#database.transaction(() => {
      for (const key of keys) this.#database.run("DELETE FROM matches WHERE key = ?", key);
      this.#noteDiscard();
    });
  }

  #noteDiscard(): void {
    this.removeFact(RESULT_FACT);
    this.setFact(DISCARDS_FACT, (this.fact<number>(DISCARDS_FACT) ?? 0) + 1);
  }

  /** Folds the log into the database, which is then one file that can be copied or read without writing. */
  settle(): void {
    try {
      this.#database.exec("PRAGMA busy_timeout = 0; PRAGMA results.journal_mode = DELETE");
    } catch {
      // The disk is full or someone is reading. The log then stays, and the next run takes it up.
    }
  }

  close(): void {
    this.#database.close();
  }
}
