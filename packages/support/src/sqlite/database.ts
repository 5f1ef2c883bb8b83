import type { Connection, Sqlite, Statement } from "./driver";

/** No booleans and no buffers: libsql aborts the process on them. */
export type Value = string | number | null;

/** A kind of database, and its history. */
export interface Schema {
  /** It tells these databases from any other. */
  applicationId: number;
  /** Step N takes a database from schema version N to N + 1. Add steps at the end, and never edit one. */
  migrations: readonly (string | ((database: Database) => void))[];
  /** The error for a database that is another program's. */
  foreign(): Error;
  /** The error for a database whose version is beyond the last step. */
  tooNew(version: number): Error;
}

interface ConnectOptions {
  /** How long a statement waits for another connection's lock. */
  waitMs: number;
  /**
   * Attaches the file under this name, which SQL that makes a table must then give. The file is then let go on
   * {@link Database.close}, where libsql would otherwise keep it open until its statements are garbage collected.
   */
  attachAs?: string;
}

/** A value as it is stored. Text would be read back only as far as its first NUL, and a bot's words may hold one. */
export function storable(value: Value): Value {
  return typeof value === "string" ? value.replaceAll("\0", "\uFFFD") : value;
}

/** One connection to a database. */
export class Database {
  readonly #statements = new Map<string, Statement>();
  readonly #name: string;
  #open: Connection | undefined;

  /** Opens or creates a database, and changes nothing in it. @param location - A path, or a `file:` URI. */
  constructor(sqlite: Sqlite, location: string, { waitMs, attachAs }: ConnectOptions) {
    this.#name = attachAs ?? "main";
    this.#open = new sqlite(attachAs ? ":memory:" : location);
    this.exec(`PRAGMA busy_timeout = ${waitMs}`);
    if (attachAs) this.#prepared(`ATTACH ? AS ${attachAs}`).run([location]);
  }

  /** libsql aborts the process if a closed connection is used. */
  get #connection(): Connection {
    if (!this.#open) throw new Error("the database has been closed");
    return this.#open;
  }

  get inTransaction(): boolean {
    return this.#connection.inTransaction;
  }

  #prepared(sql: string): Statement {
    const statement = this.#statements.get(sql) ?? this.#connection.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  /** Runs statements that take no values and give no rows, such as pragmas. */
  exec(sql: string): void {
    this.#connection.exec(sql);
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.#prepared(sql).all(values.map(storable)) as Row[];
  }

  /** The first row. The statement runs to its end, so that it holds no lock afterwards. */
  get<Row>(sql: string, ...values: Value[]): Row | undefined {
    return this.all<Row>(sql, ...values)[0];
  }

  /**
   * The first row, as a list, for a loop over very many. libsql keeps about a kilobyte for each call of {@link all} or
   * {@link get} until the event loop turns. The same SQL must not be given to those too.
   */
  lookUp<Row extends unknown[]>(sql: string, ...values: Value[]): Row | undefined {
    return this.#prepared(sql).raw().get(values.map(storable)) as Row | undefined;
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
    this.#prepared(`VACUUM ${this.#name} INTO ?`).run([path]);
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
    if (this.inTransaction) return work();
    this.exec(begin);
    try {
      const result = work();
      this.exec("COMMIT");
      return result;
    } finally {
      // On a full disk SQLite has rolled back already, and a second try would hide the cause.
      if (this.inTransaction) this.exec("ROLLBACK");
    }
  }

  /** The schema version, 0 for an empty database. It refuses one that is another program's, or newer than this code. */
  version(schema: Schema): number {
    if (this.number(`SELECT count(*) FROM ${this.#name}.sqlite_schema`) === 0) return 0;
    if (this.number(`PRAGMA ${this.#name}.application_id`) !== schema.applicationId) throw schema.foreign();
    const version = this.number(`PRAGMA ${this.#name}.user_version`);
    if (version > schema.migrations.length) throw schema.tooNew(version);
    return version;
  }

  /** Brings the schema up to date, in one transaction. It refuses what {@link version} does. */
  migrate(schema: Schema): void {
    const steps = schema.migrations.slice(this.version(schema));
    if (steps.length === 0) return;
    this.transaction(() => {
      for (const step of steps) {
        if (typeof step === "string") this.exec(step);
        else step(this);
      }
      this.exec(`PRAGMA ${this.#name}.application_id = ${schema.applicationId}`);
      this.exec(`PRAGMA ${this.#name}.user_version = ${schema.migrations.length}`);
    });
  }

  close(): void {
    try {
      if (this.#name !== "main") this.#open?.exec(`DETACH ${this.#name}`);
    } finally {
      this.#open?.close();
      this.#open = undefined;
      this.#statements.clear();
    }
  }
}
