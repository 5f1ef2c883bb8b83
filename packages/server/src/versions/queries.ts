import type { Database } from "@arena/support/sqlite";
import { AccountStore, type AccountTables } from "../accounts/queries";
import type { Paging } from "../http/route";
import type { UploadFile, UploadFiles } from "./upload-files";

/** What is known of a version when it arrives. */
interface Upload {
  account: number;
  /** Who handed it in. A house bot has nobody. */
  person?: number | null;
  digest: string;
  fileName: string;
  path: string | null;
  bytes: number;
  sha256: string | null;
  receivedAt: number;
}

export interface Version extends Upload {
  id: number;
  number: number;
  status: "checking" | "accepted" | "rejected";
  mayRetry: 0 | 1;
  /** While it is checked, its place among its entrant's choices. Null once they have chosen one that can play. */
  choice: number | null;
  wins: number;
  draws: number;
  losses: number;
  /** As JSON. */
  parameters: string;
  /** Why it was rejected, or why its check waits. */
  problem: string | null;
  warnings: string | null;
  /** As JSON. */
  mainFile: string | null;
}

/** Any version but that of one of the game's own bots. */
export type UploadedVersion = Version & UploadFile;

/** The versions that an entrant's status depends on. */
export interface VersionSummary {
  active: Pick<Version, "id" | "number"> | null;
  newest: Pick<Version, "id" | "number" | "status" | "receivedAt"> | null;
  /** The one that they chose last, if that has no verdict yet. */
  checking: Pick<Version, "id" | "number" | "problem"> | null;
}

/** How a check ended. */
export type Verdict = {
  /** For a zip, the file that its bot starts from, and why. */
  mainFile?: { path: string; reason: string };
} & (
  | {
      ok: true;
      warnings: string;
      parameters: { name: string; default: number }[];
      movesHash: string;
    }
  | { ok: false; problem: string; mayRetry?: boolean }
);

/** An accepted version, with its owner. */
export interface Player extends Pick<Upload, "account" | "path" | "bytes" | "sha256"> {
  version: number;
  name: string;
}

/** A version that is on the ladder. */
export interface ActiveVersion extends Player {
  isHouse: 0 | 1;
  isFinalist: 0 | 1;
  groupName: string | null;
  matches: number;
  ownMs: number;
  matchMs: number;
  elo: number | null;
  movesHash: string | null;
}

/** A house bot's name, or an upload. */
export type BotSource = { house: string } | UploadFile;

export function sourceOf({ name, path, bytes, sha256 }: Player): BotSource {
  return path === null ? { house: name } : { path, bytes, sha256 };
}

export interface VersionTables extends AccountTables {
  versions: VersionStore;
  files: UploadFiles;
}

export class VersionStore {
  constructor(private readonly database: Database) {}

  get(id: number): Version | undefined {
    return this.database.get("SELECT * FROM versions WHERE id = ?", id);
  }

  /** Such as "version 2 of ada". */
  describe({ number, account }: Version): string {
    return `version ${number} of ${new AccountStore(this.database).get(account)?.name}`;
  }

  withDigest(account: number, digest: string): Version | undefined {
    return this.database.get("SELECT * FROM versions WHERE account = ? AND digest = ?", account, digest);
  }

  of(account: number, { before = Number.MAX_SAFE_INTEGER, limit }: Paging): Version[] {
    const sql = "SELECT * FROM versions WHERE account = ? AND id < ? ORDER BY id DESC LIMIT ?";
    return this.database.all(sql, account, before, limit);
  }

  /** Of one account, or of all. It comes as one JSON text, which is read several times as fast as rows. */
  summaries(account?: number): Map<number, VersionSummary> {
    const first = (columns: string, rest: string): string =>
      `json((SELECT json_object(${columns.replace(/\w+/g, "'$&', $&")}) FROM versions WHERE ${rest} LIMIT 1))`;
    const row = this.database.get<{ json: string }>(
      `SELECT json_group_array(json_array(a.id, json_object(
         'active', ${first("id, number", "id = a.activeVersion")},
         'newest', ${first("id, number, status, receivedAt", "account = a.id ORDER BY id DESC")},
         'checking', ${first("id, number, problem", "account = a.id AND choice NOT NULL ORDER BY choice DESC")}
       ))) AS json FROM accounts a WHERE a.id BETWEEN ? AND ?`,
      ...[account ?? 0, account ?? Number.MAX_SAFE_INTEGER],
    );
    return new Map(JSON.parse(row?.json ?? "[]"));
  }

  active(): ActiveVersion[] {
    return this.database.all(
      `SELECT v.id AS version, v.account, a.name, a.role = 'house' AS isHouse, a.isFinalist, v.path, v.bytes, v.sha256,
              v.wins + v.draws + v.losses AS matches, v.ownMs, v.matchMs, r.elo, a.groupName, v.movesHash
       FROM accounts a JOIN versions v ON v.id = a.activeVersion LEFT JOIN ratings r ON r.version = v.id
       WHERE NOT a.isDisqualified ORDER BY v.id`,
    );
  }

  /** Oldest first, with those that wait for the machine to be mended last. */
  unchecked(): UploadedVersion[] {
    return this.database.all(
      "SELECT * FROM versions WHERE status = 'checking' ORDER BY problem IS NOT NULL, id",
    );
  }

  /** The unchecked versions that would play in the finals if they were accepted. */
  contending(): UploadedVersion[] {
    return this.database.all(
      `SELECT v.* FROM versions v JOIN accounts a ON a.id = v.account
       WHERE status = 'checking' AND choice IS NOT NULL AND isFinalist AND NOT isDisqualified`,
    );
  }

  /** Of one account or of everyone, without those whose checks wait for the machine to be mended. */
  countQueued(account: number | null = null): number {
    return this.database.number(
      "SELECT count(*) FROM versions WHERE status = 'checking' AND problem IS NULL AND account = coalesce(?, account)",
      account,
    );
  }

  /** The size of one account's uploads, or of everyone's. */
  bytes(account: number | null = null): number {
    if (account === null) return this.database.number("SELECT sum(bytes) FROM versions");
    return this.database.number("SELECT sum(bytes) FROM versions WHERE account = ?", account);
  }

  /** Whether any entrant has handed in. The organiser's own bots do not count. */
  hasEntries(): boolean {
    const sql = "SELECT 1 FROM versions JOIN accounts a ON a.id = account WHERE role = 'entrant' LIMIT 1";
    return this.database.number(sql) === 1;
  }

  /** One account's uploads, or everyone's, oldest first. */
  uploaded(account: number | null = null): UploadedVersion[] {
    const sql =
      "SELECT * FROM versions WHERE path IS NOT NULL AND account = coalesce(?, account) ORDER BY id";
    return this.database.all(sql, account);
  }

  add(upload: Upload, status: Version["status"]): Version {
    const { account, person = null, digest, fileName, path, bytes, sha256, receivedAt } = upload;
    this.database.run(
      `INSERT INTO versions (account, person, number, digest, fileName, path, bytes, sha256, receivedAt, status)
       VALUES (?, ?, (SELECT count(*) + 1 FROM versions WHERE account = ?), ?, ?, ?, ?, ?, ?, ?)`,
      ...[account, person, account, digest, fileName, path, bytes, sha256, receivedAt, status],
    );
    return this.withDigest(account, digest) as Version;
  }

  replaceFile(id: number, { fileName, path, bytes, sha256 }: UploadFile & Pick<Upload, "fileName">): void {
    const sql = "UPDATE versions SET fileName = ?, path = ?, bytes = ?, sha256 = ? WHERE id = ?";
    this.database.run(sql, fileName, path, bytes, sha256, id);
  }

  /** Gives a house bot's version other code, which is yet to be examined. */
  replaceCode(id: number, digest: string): void {
    this.database.run("UPDATE versions SET digest = ?, movesHash = NULL WHERE id = ?", digest, id);
  }

  /** Has a version checked, as its entrant's latest choice. */
  choose({ id, account }: Version): void {
    this.database.run(
      `UPDATE versions SET status = 'checking', problem = NULL, mayRetry = 0,
       choice = (SELECT coalesce(max(choice), 0) + 1 FROM versions WHERE account = ?) WHERE id = ?`,
      ...[account, id],
    );
  }

  /** Keeps an entrant's unchecked versions from taking over: those chosen before this one, or all. */
  dropChoices(account: number, before = Number.MAX_SAFE_INTEGER): void {
    this.database.run("UPDATE versions SET choice = NULL WHERE account = ? AND choice < ?", account, before);
  }

  /** Says why a check waits. @returns Whether that is news. */
  postpone(id: number, why: string): boolean {
    const sql =
      "UPDATE versions SET problem = ? WHERE id = ? AND status = 'checking' AND problem IS NOT ? RETURNING id";
    return this.database.transaction(() => this.database.all(sql, why, id, why).length > 0);
  }

  judge(id: number, verdict: Verdict): void {
    const mainFile = verdict.mainFile ? JSON.stringify(verdict.mainFile) : null;
    const update = (columns: string, ...values: (string | number | null)[]): void => {
      const sql = `UPDATE versions SET choice = NULL, mainFile = ?, ${columns} WHERE id = ?`;
      this.database.run(sql, mainFile, ...values, id);
    };
    if (verdict.ok) {
      update(
        "status = 'accepted', problem = NULL, warnings = ?, parameters = ?, movesHash = ?",
        ...[verdict.warnings || null, JSON.stringify(verdict.parameters), verdict.movesHash],
      );
    } else
      update("status = 'rejected', problem = ?, mayRetry = ?", verdict.problem, verdict.mayRetry ? 1 : 0);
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
