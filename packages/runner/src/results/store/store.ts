import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@arena/game";
import { replaceFile } from "@arena/game/internal/files";
import { quote } from "@arena/game/internal/text";
import type { MatchOutcome } from "../match-outcome";
import type { PlannedMatch } from "../planned-match";
import { Database, type Row } from "./database";
import { loadDriver } from "./driver";
import { guarded } from "./errors";
import { refuseStrangersFiles } from "./folder";
import { lockFolder } from "./lock";

/** A commit for each match would cost more than a quick match does. This is the most that `kill -9` can lose. */
const COMMIT_AFTER_MS = 100;
const COMMIT_AFTER_ROWS = 500;

/** A name that is safe on every file system and in a URL. The key makes it unique. */
function replayFile({ players }: PlannedMatch, key: string): string {
  const [first, second] = players.map(({ name }) => name.match(/\w+/g)?.join("-").slice(0, 24) ?? "bot");
  return `replays/${first}-vs-${second}-${key.slice(0, 16)}.json`;
}

function isSameMatch(one: MatchOutcome, other: MatchOutcome): boolean {
  const print = ({ traces, scores, winner, turns }: MatchOutcome) =>
    JSON.stringify([traces, scores, winner, turns]);
  return print(one) === print(other);
}

/** A results folder, held by one run. */
export class Store {
  /** How many matches, played again only for their replays, went differently. */
  unrepeatable = 0;
  #wasEmpty: boolean;
  #pending: Row[] = [];
  #timer: NodeJS.Timeout | undefined;
  #failedLate = false;

  private constructor(
    readonly folder: string,
    private readonly database: Database,
    private readonly unlock: () => void,
  ) {
    this.#wasEmpty = !database.hasMatches();
  }

  /** Throws an `InputError`, having overwritten nothing, for a folder that is in use or holds something else. */
  static async open(folder: string, game: string): Promise<Store> {
    const driver = await loadDriver();
    return guarded(folder, () => {
      refuseStrangersFiles(folder);
      mkdirSync(folder, { recursive: true });
      const unlock = lockFolder(driver, folder);
      let database: Database | undefined;
      try {
        database = Database.open(driver, folder);
        const holds = database.version() > 0 ? database.fact<string>("game") : undefined;
        if (holds !== undefined && holds !== game) {
          throw new InputError(
            `${folder} holds results of the game ${quote(holds)}, not ${quote(game)}.`,
            "folder-taken",
          );
        }
        database.checkIntegrity();
        database.prepareToWrite();
        if (holds === undefined) database.setFact("game", game);
        return new Store(folder, database, unlock);
      } catch (error) {
        try {
          database?.close();
        } finally {
          unlock();
        }
        throw error;
      }
    });
  }

  fact<T>(name: string): T | undefined {
    return guarded(this.folder, () => this.database.fact<T>(name));
  }

  /** Saves a value, after all the matches that it may speak of. */
  setFact(name: string, value: unknown): void {
    this.commit();
    guarded(this.folder, () => this.database.setFact(name, value));
  }

  /** A match that an earlier run stored. */
  find(key: string): MatchOutcome | undefined {
    return this.#wasEmpty ? undefined : this.read(key);
  }

  /** Lets {@link find} see what this run has played, too. */
  revisit(): void {
    this.commit();
    this.#wasEmpty = false;
  }

  /** Any committed match. */
  read(key: string): MatchOutcome | undefined {
    return guarded(this.folder, () => this.database.find(key));
  }

  /**
   * Saves a match, its replay first, so that no row names a missing file. If the match was `stored` already and
   * only its replay was wanted, the stored result stands: nobody gets a second try at a timeout that way.
   */
  keep({
    key,
    match,
    outcome,
    replayText,
    stored,
  }: Row & { replayText: string | null; stored?: MatchOutcome }): MatchOutcome {
    if (stored && !isSameMatch(stored, outcome)) {
      this.unrepeatable++;
      return stored;
    }
    const replay = replayText === null ? null : this.#writeReplay(replayFile(match, key), replayText);
    const kept = { ...(stored ?? outcome), replay };
    this.#pending.push({ key, match, outcome: kept });
    if (this.#failedLate || this.#pending.length >= COMMIT_AFTER_ROWS) this.commit();
    else this.#timer ??= setTimeout(() => this.#commitLate(), COMMIT_AFTER_MS);
    return kept;
  }

  #writeReplay(file: string, text: string): string {
    guarded(this.folder, () => {
      if (!existsSync(join(this.folder, "replays"))) mkdirSync(join(this.folder, "replays"));
      replaceFile(join(this.folder, file), (draft) => writeFileSync(draft, text));
    });
    return file;
  }

  #commitLate(): void {
    try {
      this.commit();
    } catch {
      // A timer has nobody to tell. The rows are still pending, and the next match tries again and throws.
      this.#failedLate = true;
    }
  }

  commit(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#pending.length > 0) guarded(this.folder, () => this.database.insert(this.#pending));
    this.#pending = [];
    this.#failedLate = false;
  }

  /** Saves what is pending and gives up the folder. */
  close(): void {
    try {
      this.commit();
    } finally {
      try {
        this.database.settle();
        guarded(this.folder, () => this.database.close());
      } finally {
        this.unlock();
      }
    }
  }
}
