import { mkdirSync, readdirSync } from "node:fs";
import { rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { remove } from "@arena/game/internal/files";
import type { FinalsRecord } from "../finals/record";
import { AccountStore } from "./accounts";
import { ChallengeStore } from "./challenges";
import { Database } from "./database";
import { Fact } from "./facts";
import { claimFolder, damagedContest, explainOpening, LAYOUT } from "./folder";
import { MatchStore } from "./matches";
import { RatingStore } from "./ratings";
import { ReplayStore } from "./replays";
import type { State } from "./state";
import { TallyStore } from "./tallies";
import { VersionStore } from "./versions";

/** All that a contest keeps. Only the thread that answers requests writes to its database. */
export class Store {
  readonly state: Fact<State>;
  readonly finals: Fact<FinalsRecord>;
  readonly accounts: AccountStore;
  readonly versions: VersionStore;
  readonly matches: MatchStore;
  readonly tallies: TallyStore;
  readonly ratings: RatingStore;
  readonly replays: ReplayStore;
  readonly challenges: ChallengeStore;

  private constructor(
    readonly folder: string,
    private readonly database: Database,
    private readonly unlock: () => void,
  ) {
    this.state = new Fact(database, "state");
    this.finals = new Fact(database, "finals");
    this.accounts = new AccountStore(database);
    this.versions = new VersionStore(database);
    this.matches = new MatchStore(database);
    this.tallies = new TallyStore(database);
    this.ratings = new RatingStore(database);
    this.replays = new ReplayStore(database, folder);
    this.challenges = new ChallengeStore(database);
  }

  static async open(folder: string): Promise<Store> {
    let unlock: (() => void) | undefined;
    let database: Database | undefined;
    try {
      unlock = await claimFolder(folder);
      database = await Database.open(join(folder, LAYOUT.database));
      const store = new Store(folder, database, unlock);
      store.#tidy();
      return store;
    } catch (error) {
      database?.close();
      unlock?.();
      throw explainOpening(error, folder);
    }
  }

  transaction<T>(work: () => T): T {
    return this.database.transaction(work);
  }

  /** Where a version's `path` leads. */
  uploadPath(path: string): string {
    return join(this.folder, LAYOUT.uploads, path);
  }

  /** Removes an account with its versions, their files, and every match that they played. */
  async removeAccount(id: number): Promise<void> {
    const uploads = this.versions.paths(id);
    const replays = this.transaction(() => {
      this.tallies.removeAllOf(id);
      this.challenges.removeAllOf(id);
      this.versions.removeAllOf(id);
      this.accounts.remove(id);
      return this.matches.removeAllOf(id);
    });
    await this.replays.removeFiles(replays);
    for (const path of uploads) await rm(dirname(this.uploadPath(path)), { recursive: true, force: true });
  }

  close(): void {
    this.database.close();
    this.unlock();
  }

  /** Removes what a crash left half done: files that no row names were never acknowledged. */
  #tidy(): void {
    remove(join(this.folder, LAYOUT.scratch));
    for (const name of [LAYOUT.uploads, LAYOUT.replays, LAYOUT.scratch])
      mkdirSync(join(this.folder, name), { recursive: true });
    // The files are then all that is left, and would be taken for litter.
    if (!this.state.find() && readdirSync(this.uploadPath("")).length > 0)
      throw damagedContest(this.folder, "it knows nothing of the uploads beside it");
    this.replays.reconcile();
    const named = new Set(this.versions.paths().map(dirname));
    for (const name of readdirSync(this.uploadPath(""))) if (!named.has(name)) remove(this.uploadPath(name));
  }
}
