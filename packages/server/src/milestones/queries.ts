import type { Database } from "@arena/support/sqlite";
import { randomKey } from "../core/secrets";
import type { HouseTables } from "../house/queries";
import { Fact } from "../storage/database";
import type { AttemptStore } from "./attempts";
import type { Bar } from "./chances";

/** A milestone as the organiser sets it. */
export interface Terms extends Bar {
  name: string;
  /** The name of a house bot. */
  beat: string;
  /** An upload that is received after this is late. */
  due: number | null;
}

export interface Milestone extends Terms {
  id: number;
  /** The version that plays for `beat`. Null while none can. */
  opponent: number | null;
  /** Its terms as the options had them at the last start, as JSON. Null if they did not have it. */
  listed: string | null;
  isRemoved: 0 | 1;
}

export interface MilestoneTables extends HouseTables {
  milestones: MilestoneStore;
  attempts: AttemptStore;
}

export class MilestoneStore {
  readonly #secret: Fact<{ seed: string }>;

  constructor(private readonly database: Database) {
    this.#secret = new Fact(database, "milestones");
  }

  /** All the seeds of the matches that count come from this. It is made with the first milestone. */
  get seed(): string {
    return this.#secret.get().seed;
  }

  /** In the order of their times. */
  list(): Milestone[] {
    return this.database.all("SELECT * FROM milestones WHERE NOT isRemoved ORDER BY due NULLS LAST, id");
  }

  get(id: number): Milestone | undefined {
    return this.database.get("SELECT * FROM milestones WHERE id = ? AND NOT isRemoved", id);
  }

  /** Newest first. */
  withRemoved(): Milestone[] {
    return this.database.all("SELECT * FROM milestones ORDER BY id DESC");
  }

  /** Adds one, or with an `id` changes it and brings it back. @returns Its id. */
  save({ name, beat, due, matches, points }: Terms, opponent: number | null, id: number | null): number {
    return this.database.transaction(() => {
      if (!this.#secret.find()) this.#secret.set({ seed: randomKey() });
      return this.database.number(
        `INSERT INTO milestones (id, name, beat, due, matches, points, opponent) VALUES (?, ?, ?, ?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET name = excluded.name, beat = excluded.beat, due = excluded.due, isRemoved = 0,
           matches = excluded.matches, points = excluded.points, opponent = excluded.opponent
         RETURNING id`,
        ...[id, name, beat, due, matches, points, opponent],
      );
    });
  }

  setOpponent(id: number, opponent: number | null): void {
    this.database.run("UPDATE milestones SET opponent = ? WHERE id = ?", opponent, id);
  }

  setListed(id: number, listed: string | null): void {
    this.database.run("UPDATE milestones SET listed = ? WHERE id = ?", listed, id);
  }

  /** Its verdicts are kept, in case it comes back. */
  remove(id: number): void {
    this.database.run("UPDATE milestones SET isRemoved = 1 WHERE id = ?", id);
  }
}
