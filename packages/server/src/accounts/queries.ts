import type { Database } from "@arena/support/sqlite";
import type { Account } from "../core/account";
import { randomKey, sha256 } from "../core/secrets";
import { nameKey } from "./names";

export const SESSION_SECONDS = 60 * 24 * 3600;
const SESSIONS_AN_ACCOUNT = 50;

export interface AccountTables {
  accounts: AccountStore;
}

/** Accounts and their tokens. */
export class AccountStore {
  constructor(private readonly database: Database) {}

  get(id: number): Account | undefined {
    return this.database.get("SELECT * FROM accounts WHERE id = ?", id);
  }

  named(name: string): Account | undefined {
    return this.database.get("SELECT * FROM accounts WHERE nameKey = ?", nameKey(name));
  }

  /** Newest first. */
  withRole(role: Account["role"]): Account[] {
    return this.database.all("SELECT * FROM accounts WHERE role = ? ORDER BY id DESC", role);
  }

  countEntrants(): number {
    return this.database.number("SELECT count(*) FROM accounts WHERE role = 'entrant'");
  }

  add(role: Account["role"], name: string, password: string | null): Account {
    const sql = "INSERT INTO accounts (role, name, nameKey, password, joinedAt) VALUES (?, ?, ?, ?, ?)";
    this.database.run(sql, role, name, nameKey(name), password, Date.now());
    return this.named(name) as Account;
  }

  change({ id, name, isDisqualified, isFinalist }: Account): void {
    const sql = "UPDATE accounts SET name = ?, nameKey = ?, isDisqualified = ?, isFinalist = ? WHERE id = ?";
    this.database.run(sql, name, nameKey(name), isDisqualified, isFinalist, id);
  }

  activate(id: number, version: number | null): void {
    this.database.run("UPDATE accounts SET activeVersion = ? WHERE id = ?", version, id);
  }

  /** It also ends the account's tokens. */
  setPassword(id: number, hash: string): void {
    this.database.transaction(() => {
      this.database.run("UPDATE accounts SET password = ? WHERE id = ?", hash, id);
      this.database.run("DELETE FROM sessions WHERE account = ?", id);
    });
  }

  /** @returns A new token, of which only a hash is stored. */
  startSession(id: number, seconds = SESSION_SECONDS): string {
    const token = randomKey();
    const expiresAt = Date.now() + seconds * 1000;
    this.database.transaction(() => {
      this.database.run("INSERT INTO sessions VALUES (?, ?, ?)", sha256(token), id, expiresAt);
      this.database.run(
        `DELETE FROM sessions WHERE tokenHash IN
         (SELECT tokenHash FROM sessions WHERE account = ? ORDER BY rowid DESC LIMIT -1 OFFSET ${SESSIONS_AN_ACCOUNT})`,
        id,
      );
    });
    return token;
  }

  withToken(token: string): Account | undefined {
    return this.database.get(
      "SELECT accounts.* FROM sessions JOIN accounts ON id = account WHERE tokenHash = ? AND expiresAt > ?",
      sha256(token),
      Date.now(),
    );
  }

  endSession(token: string): void {
    this.database.run("DELETE FROM sessions WHERE tokenHash = ?", sha256(token));
  }

  remove(id: number): void {
    this.database.run("DELETE FROM sessions WHERE account = ?", id);
    this.database.run("DELETE FROM accounts WHERE id = ?", id);
  }
}
