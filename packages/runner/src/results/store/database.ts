import { createHash } from "node:crypto";
import { join, resolve, sep } from "node:path";
import { InputError } from "@arena/game";
import type { MatchOutcome } from "../match-outcome";
import type { PlannedMatch } from "../planned-match";
import { codeOf, damaged } from "./errors";
import type { Connection, Sqlite, Statement } from "./sqlite";

export const DATABASE_FILE = "results.db";

/** "Arna" in ASCII. It tells our databases from other programs'. */
const APPLICATION_ID = 0x41726e61;

/** Step N takes a database from schema version N to N + 1. Add steps at the end, and never edit one. */
const MIGRATIONS = [
  `CREATE TABLE results.facts (name TEXT PRIMARY KEY, json TEXT NOT NULL);
   CREATE TABLE results.matches (
     key TEXT NOT NULL UNIQUE, seed TEXT NOT NULL, name0 TEXT NOT NULL, name1 TEXT NOT NULL,
     outcome TEXT NOT NULL, replay TEXT
   );`,
  `ALTER TABLE results.facts ADD COLUMN checksum TEXT;
   ALTER TABLE results.matches ADD COLUMN checksum TEXT;`,
];

/** The last finished tournament. It goes when any match is discarded, since it may have counted that match. */
export const RESULT_FACT = "tournament";
/** How many times matches were discarded. A reader tells by it that rows have changed under it. */
export const DISCARDS_FACT = "discards";

/** What each table's checksum covers. The JSON comes last. */
const COLUMNS = {
  facts: ["name", "json"],
  matches: ["key", "seed", "name0", "name1", "replay", "outcome"],
};
export type Table = keyof typeof COLUMNS;

/** A long read would keep a tournament from starting, so tables are read this many rows at a time. */
const PAGE_ROWS = 2000;

/** SQLite checks the structure of its file, but not what the rows say. */
export function checksumOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 16);
}

function withChecksum(columns: (string | null)[]): (string | null)[] {
  return [...columns, checksumOf(columns.join("\n"))];
}

/** The matches of these bots, and perhaps every forfeited match too. */
export interface Selection {
  names: string[];
  forfeits: boolean;
}

/** A stored match, and the replay file that its row names. */
export type StoredKey = [key: string, replay: string | null];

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
export class Database {
  readonly #connection: Connection;
  readonly #statements = new Map<string, Statement>();

  private constructor(
    sqlite: Sqlite,
    private readonly folder: string,
    location: string,
  ) {
    // libsql keeps a file open until its statements are garbage collected, but DETACH closes one at once.
    this.#connection = new sqlite(":memory:");
    // Long enough for a reader to check the integrity of a large database.
    this.#connection.exec("PRAGMA busy_timeout = 10000");
    this.#connection.prepare("ATTACH ? AS results").run([location]);
  }

  /** Opens or creates the database, and changes nothing in it before {@link prepareToWrite}. */
  static open(sqlite: Sqlite, folder: string): Database {
    return new Database(sqlite, folder, join(folder, DATABASE_FILE));
  }

  static openReadOnly(sqlite: Sqlite, folder: string): Database {
    const url = sqliteUri(resolve(folder, DATABASE_FILE));
    try {
      return new Database(sqlite, folder, `${url}?mode=ro`);
    } catch (error) {
      // Reading a database that was left in WAL mode needs side files, which a read-only folder cannot be given.
      if (!/^SQLITE_(CANTOPEN|READONLY)/.test(codeOf(error))) throw error;
      return new Database(sqlite, folder, `${url}?immutable=1`);
    }
  }

  #statement(sql: string): Statement {
    const statement = this.#statements.get(sql) ?? this.#connection.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  #row<T extends unknown[]>(sql: string, ...values: string[]): T | undefined {
    return this.#statement(sql).raw().get(values) as T | undefined;
  }

  /** Reads to the end, since a statement that is left part-way keeps its transaction open. */
  #all<T extends unknown[]>(sql: string, ...values: (string | number)[]): T[] {
    return this.#statement(sql).raw().all(values) as T[];
  }

  #value(sql: string): unknown {
    return this.#all(sql)[0]?.[0];
  }

  #parse<T>(json: string): T {
    try {
      return JSON.parse(json);
    } catch {
      throw damaged(this.folder, "a row is not JSON");
    }
  }

  #transaction(work: () => void): void {
    this.#connection.exec("BEGIN IMMEDIATE");
    try {
      work();
      this.#connection.exec("COMMIT");
    } catch (error) {
      // On a full disk SQLite has rolled back already, and a second try would hide the cause.
      if (this.#connection.inTransaction) this.#connection.exec("ROLLBACK");
      throw error;
    }
  }

  /** The schema version, 0 for an empty database. It refuses one that is a stranger's, or newer than this code. */
  version(): number {
    if (this.#value("SELECT count(*) FROM results.sqlite_schema") === 0) return 0;
    if (this.#value("PRAGMA results.application_id") !== APPLICATION_ID) {
      throw damaged(this.folder, "it is another program's database");
    }
    const version = Number(this.#value("PRAGMA results.user_version"));
    if (version <= MIGRATIONS.length) return version;
    throw new InputError(
      `a newer Arena wrote ${this.folder}: its schema version is ${version}, and this one reads up to ` +
        `${MIGRATIONS.length}. Upgrade Arena to open it.`,
      "newer-format",
    );
  }

  checkIntegrity(): void {
    if (this.#value("PRAGMA results.integrity_check(1)") !== "ok") {
      throw damaged(this.folder, "it fails SQLite's integrity check");
    }
  }

  /** Every row, as the bytes that its checksum covers. Damage may have left text that is not UTF-8. */
  *rows(table: Table, version: number): Generator<{ id: number; content: Buffer; checksum: string }> {
    const content = COLUMNS[table]
      .map((column) => `iif(typeof(${column}) = 'text', ${column}, '')`)
      .join(" || char(10) || ");
    const sql = `SELECT rowid, CAST(${content} AS BLOB), CAST(${version > 1 ? "checksum" : "NULL"} AS BLOB)
                 FROM ${table} WHERE rowid > ? ORDER BY rowid LIMIT ${PAGE_ROWS}`;
    for (let after = 0; ; ) {
      const page = this.#all<[number, Uint8Array, Uint8Array | null]>(sql, after);
      for (const [id, content, checksum] of page) {
        yield { id, content: Buffer.from(content), checksum: Buffer.from(checksum ?? []).toString() };
      }
      if (page.length < PAGE_ROWS) return;
      after = page[PAGE_ROWS - 1][0];
    }
  }

  #addChecksums(): void {
    for (const table of ["facts", "matches"] as const) {
      const update = this.#statement(`UPDATE ${table} SET checksum = ? WHERE rowid = ?`);
      for (const { id, content } of this.rows(table, 1)) update.run([checksumOf(content), id]);
    }
  }

  /** @param damagedRows - Rows to remove, in the same transaction that would otherwise vouch for them. */
  prepareToWrite(damagedRows: readonly { table: Table; id: number }[]): void {
    // With a write-ahead log, a commit survives the death of the process without waiting for the disk.
    this.#connection.exec("PRAGMA results.journal_mode = WAL; PRAGMA results.synchronous = NORMAL");
    const version = this.version();
    if (version === MIGRATIONS.length && damagedRows.length === 0) return;
    this.#transaction(() => {
      for (const step of MIGRATIONS.slice(version)) this.#connection.exec(step);
      if (version === 1) this.#addChecksums();
      for (const { table, id } of damagedRows)
        this.#statement(`DELETE FROM ${table} WHERE rowid = ?`).run([id]);
      if (damagedRows.length > 0) this.#noteDiscard();
      this.#connection.exec(`PRAGMA results.application_id = ${APPLICATION_ID}`);
      this.#connection.exec(`PRAGMA results.user_version = ${MIGRATIONS.length}`);
    });
  }

  fact<T>(name: string): T | undefined {
    const row = this.#row<[string]>("SELECT json FROM facts WHERE name = ?", name);
    return row && this.#parse<T>(row[0]);
  }

  setFact(name: string, value: unknown): void {
    this.#statement("INSERT OR REPLACE INTO facts VALUES (?, ?, ?)").run(
      withChecksum([name, JSON.stringify(value)]),
    );
  }

  removeFact(name: string): void {
    this.#statement("DELETE FROM facts WHERE name = ?").run([name]);
  }

  hasMatches(): boolean {
    return this.#value("SELECT EXISTS (SELECT 1 FROM matches)") === 1;
  }

  /** A stored match. Its replay file may since have gone. */
  find(key: string): MatchOutcome | undefined {
    const row = this.#row<[string, string | null]>("SELECT outcome, replay FROM matches WHERE key = ?", key);
    return row && { ...this.#parse<MatchOutcome>(row[0]), replay: row[1] };
  }

  select({ names, forfeits }: Selection): StoredKey[] {
    return this.#all(
      `WITH named AS (SELECT value FROM json_each(?))
       SELECT key, replay FROM matches
       WHERE name0 IN named OR name1 IN named OR (? AND json_extract(outcome, '$.faults') != '[null,null]')`,
      JSON.stringify(names),
      Number(forfeits),
    );
  }

  insert(rows: readonly Row[]): void {
    const insert = this.#statement(
      `INSERT OR REPLACE INTO matches (${COLUMNS.matches}, checksum) VALUES (?, ?, ?, ?, ?, ?, ?)`,
    );
    this.#transaction(() => {
      for (const { key, match, outcome } of rows) {
        const { replay, ...rest } = outcome;
        const [first, second] = match.players;
        insert.run(withChecksum([key, match.seed, first.name, second.name, replay, JSON.stringify(rest)]));
      }
    });
  }

  remove(keys: readonly string[]): void {
    this.#transaction(() => {
      for (const key of keys) this.#statement("DELETE FROM matches WHERE key = ?").run([key]);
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
      this.#connection.exec("PRAGMA busy_timeout = 0; PRAGMA results.journal_mode = DELETE");
    } catch {
      // The disk is full or someone is reading. The log then stays, and the next run takes it up.
    }
  }

  close(): void {
    try {
      this.#connection.exec("DETACH results");
    } finally {
      this.#connection.close();
    }
  }
}
