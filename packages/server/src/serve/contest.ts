import { megabytes } from "@arena/support/files";
import { Accounts } from "../accounts/accounts";
import { Alerts } from "../core/alerts";
import { Changes } from "../core/changes";
import { phaseOf, Schedule } from "../core/schedule";
import type { Base } from "../core/services";
import { Downloads } from "../downloads/downloads";
import { LookalikeSearch } from "../entrants/lookalikes";
import { Finals } from "../finals/finals";
import { Challenges } from "../ladder/challenges";
import { Ladder } from "../ladder/ladder";
import { Refits } from "../ladder/refits";
import type { Config } from "../options/read-config";
import { Entrants } from "../organiser/entrants";
import { LAYOUT, measureDisk } from "../storage/folder";
import { Thread } from "../threads/thread";
import { Checks } from "../versions/checks";
import { seatHouseBots } from "../versions/house";
import { Uploads } from "../versions/uploads";
import type { Store } from "./store";

/** Play stops while less than this is free, or a tenth of a small disk, so that uploads still have room. */
const RESERVE_BYTES = 100 * 2 ** 20;

/**
 * A contest, without its HTTP. All that is left to do is in the store, and each tick starts what can be started. So
 * a server that was killed goes on just as one that was not.
 */
export class Contest implements Base {
  readonly changes = new Changes();
  readonly alerts: Alerts;
  readonly schedule: Schedule;
  readonly accounts: Accounts;
  readonly uploads: Uploads;
  readonly checks: Checks;
  readonly challenges: Challenges;
  readonly refits: Refits;
  readonly ladder: Ladder;
  readonly finals: Finals;
  readonly entrants: Entrants;
  readonly lookalikes: LookalikeSearch;
  readonly downloads: Downloads;
  /** Prepares replays and kits for sending. */
  readonly fileThread: Thread;
  #timer: NodeJS.Timeout | undefined;
  #soon: NodeJS.Immediate | undefined;

  constructor(
    readonly config: Config,
    readonly store: Store,
  ) {
    this.alerts = new Alerts(this.changes, config.onNotice, config.clock);
    this.schedule = new Schedule(this);
    this.accounts = new Accounts(this);
    this.uploads = new Uploads(this, (version) => this.ladder.recall(version));
    this.checks = new Checks(this, this.uploads.lost);
    this.challenges = new Challenges(this);
    this.refits = new Refits(this);
    this.ladder = new Ladder(this, () => this.refits.want());
    this.finals = new Finals(this, this.schedule, this.uploads);
    this.entrants = new Entrants(this, this);
    this.lookalikes = new LookalikeSearch(this, this.checks);
    this.downloads = new Downloads(this, this.uploads.lost);
    this.fileThread = new Thread(this);
  }

  /** Does all that can fail because of the options or the machine. */
  async prepare(adminPassword: string | undefined): Promise<void> {
    seatHouseBots(this);
    await Promise.all([this.accounts.prepareOrganiser(adminPassword), this.checks.open()]);
  }

  start(): void {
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
    this.#timer = setInterval(() => this.#tick(), this.config.clock.timing.tickMs);
    this.changes.listen(() => {
      if (this.#timer) this.#soon ??= setImmediate(() => this.#tick());
    });
    this.#tick();
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    clearImmediate(this.#soon);
    this.#timer = undefined;
    const parts = [this.uploads, this.checks, this.refits, this.ladder, this.finals, this.downloads];
    await Promise.all([...parts.map((part) => part.close()), this.fileThread.close(0)]);
    this.store.close();
  }

  #tick(): void {
    clearImmediate(this.#soon);
    this.#soon = undefined;
    // A gap between two readings is taken for sleep.
    this.config.clock.now();
    if (this.alerts.isHeldBack("storage")) return;
    try {
      this.#watchDisk();
      for (const part of [
        this.schedule,
        this.uploads.lost,
        this.checks,
        this.ladder,
        this.refits,
        this.finals,
      ])
        part.tick();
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
