import type { Database } from "@arena/support/sqlite";
import type { AccountTables } from "../accounts/queries";

export interface Challenge {
  id: number;
  account: number;
  opponent: number;
  isDone: 0 | 1;
  match: number | null;
}

export interface ChallengeTables extends AccountTables {
  challenges: ChallengeStore;
}

export class ChallengeStore {
  constructor(private readonly database: Database) {}

  get(id: number): Challenge | undefined {
    return this.database.get("SELECT * FROM challenges WHERE id = ?", id);
  }

  /** Oldest first. */
  waiting(): Challenge[] {
    return this.database.all("SELECT * FROM challenges WHERE isDone = 0 ORDER BY id");
  }

  add(account: number, opponent: number): Challenge {
    const sql = "INSERT INTO challenges (account, opponent) VALUES (?, ?) RETURNING *";
    return this.database.transaction(() => this.database.get<Challenge>(sql, account, opponent) as Challenge);
  }

  finish(id: number, match: number | null): void {
    this.database.run("UPDATE challenges SET isDone = 1, match = ? WHERE id = ?", match, id);
  }

  /** Ends those that have not been played. */
  dropWaiting(): void {
    this.database.run("UPDATE challenges SET isDone = 1 WHERE isDone = 0");
  }

  removeAllOf(account: number): void {
    this.database.run("DELETE FROM challenges WHERE account = ?", account);
    this.database.run("UPDATE challenges SET isDone = 1, match = NULL WHERE opponent = ?", account);
  }
}
