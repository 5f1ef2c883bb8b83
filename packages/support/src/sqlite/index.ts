// SQLite databases with migrations, and locks. A package that uses this entry lists libsql among its dependencies.
import { existsSync, writeFileSync } from "node:fs";
import type { Sqlite } from "./driver";

export { Database, type Schema, storable, type Value } from "./database";
export { loadSqlite, type Sqlite } from "./driver";

/**
 * Takes a lock, or throws SQLITE_BUSY. The lock is the operating system's, by way of an empty database, so it ends
 * with the process however that dies. A file holding a process id could go stale.
 *
 * @returns The function that releases it.
 */
export function lock(sqlite: Sqlite, path: string): () => void {
  // The driver's own error for a file that it cannot make has no code. One that is there is not touched, since closing
  // a file ends this process's lock on it.
  if (!existsSync(path)) writeFileSync(path, "", { flag: "a" });
  const connection = new sqlite(path);
  try {
    connection.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
  } catch (error) {
    connection.close();
    throw error;
  }
  return () => connection.close();
}
