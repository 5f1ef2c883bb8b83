import type { Database } from "@arena/support/sqlite";
import type { Account, Departure, Person, Viewer } from "../core/account";
import { randomKey, sha256 } from "../core/secrets";
import { nameKey } from "./names";

export const SESSION_SECONDS = 60 * 24 * 3600;
const SESSIONS_A_PERSON = 50;

/** One entrant, with their entry. It is for organisers alone. */
export interface ListedPerson extends Omit<Person, "password"> {
  /** The ladder's name for their entry. */
  entry: string;
  /** The same, if that is a team. */
  team: string | null;
  group: string | null;
  teamKey: string | null;
}

/** Those who sign in, and their tokens. */
export class PeopleStore {
  constructor(private readonly database: Database) {}

  get(id: number): Person | undefined {
    return this.database.get("SELECT * FROM people WHERE id = ?", id);
  }

  named(name: string): Person | undefined {
    return this.database.get("SELECT * FROM people WHERE nameKey = ?", nameKey(name));
  }

  /** Those who share an entry, oldest first. */
  of(account: number): Person[] {
    return this.database.all("SELECT * FROM people WHERE account = ? ORDER BY id", account);
  }

  /** Every entrant, oldest first. */
  list(): ListedPerson[] {
    return this.database.all(
      `SELECT p.id, account, p.name, p.joinedAt, signedInAt, realName, listId, a.name AS entry, groupName AS "group", teamKey,
              iif(coalesce(teamKey, teamCode) IS NULL, NULL, a.name) AS team
       FROM people p JOIN accounts a ON a.id = account WHERE role = 'entrant' ORDER BY p.id`,
    );
  }

  /** Whether there is more to say of people than the ladder does: a real name, a team or a group. */
  isClass(): boolean {
    const sql = `SELECT EXISTS (SELECT 1 FROM people JOIN accounts a ON a.id = account
      WHERE coalesce(realName, groupName, teamKey, teamCode) NOT NULL)`;
    return this.database.number(sql) === 1;
  }

  countEntrants(): number {
    const sql = "SELECT count(*) FROM people JOIN accounts a ON a.id = account WHERE role = 'entrant'";
    return this.database.number(sql);
  }

  /** The entries that somebody has left, the earliest first. */
  departures(person: number): Departure[] {
    return this.database.all(
      `SELECT *, EXISTS (
         SELECT 1 FROM versions WHERE account = stay.account AND receivedAt BETWEEN stay.joinedAt AND leftAt) AS hasUploads
       FROM (SELECT d.id, d.account, lag(leftAt, 1, p.joinedAt) OVER (ORDER BY d.id) AS joinedAt, leftAt
             FROM departures d JOIN people p ON p.id = person WHERE person = ?) stay
       ORDER BY id`,
      person,
    );
  }

  /** The drafts of somebody's time in an entry, as they were when they left it, by language. */
  draftsAtDeparture(id: number): Record<string, string> {
    return JSON.parse(
      this.database.get<{ drafts: string }>("SELECT drafts FROM departures WHERE id = ?", id)?.drafts ?? "{}",
    );
  }

  addDeparture(person: number, account: number, drafts: Record<string, string>): void {
    const sql = "INSERT INTO departures (person, account, leftAt, drafts) VALUES (?, ?, ?, ?)";
    this.database.run(sql, person, account, Date.now(), JSON.stringify(drafts));
  }

  move(id: number, account: number): void {
    this.database.run("UPDATE people SET account = ? WHERE id = ?", account, id);
  }

  add(account: number, name: string, password: string | null): Person {
    const sql = "INSERT INTO people (account, name, nameKey, password, joinedAt) VALUES (?, ?, ?, ?, ?)";
    this.database.run(sql, account, name, nameKey(name), password, Date.now());
    return this.named(name) as Person;
  }

  change({ id, name, realName, listId }: Pick<Person, "id" | "name" | "realName" | "listId">): void {
    const sql = "UPDATE people SET name = ?, nameKey = ?, realName = ?, listId = ? WHERE id = ?";
    this.database.run(sql, name, nameKey(name), realName, listId, id);
  }

  /** It also ends their tokens. */
  setPassword(id: number, hash: string): void {
    this.database.transaction(() => {
      this.database.run("UPDATE people SET password = ? WHERE id = ?", hash, id);
      this.database.run("DELETE FROM sessions WHERE person = ?", id);
    });
  }

  /** @returns A new token, of which only a hash is stored. */
  startSession(id: number, seconds = SESSION_SECONDS): string {
    const [token, now] = [randomKey(), Date.now()];
    this.database.transaction(() => {
      this.database.run("INSERT INTO sessions VALUES (?, ?, ?)", sha256(token), id, now + seconds * 1000);
      this.database.run("UPDATE people SET signedInAt = ? WHERE id = ?", now, id);
      this.database.run(
        `DELETE FROM sessions WHERE tokenHash IN
         (SELECT tokenHash FROM sessions WHERE person = ? ORDER BY rowid DESC LIMIT -1 OFFSET ${SESSIONS_A_PERSON})`,
        id,
      );
    });
    return token;
  }

  viewerOf(person: Person): Viewer {
    return {
      ...(this.database.get("SELECT * FROM accounts WHERE id = ?", person.account) as Account),
      person,
      departures: this.departures(person.id),
    };
  }

  withToken(token: string): Viewer | undefined {
    const person = this.database.get<Person>(
      "SELECT people.* FROM sessions JOIN people ON id = person WHERE tokenHash = ? AND expiresAt > ?",
      sha256(token),
      Date.now(),
    );
    return person && this.viewerOf(person);
  }

  endSession(token: string): void {
    this.database.run("DELETE FROM sessions WHERE tokenHash = ?", sha256(token));
  }

  remove(id: number): void {
    this.database.run("DELETE FROM sessions WHERE person = ?", id);
    this.database.run("DELETE FROM departures WHERE person = ?", id);
    this.database.run("DELETE FROM earlierDrafts WHERE person = ?", id);
    this.database.run("DELETE FROM people WHERE id = ?", id);
  }

  removeAllOf(account: number): void {
    for (const { id } of this.of(account)) this.remove(id);
    // The rows stay, since each also says when somebody joined their next entry.
    this.database.run("UPDATE departures SET drafts = '{}' WHERE account = ?", account);
  }
}
