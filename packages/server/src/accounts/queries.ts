import type { Database } from "@arena/support/sqlite";
import type { Account } from "../core/account";
import { nameKey } from "./names";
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
  }

  remove(id: number): void {
    this.database.run("DELETE FROM accounts WHERE id = ?", id);
  }
}
