import type { Database } from "@arena/support/sqlite";
import { compareText } from "@arena/support/text";
import type { Account } from "../core/account";
import { joinCodeKey, nameKey } from "./names";
import type { PeopleStore } from "./people";

export interface AccountTables {
  accounts: AccountStore;
  people: PeopleStore;
}

/** The entries. Those who sign in to them are in the {@link PeopleStore}. */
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

  /** Those that have somebody in them, by alphabet. */
  groups(): string[] {
    const sql =
      "SELECT DISTINCT groupName FROM accounts WHERE groupName NOT NULL AND id IN (SELECT account FROM people)";
    return this.database
      .all<{ groupName: string }>(sql)
      .map(({ groupName }) => groupName)
      .sort(compareText);
  }

  add(role: Account["role"], name: string): Account {
    const sql = "INSERT INTO accounts (role, name, nameKey, joinedAt) VALUES (?, ?, ?, ?)";
    this.database.run(sql, role, name, nameKey(name), Date.now());
    return this.named(name) as Account;
  }

  change({ id, name, isDisqualified, isFinalist, groupName, teamKey, teamCode }: Account): void {
    this.database.run(
      `UPDATE accounts SET name = ?, nameKey = ?, isDisqualified = ?, isFinalist = ?, groupName = ?, teamKey = ?, teamCode = ?
       WHERE id = ?`,
      ...[name, nameKey(name), isDisqualified, isFinalist, groupName, teamKey, teamCode, id],
    );
  }

  activate(id: number, version: number | null): void {
    this.database.run("UPDATE accounts SET activeVersion = ? WHERE id = ?", version, id);
    if (version !== null) this.settle(id);
  }

  /** Takes an entry that has nobody in it off the ladder, and puts one that has somebody again back on. */
  settle(id: number): void {
    const version = "coalesce(activeVersion, restingVersion)";
    const hasPeople = "EXISTS (SELECT 1 FROM people WHERE account = accounts.id)";
    this.database.run(
      `UPDATE accounts SET activeVersion = iif(${hasPeople}, ${version}, NULL), restingVersion = iif(${hasPeople}, NULL, ${version})
       WHERE id = ? AND role = 'entrant'`,
      id,
    );
  }

  withTeamCode(code: string): Account | undefined {
    return this.database.get(
      "SELECT * FROM accounts WHERE replace(teamCode, ' ', '') = upper(?)",
      joinCodeKey(code),
    );
  }

  remove(id: number): void {
    this.database.run("DELETE FROM accounts WHERE id = ?", id);
  }
}
