import { describeFailure, Interrupted, isMachinesFault } from "../core/failures";
import { refusedLanguages } from "../core/languages";
import type { Services } from "../core/services";
import type { Examiner } from "./examiner";
import { withShownName } from "./file-name";
import type { LostUploads } from "./lost-uploads";
import type { UploadedVersion, Verdict, Version, VersionTables } from "./queries";

/** Each check has a thread and a process, so memory bounds how many run at once. */
const MOST_AT_ONCE = { quick: 4, slow: 6 };
/** An upload that breaks its check this often, on a machine that can check a house bot, is itself the cause. */
const MAX_STRIKES = 3;

/** What the entrant reads while their check waits. The cause is for the organiser, since it names paths of the server. */
function explainWait(error: unknown): string {
  const isMissing = Object(error).code === "missing-program";
  const trouble = isMissing ? "lacks a program that this bot needs" : "cannot check it just now";
  return `The server ${trouble}, and the organiser has been told. It counts as handed in, and is checked as soon as that is mended.`;
}

function inAuthorsNames(verdict: Verdict, { fileName }: UploadedVersion): Verdict {
  return verdict.ok
    ? { ...verdict, warnings: withShownName(verdict.warnings, fileName) }
    : { ...verdict, problem: withShownName(verdict.problem, fileName) };
}

/** The pause before another try grows to this many times the first. */
const LONGEST_PAUSE = 4;
const ADVICE =
  "They count as handed in, and Arena keeps trying. The finals wait for them, unless you give up on them on your page.";

interface Setback {
  tries: number;
  retryAt: number;
  cause: string;
}

/** The same trouble has other paths and numbers in it at each try, and should be said only once. */
function gistOf(cause: string): string {
  return cause.replace(/[\\/]\S*|\d+/g, "");
}

/** Checks that failed through no fault of their uploads. Each waits for another try, and the organiser is told why. */
class Setbacks {
  readonly #byVersion = new Map<number, Setback>();

  constructor(private readonly services: Services<VersionTables>) {}

  isDue(version: number): boolean {
    return (this.#byVersion.get(version)?.retryAt ?? 0) <= this.services.config.clock.now();
  }

  add(version: number, error: unknown): void {
    const { clock } = this.services.config;
    const earlier = this.#byVersion.get(version);
    const tries = (earlier?.tries ?? 0) + 1;
    const retryAt = clock.now() + clock.timing.retryMs * Math.min(tries, LONGEST_PAUSE);
    const latest = describeFailure(error);
    const cause = earlier && gistOf(earlier.cause) === gistOf(latest) ? earlier.cause : latest;
    this.#byVersion.set(version, { tries, retryAt, cause });
  }

  /** Forgets all but these versions, and brings the alert up to date. */
  report(unchecked: readonly Version[]): void {
    const { store, alerts } = this.services;
    const byCause = new Map<string, string[]>();
    for (const [id, { cause }] of this.#byVersion) {
      const version = unchecked.find((one) => one.id === id);
      if (version) byCause.set(cause, [...(byCause.get(cause) ?? []), store.versions.describe(version)]);
      else this.#byVersion.delete(id);
    }
    const lines = [...byCause].map(([cause, names]) => `${names.join(", ")}: ${cause}`);
    alerts.set(
      "checks",
      lines.length > 0 && ["These uploads cannot be checked.", ...lines, ADVICE].join("\n"),
    );
  }
}

/** Gives uploads their verdicts. Entrants take turns, and trouble with the machine is never a verdict. */
export class Checks {
  readonly #setbacks: Setbacks;
  /** When each check under way began, by entrant. */
  readonly #running = new Map<number, number>();
  /** When each entrant's last check ended. */
  readonly #lastTurns = new Map<number, number>();
  readonly #strikes = new Map<number, number>();

  constructor(
    private readonly services: Services<VersionTables>,
    private readonly examiner: Examiner,
    private readonly lost: LostUploads,
  ) {
    this.#setbacks = new Setbacks(services);
  }

  tick(): void {
    const { store, config } = this.services;
    const unchecked = store.versions.unchecked().filter(({ id }) => !this.lost.has(id));
    this.#setbacks.report(unchecked);
    const lastTurn = ({ account }: UploadedVersion): number => this.#lastTurns.get(account) ?? 0;
    const due = unchecked.filter(({ id }) => this.#setbacks.isDue(id));
    const quick = Math.min(config.jobs, MOST_AT_ONCE.quick);
    for (const version of due.sort((a, b) => lastTurn(a) - lastTurn(b))) {
      if (this.#running.has(version.account)) continue;
      if (this.#countQuick() >= quick || this.#running.size >= quick + MOST_AT_ONCE.slow) return;
      void this.#takeTurn(version);
    }
    if (this.#running.size === 0) this.examiner.keepIdle(quick);
  }

  /** Rejects the uploads whose checks wait, at the organiser's word. Each entrant's earlier version then stands. */
  giveUp(): void {
    const { store, changes } = this.services;
    const problem = "The server could not check it, and the organiser has gone on without it.";
    const waiting = store.versions.unchecked().filter((version) => version.problem !== null);
    for (const { id } of waiting) store.versions.judge(id, { ok: false, problem, mayRetry: true });
    changes.tell("versions", ...waiting.map(({ account }) => account));
  }

  /** A slow build or a hanging bot gives up its place, and goes on beside the others. */
  #countQuick(): number {
    const { clock } = this.services.config;
    const since = clock.now() - clock.timing.slowCheckMs;
    return [...this.#running.values()].filter((startedAt) => startedAt > since).length;
  }

  async #takeTurn(version: UploadedVersion): Promise<void> {
    const { config, alerts } = this.services;
    this.#running.set(version.account, config.clock.now());
    try {
      await this.#check(version).catch((error) => this.#postpone(version, error));
    } catch (error) {
      alerts.fail("storage", error);
    }
    this.#running.delete(version.account);
    this.#lastTurns.set(version.account, config.clock.now());
  }

  async #check(version: UploadedVersion): Promise<void> {
    const { store, config, changes, alerts } = this.services;
    const { sleeps } = config.clock;
    const verdict = await this.examiner
      .examine(version.id, version, refusedLanguages(this.services))
      .catch((error) => this.#strike(version, error));
    // Sleep may have run out a bot's or a compiler's time, so the check is made again.
    if (!verdict.ok && config.clock.sleeps > sleeps) return;
    store.transaction(() => {
      // The organiser may have given up on it meanwhile, or deleted its entrant.
      const { status, choice } = store.versions.get(version.id) ?? {};
      if (status !== "checking") return;
      store.versions.judge(version.id, inAuthorsNames(verdict, version));
      if (!verdict.ok || !choice) return;
      store.accounts.activate(version.account, version.id);
      store.versions.dropChoices(version.account, choice);
    });
    this.#strikes.delete(version.id);
    changes.tell("versions", version.account);
    if (!verdict.ok) return;
    alerts.clear("queue");
    changes.tell("ladder");
  }

  /** Rejects an upload that keeps breaking its check, so that the finals need not wait for it. Else it throws again. */
  async #strike(version: UploadedVersion, error: unknown): Promise<Verdict> {
    const { store, config } = this.services;
    const [house] = Object.keys(config.game.houseBots);
    if (isMachinesFault(error) || house === undefined || !(await this.examiner.examine(0, { house })).ok)
      throw error;
    const strikes = (this.#strikes.get(version.id) ?? 0) + 1;
    this.#strikes.set(version.id, strikes);
    if (strikes < MAX_STRIKES) throw error;
    config.onNotice(`Arena has given up on ${store.versions.describe(version)}: ${describeFailure(error)}`);
    const problem = `Its check broke down ${MAX_STRIKES} times, while other bots can be checked. Tell the organiser.`;
    return { ok: false, problem, mayRetry: true };
  }

  async #postpone({ id, account }: UploadedVersion, error: unknown): Promise<void> {
    if (error instanceof Interrupted) return;
    const { store, changes } = this.services;
    this.#setbacks.add(id, error);
    await this.lost.find(account);
    const why = this.lost.has(id)
      ? "The server has lost its file. Hand in the same file again."
      : explainWait(error);
    if (store.versions.postpone(id, why)) changes.tell("versions", account);
  }
}
