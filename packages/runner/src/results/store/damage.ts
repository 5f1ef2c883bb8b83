import { InputError } from "@arena/game";
import { countOf, quote } from "@arena/support/text";
import { damaged } from "./errors";
import { loadFormCheck } from "./first-schema";
import { checksumOf, DATABASE_FILE, RESULT_FACT, type ResultTables, TABLES, type TableName } from "./tables";

/** A row that is not as it was written. */
export interface DamagedRow {
  table: TableName;
  id: number;
  /** Its columns as they now read, in the table's order. */
  columns: string[];
}

/** Reads every row, since one whose key has changed would otherwise pass for a match that was never played. */
export async function findDamage(tables: ResultTables): Promise<DamagedRow[]> {
  const version = tables.version();
  if (version === 0) return [];
  const hasItsForm = version === 1 ? await loadFormCheck() : undefined;
  const found: DamagedRow[] = [];
  for (const table of TABLES) {
    for (const { id, content, checksum } of tables.rows(table)) {
      if (checksum === checksumOf(content)) continue;
      const columns = content.toString().split("\n");
      if (hasItsForm?.(columns[columns.length - 1], table === "facts" ? columns[0] : undefined)) continue;
      found.push({ table, id, columns });
    }
  }
  return found;
}

/** Whether playing would bring the row back. Nothing brings back a folder's seed. */
export function canBePlayedAgain({ table, columns: [name] }: DamagedRow): boolean {
  return table === "matches" || name === RESULT_FACT;
}

export function describeDamage([{ table, columns }, ...more]: readonly DamagedRow[]): string {
  const [name, seed, first, second] = columns.map((column) => quote(column));
  const row =
    table === "facts" ? `its record ${name}` : `the match of ${first} and ${second} with seed ${seed}`;
  const others = countOf(more.length, "more row");
  return more.length > 0
    ? `${row} and ${others} are not as they were saved`
    : `${row} is not as it was saved`;
}

export function refuseDamage(folder: string, rows: readonly DamagedRow[]): void {
  const lost = rows.filter((row) => !canBePlayedAgain(row));
  if (lost.length > 0) throw damaged(folder, describeDamage(lost));
  if (rows.length === 0) return;
  throw new InputError(
    `${DATABASE_FILE} in ${folder} is damaged: ${describeDamage(rows)}. Nothing was changed. Restore it from a copy.`,
    "damaged-matches",
  );
}
