import { InputError } from "@arena/game";
import { type Connection, loadSqlite, type Statement } from "@arena/support/sqlite";
import { MIGRATIONS } from "./migrations";

/** "Arnc" in ASCII. It tells a contest's database from any other. */
const APPLICATION_ID = 0x41726e63;

/** No booleans and no buffers: libsql aborts the process on them. */
export type Value = string | number | null;

/** Text would be read back only as far as its first NUL, and a bot's words may hold one. */
function storable(value: Value): Value {
  return typeof value === "string" ? value.replaceAll("\0", "\uFFFD") : value;
}

/** One connection to a contest's database. */
export class Database {
  readonly #statements = new Map<string, Statement>();
  #open: Connection | undefined;

  private constructor(connection: Connection) {
    this.#open = connection;
  }

  /** A request may outlast its server, and libsql aborts the process if a closed connection is used. */
  private get connection(): Connection {
    if (!this.#open) throw new Error("the contest's database has been closed");
    return this.#open;
  }

  /** Connects to a database that the server has already opened. */
  static async connect(path: string): Promise<Database> {
    const connection = new (await loadSqlite())(path);
    connection.exec("PRAGMA busy_timeout = 5000");
    return new Database(connection);
  }

  /** Opens or makes a database, and brings its schema up to date. */
  static async open(path: string, migrations: readonly string[] = MIGRATIONS): Promise<Database> {
    const database = await Database.connect(path);
    try {
      database.#migrate(path, migrations);
      return database;
    } catch (error) {
      database.close();
      throw error;
    }
  }

  get inTransaction(): boolean {
    return this.connection.inTransaction;
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.#prepared(sql).all(values.map(storable)) as Row[];
  }

  /** The first row. The statement runs to its end, so that it holds no lock afterwards. */
  get<Row>(sql: string, ...values: Value[]): Row | undefined {
    return this.all<Row>(sql, ...values)[0];
  }

  /** The one number that a query gives, where null counts as 0. */
  number(sql: string, ...values: Value[]): number {
    return Object.values(this.get<Record<string, number | null>>(sql, ...values) ?? {})[0] ?? 0;
  }

  run(sql: string, ...values: Value[]): void {
    this.transaction(() => this.#prepared(sql).run(values.map(storable)));
  }

  /** Writes a copy of the whole database, as it is at one moment. */
  copyTo(path: string): void {
    this.#prepared("VACUUM INTO ?").run([path]);
  }

  /**
   * Does all of `work` or none. Inside another transaction, it is a part of that one.
   *
   * It takes the lock for writing first. If a prepared statement met another program's lock, libsql would leave that
   * statement unfinished, and no write would ever succeed again.
   */
  transaction<T>(work: () => T): T {
    return this.#within("BEGIN IMMEDIATE", work);
  }

  /** Has `read` see the database as it is at one moment, and holds up no writer. */
  atOneMoment<T>(read: () => T): T {
    return this.#within("BEGIN", read);
  }

  #within<T>(begin: string, work: () => T): T {
    const { connection } = this;
    if (connection.inTransaction) return work();
    connection.exec(begin);
    try {
      const result = work();
      connection.exec("COMMIT");
      return result;
    } finally {
      if (connection.inTransaction) connection.exec("ROLLBACK");
    }
  }

  /** Leaves the next ids of every table unused, in a way that outlasts the loss of the write-ahead log. */
  skipIds(count: number): void {
    this.transaction(() => {
      this.run(
        `INSERT INTO sqlite_sequence SELECT name, 0 FROM sqlite_schema
         WHERE sql LIKE '%AUTOINCREMENT%' AND name NOT IN (SELECT name FROM sqlite_sequence)`,
      );
      this.run("UPDATE sqlite_sequence SET seq = CAST(seq + ? AS INTEGER)", count);
    });
    this.all("PRAGMA wal_checkpoint(FULL)");
  }

  close(): void {
    this.#open?.close();
    this.#open = undefined;
    this.#statements.clear();
  }

  #prepared(sql: string): Statement {
    const statement = this.#statements.get(sql) ?? this.connection.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  #migrate(path: string, migrations: readonly string[]): void {
    const version = this.number("PRAGMA user_version");
    const isEmpty = this.number("SELECT count(*) FROM sqlite_schema") === 0;
    if (!isEmpty && this.number("PRAGMA application_id") !== APPLICATION_ID)
      throw new InputError(`${path} is not a contest's database. Nothing was changed.`, "not-a-contest");
    if (version > migrations.length) {
      const versions = `its schema is version ${version}, and this release knows up to ${migrations.length}`;
      throw new InputError(
        `a later release of Arena wrote ${path}: ${versions}. Upgrade Arena.`,
        "newer-contest",
      );
    }
    // With FULL, a commit is on the disk before it returns.
    this.connection.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = FAST");
    if (version === migrations.length) return;
    this.transaction(() => {
      for (const step of migrations.slice(version)) this.connection.exec(step);
      this.connection.exec(
        `PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${migrations.length}`,
      );
    });
  }
}
