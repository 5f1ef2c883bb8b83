import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { remove } from "@arena/support/files";
import type { Database } from "@arena/support/sqlite";
import { PeopleStore } from "../accounts/people";
import { AccountStore } from "../accounts/queries";
import { ChallengeStore } from "../challenges/queries";
import { ChangeLog } from "../co-teachers/log";
import { seasonOf } from "../core/season";
import { randomKey } from "../core/secrets";
import type { Store } from "../core/services";
import type { State } from "../core/state";
import { DraftStore } from "../drafts/queries";
import type { FinalsRecord } from "../finals/record";
import { HouseBotStore } from "../house/queries";
import { RatingStore, TallyStore } from "../ladder/queries";
import { MatchStore } from "../matches/queries";
import { ReplayStore } from "../matches/replays";
import { AttemptStore } from "../milestones/attempts";
import { MilestoneStore } from "../milestones/queries";
import { settleFolders } from "../seasons/folders";
import { SeasonStore } from "../seasons/queries";
import { Fact, openDatabase, skipIds } from "../storage/database";
import { claimFolder, damagedContest, explainOpening, LAYOUT } from "../storage/folder";
import { VersionStore } from "../versions/queries";
import { UploadFiles } from "../versions/upload-files";

/** More ids than a lost log can have held. */
const LOST_IDS = 1_000_000;

/** All that a contest keeps. Only the thread that answers requests writes to its database. */
export class ContestStore implements Store {
  readonly state: Fact<State>;
  readonly finals: Fact<FinalsRecord>;
  readonly accounts: AccountStore;
  readonly people: PeopleStore;
  readonly changeLog: ChangeLog;
  readonly drafts: DraftStore;
  readonly versions: VersionStore;
  readonly matches: MatchStore;
  readonly tallies: TallyStore;
  readonly ratings: RatingStore;
  readonly replays: ReplayStore;
  readonly challenges: ChallengeStore;
  readonly houseBots: HouseBotStore;
  readonly milestones: MilestoneStore;
  readonly attempts: AttemptStore;
  readonly seasons: SeasonStore;
  readonly files: UploadFiles;
  /** Whether the last server was killed, and the database's log of its latest changes has gone since. */
  hasLostChanges = false;

  private constructor(
    readonly folder: string,
    private readonly database: Database,
    private readonly unlock: () => void,
  ) {
    this.state = new Fact(database, "state");
    this.finals = new Fact(database, "finals");
    this.accounts = new AccountStore(database);
    this.people = new PeopleStore(database);
    this.changeLog = new ChangeLog(database);
    this.drafts = new DraftStore(database);
    this.versions = new VersionStore(database);
    this.matches = new MatchStore(database);
    this.tallies = new TallyStore(database);
    this.ratings = new RatingStore(database);
    this.replays = new ReplayStore(database, folder);
    this.challenges = new ChallengeStore(database);
    this.houseBots = new HouseBotStore(database);
    this.milestones = new MilestoneStore(database);
    this.attempts = new AttemptStore(database);
    this.seasons = new SeasonStore(database);
    this.files = new UploadFiles(folder);
  }

  static async open(folder: string): Promise<ContestStore> {
    let unlock: (() => void) | undefined;
    let database: Database | undefined;
    try {
      unlock = await claimFolder(folder);
      const isThere = (name: string): boolean => existsSync(join(folder, name));
      const isLogLost = isThere(LAYOUT.running) && !isThere(`${LAYOUT.database}-wal`);
      database = await openDatabase(join(folder, LAYOUT.database));
      const store = new ContestStore(folder, database, unlock);
      store.#tidy(isLogLost);
      return store;
    } catch (error) {
      database?.close();
      unlock?.();
      throw explainOpening(error, folder);
    }
  }

  /** The same database, without what this store remembers of it. After a change of season, only that may be used. */
  renewed(): ContestStore {
    const store = new ContestStore(this.folder, this.database, this.unlock);
    store.#tidy(false);
    return store;
  }

  transaction<T>(work: () => T): T {
    return this.database.transaction(work);
  }

  scratchPath(): string {
    return join(this.folder, LAYOUT.scratch, randomKey());
  }

  async removeAccount(id: number): Promise<void> {
    const uploads = this.versions.uploaded(id);
    const replays = this.transaction(() => {
      this.tallies.removeAllOf(id);
      this.challenges.removeAllOf(id);
      const unlisted = this.matches.removeUnlisted(this.attempts.removeAllOf(id));
      this.versions.removeAllOf(id);
      this.drafts.removeAllOf(id);
      this.people.removeAllOf(id);
      this.accounts.remove(id);
      return [...unlisted, ...this.matches.removeAllOf(id)];
    });
    await this.replays.removeFiles(replays);
    for (const { path } of uploads) await this.files.remove(path);
  }

  close(): void {
    remove(join(this.folder, LAYOUT.running));
    this.database.close();
    this.unlock();
  }

  /** Makes the files agree with the database, after a crash or the restoring of a backup. */
  #tidy(isLogLost: boolean): void {
    settleFolders(this.folder, seasonOf(this.state.find() ?? {}).number);
    for (const name of [LAYOUT.uploads, LAYOUT.replays])
      mkdirSync(join(this.folder, name), { recursive: true });
    if (!this.state.find() && this.files.list().length > 0)
      throw damagedContest(this.folder, "it knows nothing of the uploads beside it");
    const paths = this.versions.uploaded().map(({ path }) => path);
    this.hasLostChanges = isLogLost;
    // Browsers and links may still hold ids that the database has forgotten.
    if (isLogLost || this.files.list().length > paths.length) skipIds(this.database, LOST_IDS);
    this.files.reconcile(paths);
    this.replays.reconcile();
    remove(join(this.folder, LAYOUT.scratch));
    mkdirSync(join(this.folder, LAYOUT.scratch));
    writeFileSync(join(this.folder, LAYOUT.running), "");
  }
}
