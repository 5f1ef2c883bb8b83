import { InputError } from "@arena/game";
import { countOf, quote } from "@arena/support/text";
import { damaged } from "./errors";
import { checksumOf, DATABASE_FILE, RESULT_FACT, type ResultTables, TABLES, type TableName } from "./tables";

// Schema version 1 had no checksums, so all that can be checked of its rows is their form.

/** Gives a test of whether a row's JSON has the form that it was written in. A match has no fact's name. */
async function loadFormCheck(): Promise<(json: string, factName?: string) => boolean> {
  const { z } = await import("zod");
  const [text, number] = [z.string(), z.number()];
  const numbers = (...names: string[]) => Object.fromEntries(names.map((name) => [name, number]));
  const pair = (item: Parameters<typeof z.array>[0]) => z.tuple([item, item]);
  const list = (shape: Parameters<typeof z.object>[0]) => z.array(z.object(shape));
  const fault = z.object({ kind: z.enum(["crash", "timeout", "illegal"]), turn: number, message: text });
  const margin = number.nullable();

  const outcome = z.object({
    turns: number,
    winner: z.literal([0, 1, null]),
    scores: pair(number),
    faults: pair(fault.nullable()),
    clocks: pair(z.object(numbers("usedMs", "slowestMs"))),
    traces: pair(text),
  });
  const plan = z.object({
    seed: text,
    conditions: text,
    rounds: number,
    players: list({ name: text, hash: text, params: z.object({}) }),
    stages: list({ name: text, meetings: z.array(z.tuple([number, number, number])) }),
  });
  const tie = { names: pair(text.nullable()), seeds: pair(margin), points: pair(number), winner: text };
  const result = z.object({
    game: text,
    seed: text,
    format: z.enum(["round-robin", "gauntlet", "swiss", "knockout", "custom"]),
    rounds: number,
    settings: z.object({}),
    time: z.object(numbers("bankMs", "incrementMs")).nullable(),
    matches: z.object(numbers("total", "played", "reused")),
    standings: list({
      name: text,
      ...numbers("rank", "points", "wins", "draws", "losses", "forfeits"),
      margin,
      rating: z.object(numbers("elo", "low", "high")),
      nash: z.object(numbers("weight", "rating")).nullable(),
    }),
    pairings: list({ a: text, b: text, ...numbers("wins", "draws", "losses", "distinct"), margin }),
    cycles: z.array(z.array(text)),
    bracket: z.array(list(tie)).nullable(),
    clocks: list({ name: text, ...numbers("meanMs", "mostMs", "slowestTurnMs") }),
    forfeits: list({ name: text, count: number, fault }),
    skipped: list({ entry: text, reason: text }),
    passedOver: list({ entry: text, reason: text }),
    notes: z.array(text),
  });
  const seed = z.object({ seed: text, bots: text });
  const facts = new Map(
    Object.entries({
      game: text,
      "tournament seed": seed,
      "tuning seed": seed,
      tournament: z.object({ plan, result }),
    }),
  );

  return (json, factName) => {
    const form = factName === undefined ? outcome : facts.get(factName);
    try {
      return form?.safeParse(JSON.parse(json)).success === true;
    } catch {
      return false;
    }
  };
}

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
