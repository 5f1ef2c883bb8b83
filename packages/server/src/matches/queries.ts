import type { Pair, Seat } from "@arena/game";
import { bySeat, SEATS } from "@arena/game/internal";
import type { JobResult } from "@arena/runner";
import type { Database } from "@arena/support/sqlite";
import type { AccountTables } from "../accounts/queries";
import type { MatchScope } from "../core/sight";
import type { Paging } from "../http/route";
import type { ReplayStore } from "./replays";
import type { MatchInfo } from "./routes";

/** How a match ended. */
export type Ending = Pick<JobResult, "turns" | "winner" | "scores" | "faults"> & { seed: string };

export interface NewMatch extends Ending {
  kind: MatchInfo["kind"];
  players: Pair<{ account: number; version: number }>;
}

export interface StoredMatch extends NewMatch {
  id: number;
  endedAt: number;
  players: Pair<{ account: number; version: number; versionNumber: number; name: string }>;
  /** Its replay's path in the contest's folder, if one is kept. */
  replay: string | null;
}

export interface MatchFilter extends Paging {
  of?: { account: number; version?: number; result?: Result };
}

type Result = "win" | "draw" | "loss";

type Row = Omit<StoredMatch, "players" | "scores" | "faults"> &
  Record<`${"account" | "version" | "number" | "score"}${Seat}`, number> &
  Record<`name${Seat}`, string> & { faults: string | null };

const COLUMNS = `m.*,
  (SELECT name FROM accounts WHERE id = account0) AS name0, (SELECT number FROM versions WHERE id = version0) AS number0,
  (SELECT name FROM accounts WHERE id = account1) AS name1, (SELECT number FROM versions WHERE id = version1) AS number1,
  (SELECT path FROM replays WHERE match = m.id) AS replay`;
/** The matches of milestones are in no list. This is the condition of the index that lists use. */
const IS_LISTED = "m.kind NOT IN ('milestone', 'practice')";
const IN_SCOPE = `${IS_LISTED} AND (m.id <= ? OR ? IN (account0, account1)) AND (? OR m.kind <> 'finals')`;

function valuesOf({ upTo, account, withFinals }: MatchScope) {
  return [upTo, account, Number(withFinals)];
}

function toMatch(row: Row): StoredMatch {
  const players = bySeat((seat) => ({
    account: row[`account${seat}`],
    version: row[`version${seat}`],
    versionNumber: row[`number${seat}`],
    name: row[`name${seat}`],
  }));
  const faults = JSON.parse(row.faults ?? "[null, null]");
  return { ...row, players, faults, scores: [row.score0, row.score1] };
}

export function resultOf({ winner }: Pick<Ending, "winner">, seat: Seat): Result {
  if (winner === null) return "draw";
  return winner === seat ? "win" : "loss";
}

export interface MatchTables extends AccountTables {
  matches: MatchStore;
  replays: ReplayStore;
}

/** The list of matches. Its methods that write belong in a transaction. */
export class MatchStore {
  constructor(private readonly database: Database) {}

  get(id: number, scope: MatchScope): StoredMatch | undefined {
    const sql = `SELECT ${COLUMNS} FROM matches m WHERE id = ? AND ${IN_SCOPE}`;
    const row = this.database.get<Row>(sql, id, ...valuesOf(scope));
    return row && toMatch(row);
  }

  /** A match that was played for a milestone. */
  getUnlisted(id: number): StoredMatch | undefined {
    const row = this.database.get<Row>(
      `SELECT ${COLUMNS} FROM matches m WHERE id = ? AND NOT ${IS_LISTED}`,
      id,
    );
    return row && toMatch(row);
  }

  list({ of, before = Number.MAX_SAFE_INTEGER, limit }: MatchFilter, scope: MatchScope): StoredMatch[] {
    const start = scope.account === null ? Math.min(before, scope.upTo + 1) : before;
    const rows = of
      ? this.database.all<Row>(
          `SELECT ${COLUMNS} FROM appearances a CROSS JOIN matches m ON m.id = a.match
           WHERE a.account = ? AND a.version = coalesce(?, a.version) AND a.result = coalesce(?, a.result)
           AND a.match < ? AND ${IN_SCOPE} ORDER BY a.match DESC LIMIT ?`,
          ...[of.account, of.version ?? null, of.result ?? null, start, ...valuesOf(scope), limit],
        )
      : this.database.all<Row>(
          `SELECT ${COLUMNS} FROM matches m INDEXED BY listedMatches WHERE id < ? AND ${IN_SCOPE} ORDER BY id DESC LIMIT ?`,
          ...[start, ...valuesOf(scope), limit],
        );
    return rows.map(toMatch);
  }

  lastId(): number {
    return this.database.number("SELECT max(id) FROM matches");
  }

  /** @returns Its id. */
  add(match: NewMatch): number {
    const { kind, seed, turns, winner, players, scores, faults } = match;
    const id = this.database.number(
      "INSERT INTO matches VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
      ...[kind, Date.now(), seed, turns, winner],
      ...SEATS.flatMap((seat) => [players[seat].account, players[seat].version, scores[seat]]),
      faults.some(Boolean) ? JSON.stringify(faults) : null,
    );
    if (kind === "milestone" || kind === "practice") return id;
    for (const seat of SEATS) {
      const { account, version } = players[seat];
      const sql = "INSERT INTO appearances VALUES (?, ?, ?, ?)";
      this.database.run(sql, account, id, version, resultOf(match, seat));
    }
    return id;
  }

  /** @returns The paths of their replays, whose files are the caller's to remove. */
  removeAllOf(account: number): string[] {
    return this.#remove(`SELECT match FROM appearances WHERE account = ?`, account);
  }

  /** @returns The paths of their replays, whose files are the caller's to remove. */
  removeUnlisted(ids: readonly number[]): string[] {
    return this.#remove("SELECT value FROM json_each(?)", JSON.stringify(ids));
  }

  removeFinals(): void {
    this.#remove("SELECT id FROM matches WHERE kind = 'finals'");
  }

  #remove(selection: string, ...values: (number | string)[]): string[] {
    const found = this.database.get<{ ids: string }>(
      `WITH chosen (id) AS (${selection}) SELECT json_group_array(id) AS ids FROM chosen`,
      ...values,
    );
    const [ids, chosen] = [found?.ids ?? "[]", "(SELECT value FROM json_each(?))"];
    for (const seat of SEATS) {
      const keys = `SELECT account${seat}, id FROM matches WHERE id IN ${chosen}`;
      this.database.run(`DELETE FROM appearances WHERE (account, match) IN (${keys})`, ids);
    }
    this.database.run(`DELETE FROM matches WHERE id IN ${chosen}`, ids);
    const sql = `DELETE FROM replays WHERE match IN ${chosen} RETURNING path`;
    return this.database.all<{ path: string }>(sql, ids).map(({ path }) => path);
  }
}
