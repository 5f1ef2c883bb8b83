import type { Database } from "./database";

/** What is known of a version when it arrives. */
export interface Upload {
  account: number;
  digest: string;
  fileName: string;
  path: string | null;
  bytes: number;
  receivedAt: number;
}

export interface Version extends Upload {
  id: number;
  number: number;
  status: "checking" | "accepted" | "rejected";
  mayRetry: 0 | 1;
  wins: number;
  draws: number;
  losses: number;
  /** As JSON. */
  parameters: string;
  problem: string | null;
  warnings: string | null;
}

/** How a check ended. */
export type Verdict =
  | {
      ok: true;
      warnings: string;
      parameters: { name: string; default: number }[];
      textHash: string | null;
      movesHash: string;
    }
  | { ok: false; problem: string; mayRetry?: boolean };

/** A version that is on the ladder, with its owner. */
export interface ActiveVersion {
  version: number;
  account: number;
  name: string;
  isHouse: 0 | 1;
  isFinalist: 0 | 1;
  path: string | null;
  matches: number;
  ownMs: number;
  matchMs: number;
  elo: number | null;
  textHash: string | null;
  movesHash: string | null;
}

/** A page of a list that goes from the newest to the oldest. */
export interface Page {
  before?: number;
  limit: number;
}

export class VersionStore {
  constructor(private readonly database: Database) {}

  get(id: number): Version | undefined {
    return this.database.get("SELECT * FROM versions WHERE id = ?", id);
  }

  withDigest(account: number, digest: string): Version | undefined {
    return this.database.get("SELECT * FROM versions WHERE account = ? AND digest = ?", account, digest);
  }

  of(account: number, { before = Number.MAX_SAFE_INTEGER, limit }: Page): Version[] {
    const sql = "SELECT * FROM versions WHERE account = ? AND id < ? ORDER BY id DESC LIMIT ?";
    return this.database.all(sql, account, before, limit);
  }

  newestUnchecked(account: number): Version | undefined {
    const sql = "SELECT * FROM versions WHERE account = ? AND status = 'checking' ORDER BY id DESC LIMIT 1";
    return this.database.get(sql, account);
  }

  active(): ActiveVersion[] {
    return this.database.all(
      `SELECT v.id AS version, v.account, a.name, a.role = 'house' AS isHouse, a.isFinalist, v.path,
              v.wins + v.draws + v.losses AS matches, v.ownMs, v.matchMs, r.elo, v.textHash, v.movesHash
       FROM accounts a JOIN versions v ON v.id = a.activeVersion LEFT JOIN ratings r ON r.version = v.id
       WHERE NOT a.isDisqualified ORDER BY v.id`,
    );
  }

  /** Each account's oldest version that has no verdict, oldest first. */
  nextToCheck(): Version[] {
    return this.database.all(
      `SELECT * FROM versions
       WHERE id IN (SELECT min(id) FROM versions WHERE status = 'checking' GROUP BY account) ORDER BY id`,
    );
  }

  /** Of one account, or of everyone. */
  countUnchecked(account: number | null = null): number {
    const sql = "SELECT count(*) FROM versions WHERE status = 'checking' AND account = coalesce(?, account)";
    return this.database.number(sql, account);
  }

  /** The size of one account's uploads, or of everyone's. */
  bytes(account: number | null = null): number {
    if (account === null) return this.database.number("SELECT sum(bytes) FROM versions");
    return this.database.number("SELECT sum(bytes) FROM versions WHERE account = ?", account);
  }

  /** The paths of one account's uploads, or of everyone's. */
  paths(account: number | null = null): string[] {
    const sql = "SELECT path FROM versions WHERE path IS NOT NULL AND account = coalesce(?, account)";
    return this.database.all<{ path: string }>(sql, account).map(({ path }) => path);
  }

  add({ account, digest, fileName, path, bytes, receivedAt }: Upload, status: Version["status"]): Version {
    this.database.run(
      `INSERT INTO versions (account, number, digest, fileName, path, bytes, receivedAt, status)
       VALUES (?, (SELECT count(*) + 1 FROM versions WHERE account = ?), ?, ?, ?, ?, ?, ?)`,
      ...[account, account, digest, fileName, path, bytes, receivedAt, status],
    );
    return this.withDigest(account, digest) as Version;
  }

  checkAgain(id: number): void {
    this.database.run(
      "UPDATE versions SET status = 'checking', problem = NULL, mayRetry = 0 WHERE id = ?",
      id,
    );
  }

  judge(id: number, verdict: Verdict): void {
    if (verdict.ok) {
      this.database.run(
        "UPDATE versions SET status = 'accepted', warnings = ?, parameters = ?, textHash = ?, movesHash = ? WHERE id = ?",
        ...[
          verdict.warnings || null,
          JSON.stringify(verdict.parameters),
          verdict.textHash,
          verdict.movesHash,
          id,
        ],
      );
    } else {
      const sql = "UPDATE versions SET status = 'rejected', problem = ?, mayRetry = ? WHERE id = ?";
      this.database.run(sql, verdict.problem, verdict.mayRetry ? 1 : 0, id);
    }
  }

  removeAllOf(account: number): void {
    for (const table of ["ratings", "frozenRatings", "frozenVersions"])
      this.database.run(
        `DELETE FROM ${table} WHERE version IN (SELECT id FROM versions WHERE account = ?)`,
        account,
      );
    this.database.run("DELETE FROM versions WHERE account = ?", account);
  }
}
