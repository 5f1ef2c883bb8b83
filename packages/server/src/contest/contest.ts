import { megabytes } from "@arena/support/files";
import type { Rules } from "../about/rules";
import { Accounts } from "../accounts/accounts";
import { Copies } from "../copies/copies";
import { Alerts } from "../core/alerts";
import { Changes } from "../core/changes";
import { phaseOf, Schedule } from "../core/schedule";
import { isSeasonOver } from "../core/season";
import type { Config, Services } from "../core/services";
import { Downloads } from "../downloads/downloads";
import { DraftBuilds } from "../drafts/builds";
import { Drafts } from "../drafts/drafts";
import { Finals } from "../finals/finals";
import { House } from "../house/house";
import { Ladder } from "../ladder/ladder";
import { Refits } from "../ladder/refits";
import { Transcripts } from "../matches/transcripts";
import { Judge } from "../milestones/judge";
import { Milestones } from "../milestones/milestones";
import { LAYOUT, measureDisk } from "../storage/folder";
import { Thread } from "../threads/thread";
import { Checks } from "../versions/checks";
import { Examiner } from "../versions/examiner";
import { LostUploads } from "../versions/lost-uploads";
import { Uploads } from "../versions/uploads";
import type * as jobs from "./jobs";
import type { ContestStore } from "./store";

/** Play stops while less than this is free, or a tenth of a small disk, so that uploads still have room. */
const RESERVE_BYTES = 100 * 2 ** 20;

export type ContestConfig = Config & { rules: Rules | null };

/**
 * One season of a contest, without its HTTP. All that is left to do is in the store, and each tick starts what can be started. So
 * a server that was killed goes on just as one that was not.
 */
export class Contest implements Services {
  readonly changes = new Changes();
  readonly alerts: Alerts;
  readonly schedule: Schedule;
  readonly accounts: Accounts;
  readonly drafts: Drafts;
  readonly draftBuilds: DraftBuilds;
  readonly lostUploads: LostUploads;
  readonly uploads: Uploads;
  readonly examiner: Examiner;
  readonly checks: Checks;
  readonly refits: Refits;
  readonly ladder: Ladder;
  readonly house: House;
  readonly judge: Judge;
  readonly milestones: Milestones;
  readonly finals: Finals;
  readonly downloads: Downloads;
  readonly copies: Copies;
  readonly transcripts: Transcripts;
  /** Prepares replays, kits and marks for sending. */
  readonly fileThread: Thread<typeof jobs>;
  #timer: NodeJS.Timeout | undefined;
  #soon: NodeJS.Immediate | undefined;

  constructor(
    readonly config: ContestConfig,
    readonly store: ContestStore,
  ) {
    this.alerts = new Alerts(this.changes, config.onNotice, config.clock);
    this.schedule = new Schedule(this, () => store.ratings.freeze());
    this.accounts = new Accounts(this);
    this.drafts = new Drafts(store);
    this.draftBuilds = new DraftBuilds(this);
    this.lostUploads = new LostUploads(this, (version) => this.ladder.recall(version));
    this.uploads = new Uploads(this, this.lostUploads);
    this.examiner = new Examiner(this);
    this.checks = new Checks(this, this.examiner, this.lostUploads);
    this.refits = new Refits(this);
    this.ladder = new Ladder(this, this.refits);
    this.house = new House(this);
    this.judge = new Judge(this, this.ladder);
    this.milestones = new Milestones(this, this.house, this.judge);
    this.finals = new Finals(this, this.schedule, this.uploads, this.lostUploads);
    this.downloads = new Downloads(this, this.lostUploads);
    this.copies = new Copies(this);
    this.transcripts = new Transcripts(this);
    this.fileThread = new Thread(this);
  }

  /** Does all that can fail because of the options or the machine. */
  async prepare(adminPassword: string | undefined): Promise<void> {
    await Promise.all([this.accounts.prepareOrganiser(adminPassword), this.examiner.open()]);
    await this.house.prepare();
    await this.milestones.prepare();
  }

  /** A season that is over plays no more ladder matches. It only finishes what was due when it ended. */
  start(): void {
    if (!isSeasonOver(this.store.state.get())) this.#warn();
    this.#timer = setInterval(() => this.#tick(), this.config.clock.timing.tickMs);
    this.changes.listen(() => {
      if (this.#timer) this.#soon ??= setImmediate(() => this.#tick());
    });
    this.#tick();
  }

  /** Ends all work. The store stays open. */
  async stop(): Promise<void> {
    clearInterval(this.#timer);
    clearImmediate(this.#soon);
    this.#timer = undefined;
    const parts = [this.uploads, this.examiner, this.refits, this.ladder, this.finals, this.downloads];
    await Promise.all([
      ...parts.map((part) => part.close()),
      this.judge.close(),
      this.copies.close(),
      this.draftBuilds.close(),
      this.transcripts.close(),
      this.fileThread.close(),
    ]);
  }

  #warn(): void {
    if (this.config.isolation === "process") {
      const danger = "anyone who can join can run code as your user, and read all that the contest stores";
      this.alerts.raise("no-sandbox", `Warning: bots run without the sandbox, so ${danger}.`);
    }
    if (this.store.state.get().conditions.time === null)
      this.alerts.raise(
        "no-clock",
        "Warning: bots have no clock, so one that never answers holds a core for ever.",
      );
    if (this.store.hasLostChanges)
      this.alerts.raise(
        "lost-changes",
        `Warning: the last server was killed, and ${LAYOUT.database}-wal has gone since. The latest accounts, uploads and results may be missing.`,
      );
    const state = this.store.state.get();
    if (phaseOf(state) === "closed") {
      const cause = state.isClosed
        ? "you closed them. Your page can open them again"
        : `the deadline has passed: ${new Date(state.deadline as number)}`;
      this.config.onNotice(`Warning: uploads are closed, since ${cause}.`);
    }
    if (typeof this.config.game.source === "string") void this.transcripts.audit();
  }

  #tick(): void {
    clearImmediate(this.#soon);
    this.#soon = undefined;
    // A gap between two readings is taken for sleep.
    this.config.clock.now();
    if (this.alerts.isHeldBack("storage")) return;
    try {
      this.#watchDisk();
      const parts = [
        this.schedule,
        this.lostUploads,
        this.checks,
        this.judge,
        this.ladder,
        this.refits,
        this.finals,
      ];
      const isOver = isSeasonOver(this.store.state.get());
      for (const part of parts) if (part !== this.ladder || !isOver) part.tick();
      this.alerts.clear("storage");
    } catch (error) {
      this.alerts.fail("storage", error);
    }
  }

  #watchDisk(): void {
    const { store, config, alerts } = this;
    const { freeBytes, totalBytes } = measureDisk(store.folder);
    const reserve = Math.min(RESERVE_BYTES, totalBytes / 10);
    if (freeBytes >= reserve) alerts.clear("low-disk");
    else {
      const problem = `the disk of ${store.folder} is nearly full`;
      alerts.raise("low-disk", `Play is paused: ${problem}. It goes on when ${megabytes(reserve)} are free.`);
    }
    if (this.downloads.isPacking) return;
    store.replays.prune(config.quotas.replaysMb * 2 ** 20).catch((error) => alerts.fail("storage", error));
  }
}
