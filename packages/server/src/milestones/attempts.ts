import type { Database } from "@arena/support/sqlite";
import type { Paging } from "../http/route";
import type { Version } from "../versions/queries";
import type { Bar, Tally } from "./chances";

/** One version's matches for one milestone, under the terms that it then had. */
export interface Attempt extends Bar, Tally {
  id: number;
  milestone: number;
  account: number;
  version: number;
  receivedAt: number;
  opponent: number;
  /** The losses that were crashes, timeouts or illegal moves. */
  forfeits: number;
  verdict: "met" | "missed" | null;
  /** A practice match that the version did not win. */
  lesson: number | null;
}

/** A version whose verdict on a milestone may yet change somebody's mark. */
export interface Waiting extends Pick<Attempt, "milestone" | "account" | "version" | "receivedAt"> {
  status: Version["status"];
  /** Its attempt, if that has begun. */
  attempt: number | null;
}

/** When the earliest of some of an entry's versions was received. */
export type Earliest = Pick<Attempt, "milestone" | "account" | "receivedAt">;

/**
 * A version needs no verdict once one that is as good has met the milestone: an earlier one, or a later one that gives
 * the same mark to the same people. So marks do not depend on the order in which versions are judged.
 */
const WAITING = `
  FROM versions v JOIN accounts a ON a.id = v.account CROSS JOIN milestones m
  LEFT JOIN attempts t ON (t.version, t.milestone, t.opponent, t.matches, t.points) = (v.id, m.id, m.opponent, m.matches, m.points)
  WHERE NOT m.isRemoved AND a.role = 'entrant' AND NOT a.isDisqualified AND v.status != 'rejected' AND t.verdict IS NULL
  AND NOT EXISTS (
    SELECT 1 FROM attempts p WHERE p.account = v.account AND p.milestone = m.id AND p.verdict = 'met' AND (
      p.receivedAt <= v.receivedAt
      OR (m.due IS NULL OR p.receivedAt <= m.due OR v.receivedAt > m.due) AND NOT EXISTS (
        SELECT 1 FROM departures d WHERE d.account = v.account AND d.leftAt >= v.receivedAt AND d.leftAt < p.receivedAt)))`;

const EARLIEST = {
  met: (which: string) => `SELECT milestone, account, min(receivedAt) AS receivedAt FROM attempts
    WHERE verdict = 'met' AND account ${which} GROUP BY account, milestone`,
  waiting: (which: string) => `SELECT m.id AS milestone, v.account, min(v.receivedAt) AS receivedAt
    ${WAITING} AND v.account ${which} GROUP BY v.account, m.id`,
};

/** Attempts and their matches. Its methods that write belong in a transaction. */
export class AttemptStore {
  constructor(private readonly database: Database) {}

  get(id: number): Attempt | undefined {
    return this.database.get("SELECT * FROM attempts WHERE id = ?", id);
  }

  /** An entry's verdicts on a milestone, the latest first. */
  decided(
    account: number,
    milestone: number,
    { before = Number.MAX_SAFE_INTEGER, limit }: Paging,
  ): Attempt[] {
    return this.database.all(
      `SELECT * FROM attempts WHERE account = ? AND milestone = ? AND verdict IS NOT NULL AND id < ?
       ORDER BY id DESC LIMIT ?`,
      ...[account, milestone, before, limit],
    );
  }

  /** The verdict that stands for an entry: the earliest version to have met it, or else the newest to have missed it. */
  standing(account: number, milestone: number): Attempt | undefined {
    return this.database.get(
      `SELECT * FROM attempts WHERE account = ? AND milestone = ? AND verdict IS NOT NULL
       ORDER BY verdict = 'met' DESC, iif(verdict = 'met', receivedAt, -receivedAt), id DESC LIMIT 1`,
      ...[account, milestone],
    );
  }

  /** What is left to judge of an entry. What has begun comes first, and then the newest version. */
  waiting(account: number): Waiting[] {
    return this.database.all(
      `SELECT m.id AS milestone, v.account, v.id AS version, v.receivedAt, v.status, t.id AS attempt
       ${WAITING} AND v.account = ? ORDER BY t.id IS NULL, v.id DESC, m.due NULLS LAST, m.id`,
      account,
    );
  }

  /** For each milestone, the earliest version that has met it or that waits: of one entry, or of each. */
  earliest(kind: keyof typeof EARLIEST, account?: number): Earliest[] {
    return this.database.all(EARLIEST[kind](account === undefined ? "> ?" : "= ?"), account ?? 0);
  }

  /** The matches that have counted so far, by their number from 0. */
  rounds(attempt: number): { round: number; match: number }[] {
    return this.database.all("SELECT round, match FROM rounds WHERE attempt = ? ORDER BY round", attempt);
  }

  /** @returns Its id. */
  begin(
    { id, opponent, matches, points }: Bar & { id: number; opponent: number | null },
    { account, version, receivedAt }: Waiting,
  ): number {
    return this.database.number(
      `INSERT INTO attempts (milestone, account, version, receivedAt, opponent, matches, points)
       VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id`,
      ...[id, account, version, receivedAt, opponent, matches, points],
    );
  }

  count(id: number, round: number, match: number, result: "win" | "draw" | "loss", isForfeit: boolean): void {
    this.database.run("INSERT INTO rounds VALUES (?, ?, ?)", id, round, match);
    this.database.run(
      "UPDATE attempts SET wins = wins + ?, draws = draws + ?, losses = losses + ?, forfeits = forfeits + ? WHERE id = ?",
      ...[result === "win", result === "draw", result === "loss", isForfeit].map(Number),
      id,
    );
  }

  /** Of an entry's verdicts on a milestone, only the one that stands keeps its replays longer than the ladder does. */
  decide({ id, account, milestone }: Attempt, verdict: Attempt["verdict"], lesson: number | null): void {
    const before = this.standing(account, milestone)?.id;
    this.database.run("UPDATE attempts SET verdict = ?, lesson = ? WHERE id = ?", verdict, lesson, id);
    const outdone = this.standing(account, milestone)?.id === id ? before : id;
    this.database.run(
      `UPDATE replays SET isLastToGo = 0 WHERE match IN (
         SELECT match FROM rounds WHERE attempt = ?1 UNION ALL SELECT lesson FROM attempts WHERE id = ?1)`,
      outdone ?? 0,
    );
  }

  /** @returns The ids of their matches, which are the caller's to remove. */
  removeAllOf(account: number): number[] {
    const removed = [
      "DELETE FROM rounds WHERE attempt IN (SELECT id FROM attempts WHERE account = ?) RETURNING match",
      "DELETE FROM attempts WHERE account = ? RETURNING lesson AS match",
    ].flatMap((sql) => this.database.all<{ match: number | null }>(sql, account));
    return removed.flatMap(({ match }) => match ?? []);
  }
}
