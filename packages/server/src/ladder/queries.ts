import type { Database } from "../storage/database";
import type { Rating } from "./fit";

export interface StoredRating extends Rating {
  version: number;
  /** The matches that it was fitted to. */
  matches: number;
}

/** A place on the ladder. One that has no rating yet has no matches. */
export type LadderRow = { version: number; versionNumber: number; name: string; isHouse: 0 | 1 } & (
  | StoredRating
  | { matches: null }
);

/** Which ratings somebody sees. */
export type Moment = "live" | "frozen";

const TABLES = { live: "ratings", frozen: "frozenRatings" };
const ON_LADDER = {
  live: "SELECT activeVersion FROM accounts",
  frozen: "SELECT version FROM frozenVersions",
};

export class RatingStore {
  constructor(private readonly database: Database) {}

  get(version: number, moment: Moment): StoredRating | undefined {
    return this.database.get(`SELECT * FROM ${TABLES[moment]} WHERE version = ?`, version);
  }

  all(): StoredRating[] {
    return this.database.all("SELECT * FROM ratings");
  }

  /** Best first. */
  ladder(moment: Moment): LadderRow[] {
    return this.database.all(
      `SELECT v.id AS version, v.number AS versionNumber, a.name, a.role = 'house' AS isHouse, elo, low, high, matches
       FROM versions v JOIN accounts a ON a.id = v.account LEFT JOIN ${TABLES[moment]} r ON r.version = v.id
       WHERE v.id IN (${ON_LADDER[moment]}) AND NOT a.isDisqualified ORDER BY elo DESC NULLS LAST, v.id`,
    );
  }

  /** It skips a version that has been deleted meanwhile. */
  save(ratings: readonly StoredRating[]): void {
    const sql = "INSERT OR REPLACE INTO ratings SELECT id, ?, ?, ?, ? FROM versions WHERE id = ?";
    this.database.transaction(() => {
      for (const { version, elo, low, high, matches } of ratings)
        this.database.run(sql, elo, low, high, matches, version);
    });
  }

  /** Copies the ladder as it stands. It belongs in a transaction. */
  freeze(): void {
    this.database.run("DELETE FROM frozenRatings");
    this.database.run("DELETE FROM frozenVersions");
    this.database.run("INSERT INTO frozenRatings SELECT * FROM ratings");
    this.database.run(
      "INSERT INTO frozenVersions SELECT activeVersion FROM accounts WHERE activeVersion IS NOT NULL",
    );
  }
}
