import { join } from "node:path";
import type { Driver } from "./driver";

/**
 * Takes the folder for this run alone, or throws SQLITE_BUSY. The lock is the operating system's, by way of an
 * empty database, so it ends with the process however that dies. A file holding a process id could go stale.
 *
 * @returns The function that releases it.
 */
export function lockFolder(driver: Driver, folder: string): () => void {
  const connection = new driver(join(folder, "results.lock"));
  try {
    connection.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
  } catch (error) {
    connection.close();
    throw error;
  }
  return () => connection.close();
}
