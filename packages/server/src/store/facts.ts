import type { Settings, TimeControl } from "@arena/game";
import type { Database } from "./database";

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

/** What all of a contest's matches share. */
export interface Conditions {
  game: string;
  settings: Settings;
  time: TimeControl | null;
  memoryMb: number;
}

/** What both the options and the organiser's page can set. */
export interface Schedule {
  joinCode: string;
  deadline: number | null;
  freeze: number | null;
}

export interface State extends Schedule {
  conditions: Conditions;
  /** What the options said at the last start. Only a change in them overrules the organiser's page. */
  configured: Partial<Schedule>;
  isJoinable: boolean;
  isPaused: boolean;
  notice: string | null;
  /** Set while the ladder is frozen: the id of the last match before it was, and how many had been rated. */
  frozen: { lastMatch: number; matches: number } | null;
  finals: "none" | "running" | "done";
  /** How much of the finals the public may see: the step on show, the matches shown so far, and whether that is all. */
  reveal: { step: number; matches: number[]; isComplete: boolean };
  finalsSeed: string;
  /** Every upload is tried on the same deal, so that copies make the same moves. */
  trialSeed: string;
  projectorKey: string;
  /** Signs cookies, and sets their names apart from those of another contest on the same host. */
  secret: string;
}

export const NOTHING_REVEALED: State["reveal"] = { step: 0, matches: [], isComplete: false };
