import type { Database } from "@arena/support/sqlite";

/** One value that is stored as JSON. */
export class Fact<T extends object> {
  /** What was last read, since nearly every request needs it. */
  #json: string | undefined;

  constructor(
    private readonly database: Database,
    private readonly name: string,
  ) {}

  find(): T | undefined {
    const json =
      this.#json ??
      this.database.get<{ json: string }>("SELECT json FROM facts WHERE name = ?", this.name)?.json;
    // What a transaction has written may yet be rolled back.
    if (!this.database.inTransaction) this.#json = json;
    return json && JSON.parse(json);
  }

  /** The value, which must have been set. */
  get(): T {
    return this.find() as T;
  }

  set(value: T): void {
    this.#json = undefined;
    this.database.run("INSERT OR REPLACE INTO facts VALUES (?, ?)", this.name, JSON.stringify(value));
  }

  update(changes: Partial<T>): void {
    this.set({ ...this.get(), ...changes });
  }

  remove(): void {
    this.#json = undefined;
    this.database.run("DELETE FROM facts WHERE name = ?", this.name);
  }
}
