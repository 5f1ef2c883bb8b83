import { existsSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { InputError } from "@arena/game";
import type { MatchOutcome } from "../match-outcome";
import type { PlannedMatch } from "../planned-match";
import type { Connection, Driver, Statement } from "./driver";
import { codeOf, damaged } from "./errors";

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
];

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
    driver: Driver,
    private readonly folder: string,
    location: string,
  ) {
    // libsql keeps a file open until its statements are garbage collected, but DETACH closes one at once.
    this.#connection = new driver(":memory:");
    this.#connection.exec("PRAGMA busy_timeout = 2000");
    this.#connection.prepare("ATTACH ? AS results").run([location]);
  }

  /** Opens or creates the database, and changes nothing in it before {@link prepareToWrite}. */
  static open(driver: Driver, folder: string): Database {
    return new Database(driver, folder, join(folder, DATABASE_FILE));
  }

  static openReadOnly(driver: Driver, folder: string): Database {
    const url = sqliteUri(resolve(folder, DATABASE_FILE));
    try {
      return new Database(driver, folder, `${url}?mode=ro`);
    } catch (error) {
      // Reading a database that was left in WAL mode needs side files, which a read-only folder cannot be given.
      if (!/^SQLITE_(CANTOPEN|READONLY)/.test(codeOf(error))) throw error;
      return new Database(driver, folder, `${url}?immutable=1`);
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
  #value(sql: string): unknown {
    return (this.#statement(sql).raw().all([]) as unknown[][])[0]?.[0];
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
    if (this.#value("PRAGMA results.quick_check(1)") !== "ok") {
      throw damaged(this.folder, "it fails SQLite's integrity check");
    }
  }

  prepareToWrite(): void {
    // With a write-ahead log, a commit survives the death of the process without waiting for the disk.
    this.#connection.exec("PRAGMA results.journal_mode = WAL; PRAGMA results.synchronous = NORMAL");
    const steps = MIGRATIONS.slice(this.version());
    if (steps.length === 0) return;
    this.#transaction(() => {
      for (const step of steps) this.#connection.exec(step);
      this.#connection.exec(`PRAGMA results.application_id = ${APPLICATION_ID}`);
      this.#connection.exec(`PRAGMA results.user_version = ${MIGRATIONS.length}`);
    });
  }

  fact<T>(name: string): T | undefined {
    const row = this.#row<[string]>("SELECT json FROM facts WHERE name = ?", name);
    return row && this.#parse<T>(row[0]);
  }

  setFact(name: string, value: unknown): void {
    this.#statement("INSERT OR REPLACE INTO facts VALUES (?, ?)").run([name, JSON.stringify(value)]);
  }

  hasMatches(): boolean {
    return this.#value("SELECT EXISTS (SELECT 1 FROM matches)") === 1;
  }

  /** A stored match. It has a replay only if the file is still there. */
  find(key: string): MatchOutcome | undefined {
    const row = this.#row<[string, string | null]>("SELECT outcome, replay FROM matches WHERE key = ?", key);
    if (!row) return undefined;
    const [outcome, file] = row;
    // The folder may have come from someone else, and the path is going to be read and published.
    const isThere =
      file !== null && /^replays\/[\w-]+\.json$/.test(file) && existsSync(join(this.folder, file));
    return { ...this.#parse<MatchOutcome>(outcome), replay: isThere ? file : null };
  }

  insert(rows: readonly Row[]): void {
    const insert = this.#statement("INSERT OR REPLACE INTO matches VALUES (?, ?, ?, ?, ?, ?)");
    this.#transaction(() => {
      for (const { key, match, outcome } of rows) {
        const { replay, ...rest } = outcome;
        const [first, second] = match.players;
        insert.run([key, match.seed, first.name, second.name, JSON.stringify(rest), replay]);
      }
    });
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
