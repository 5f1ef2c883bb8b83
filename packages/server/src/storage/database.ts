import { InputError } from "@arena/game";
import { Database, loadSqlite, type Schema } from "@arena/support/sqlite";
import { MIGRATIONS } from "./migrations";

function schemaOf(path: string, migrations: readonly string[]): Schema {
  return {
    // "Arnc" in ASCII.
    applicationId: 0x41726e63,
    migrations,
    foreign: () =>
      new InputError(`${path} is not a contest's database. Nothing was changed.`, "not-a-contest"),
    tooNew(version) {
      const versions = `its schema is version ${version}, and this release knows up to ${migrations.length}`;
      return new InputError(
        `a later release of Arena wrote ${path}: ${versions}. Upgrade Arena.`,
        "newer-contest",
      );
    },
  };
}

/** Connects to a database that the server has already opened. */
export async function connectDatabase(path: string): Promise<Database> {
  return new Database(await loadSqlite(), path, { waitMs: 5000 });
}

/** Opens or makes a contest's database, and brings its schema up to date. */
export async function openDatabase(
  path: string,
  migrations: readonly string[] = MIGRATIONS,
): Promise<Database> {
  const [database, schema] = [await connectDatabase(path), schemaOf(path, migrations)];
  try {
    // One that is refused must be left as it is, so this comes before the pragmas.
    database.version(schema);
    // With FULL, a commit is on the disk before it returns.
    database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = FAST");
    database.migrate(schema);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** Leaves the next ids of every table unused, in a way that outlasts the loss of the write-ahead log. */
export function skipIds(database: Database, count: number): void {
  database.transaction(() => {
    database.run(
      `INSERT INTO sqlite_sequence SELECT name, 0 FROM sqlite_schema
       WHERE sql LIKE '%AUTOINCREMENT%' AND name NOT IN (SELECT name FROM sqlite_sequence)`,
    );
    database.run("UPDATE sqlite_sequence SET seq = CAST(seq + ? AS INTEGER)", count);
  });
  database.all("PRAGMA wal_checkpoint(FULL)");
}

/** One value that is stored as JSON. */
export class Fact<T extends object> {
  /** What was last read, since nearly every request needs it. */
  #json: string | undefined;

  constructor(
    private readonly database: Database,
    private readonly name: string,
  ) {}

  find(): T | undefined {
    const json =
      this.#json ??
      this.database.get<{ json: string }>("SELECT json FROM facts WHERE name = ?", this.name)?.json;
    // What a transaction has written may yet be rolled back.
    if (!this.database.inTransaction) this.#json = json;
    return json && JSON.parse(json);
  }

  /** The value, which must have been set. */
  get(): T {
    return this.find() as T;
  }

  set(value: T): void {
    this.#json = undefined;
    this.database.run("INSERT OR REPLACE INTO facts VALUES (?, ?)", this.name, JSON.stringify(value));
  }

  update(changes: Partial<T>): void {
    this.set({ ...this.get(), ...changes });
  }

  remove(): void {
    this.#json = undefined;
    this.database.run("DELETE FROM facts WHERE name = ?", this.name);
  }
}
