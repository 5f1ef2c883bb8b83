// SQLite comes from libsql or, on a system that libsql's native module does not load on, from Node itself.
import { InputError } from "../text";

/** As much of a prepared statement as Arena uses. */
export interface Statement {
  /** Makes each row a list. */
  raw(): Statement;
  run(values: unknown[]): unknown;
  get(values: unknown[]): unknown;
  all(values: unknown[]): unknown[];
}

/** As much of a connection as Arena uses. Its errors have SQLite's names as their `code`. */
export interface Connection {
  readonly inTransaction: boolean;
  exec(sql: string): unknown;
  prepare(sql: string): Statement;
  close(): unknown;
}

export type Sqlite = new (location: string) => Connection;

interface NodeStatement extends Record<"run" | "get" | "all", (...values: unknown[]) => never> {
  setReturnArrays(enabled: boolean): void;
}

interface NodeSqlite {
  DatabaseSync: new (
    location: string,
  ) => {
    isTransaction: boolean;
    exec(sql: string): void;
    prepare(sql: string): NodeStatement;
    close(): void;
  };
  StatementSync: { prototype: Partial<NodeStatement> };
}

/** The primary result codes that Arena tells apart. Node gives only their numbers. */
const CODES: Record<number, string> = {
  1: "SQLITE_ERROR",
  3: "SQLITE_PERM",
  5: "SQLITE_BUSY",
  8: "SQLITE_READONLY",
  10: "SQLITE_IOERR",
  11: "SQLITE_CORRUPT",
  13: "SQLITE_FULL",
  14: "SQLITE_CANTOPEN",
  26: "SQLITE_NOTADB",
};

function named<T>(step: () => T): T {
  try {
    return step();
  } catch (error) {
    const code = CODES[Object(error).errcode & 0xff];
    throw code ? Object.assign(error as Error, { code }) : error;
  }
}

function adapt(statement: NodeStatement): Statement {
  return {
    raw() {
      statement.setReturnArrays(true);
      return this;
    },
    run: (values) => named(() => statement.run(...values)),
    get: (values) => named(() => statement.get(...values)),
    all: (values) => named(() => statement.all(...values)),
  };
}

/** `node:sqlite`, if this Node has all of it that Arena needs: 22.16 or later. */
function nodeSqlite(): Sqlite | undefined {
  const sqlite = process.getBuiltinModule?.("node:sqlite") as NodeSqlite | undefined;
  if (!sqlite?.StatementSync.prototype.setReturnArrays) return undefined;
  const { DatabaseSync } = sqlite;
  return class {
    readonly #database;
    constructor(location: string) {
      this.#database = named(() => new DatabaseSync(location));
    }
    get inTransaction(): boolean {
      return this.#database.isTransaction;
    }
    exec = (sql: string) => named(() => this.#database.exec(sql));
    prepare = (sql: string) => adapt(named(() => this.#database.prepare(sql)));
    close = () => this.#database.close();
  };
}

function missingSqlite(error: Error): InputError {
  const otherwise =
    process.platform !== "win32"
      ? "install Arena again on this machine, with its optional dependencies"
      : process.arch === "x64"
        ? "the Microsoft Visual C++ Redistributable (x64), which has VCRUNTIME140.dll"
        : "the x64 build of Node, and then Arena again";
  return new InputError(
    `results cannot be stored, because the SQLite library libsql does not load on this machine (${error.message.split(/\r?\n/)[0]}). Install Node 22.16 or later, which has SQLite built in, or ${otherwise}.`,
    "machine-fault",
  );
}

/** SQLite is a native module that takes a while to load, so only runs with a folder pay for it. */
export async function loadSqlite(): Promise<Sqlite> {
  try {
    return (await import("libsql")).default;
  } catch (error) {
    // The one-file runner has no libsql at all, and says so in its own words.
    if (/^Cannot find \w+ 'libsql'/.test(Object(error).message)) throw error;
    const sqlite = nodeSqlite();
    if (sqlite) return sqlite;
    throw missingSqlite(error as Error);
  }
}
