import { InputError } from "@arena/game";
import {
  type AddOptions,
  type Executor,
  type Job,
  type JobResult,
  localExecutor,
  type Session,
  type SessionConfig,
  type Snapshot,
  type Verdict,
} from "@arena/runner";
import { moduleHash, sessionClosed, wasmVersion } from "@arena/runner/internal";
import { abortedBy } from "@arena/support/async";
import { quote } from "@arena/support/text";
import { Address, type QueueOptions } from "../redis/address";
import { Connection, checkServer, reopen } from "../redis/connection";
import { removeRun, sweepRuns } from "../redis/runs";
import { TICK_MS } from "../waiting";
import { check, parse, type RunDescription, reportSchema, runSchema, WIRE_VERSION } from "../wire/messages";
import { PLATFORM } from "../wire/packed-bot";
import { Dispatcher } from "./dispatcher";
import { PublishedRun } from "./published-run";
import { RunBots } from "./run-bots";
import { WorkerRoster } from "./worker-roster";

interface ClusterParts {
  address: Address;
  config: SessionConfig & Pick<RunDescription, "moduleHash">;
  workers: WorkerRoster;
  onNotice(message: string): void;
  onStall(reason: string): void;
}

/** Why these bots cannot be sent to other machines, if any cannot. */
function whyNotPortable(bots: readonly Snapshot[]): string | undefined {
  const commands = bots.filter(({ language }) => language === "command");
  if (commands.length === 0) return undefined;
  return `a cmd: entry (${commands.map(({ main }) => quote(main)).join(", ")}) cannot travel to other machines. Give the bot as a file or a folder, or play without a queue.`;
}

/** Notices of what these bots may miss on other machines. */
function describeLeftBehind(bots: readonly Snapshot[]): string[] {
  return [...new Set(bots.flatMap((bot) => bot.origin ?? bot.cwd ?? []))].map(
    (origin) =>
      `A script in ${origin} may read files beside it, which workers do not get. If it does, give it a folder of its own.`,
  );
}

/** Keeps a run published in Redis, whatever happens to the server, and listens to its workers. */
class ClusterSession implements Session {
  readonly #bots = new RunBots(() => this.#published?.setBots(this.#bots.packed));
  readonly #dispatcher: Dispatcher;
  readonly #description: RunDescription;
  /** Aborted when the session is closed, or has failed for good. */
  readonly #ended = abortedBy();
  #published: PublishedRun | undefined;
  #ticker: NodeJS.Timeout | undefined;
  /** Gives the verdicts on added bots, so that `add` need not wait for a worker. */
  #checker: Promise<Session> | undefined;

  private constructor(
    private readonly parts: ClusterParts,
    bots: readonly Snapshot[],
  ) {
    for (const bot of bots) this.#bots.add(bot);
    const wire = { wireVersion: WIRE_VERSION, platform: PLATFORM, digests: [...this.#bots.packed.keys()] };
    // The schema leaves out what names a path or a module.
    const runtimes = parts.config.isolation === "wasm" && { wasmVersion: wasmVersion() };
    this.#description = check(runSchema, { ...parts.config, ...wire, ...runtimes }, "the run");
    this.#dispatcher = new Dispatcher(this.#bots, parts.workers, () => this.#published as PublishedRun);
  }

  static async open(
    parts: ClusterParts,
    bots: readonly Snapshot[],
    signal?: AbortSignal,
  ): Promise<ClusterSession> {
    const { address, onNotice } = parts;
    const problem = whyNotPortable(bots);
    if (problem) throw new InputError(problem, "broken-bot");
    for (const notice of describeLeftBehind(bots)) onNotice(notice);
    const session = new ClusterSession(parts, bots);
    try {
      session.#published = await Connection.open(address, signal, async (connection) => {
        const warning = await checkServer(connection);
        if (warning) onNotice(warning);
        return session.#publish(connection);
      });
    } catch (error) {
      signal?.throwIfAborted();
      throw address.unusable(error);
    }
    session.#ticker = setInterval(() => session.#tick(), TICK_MS);
    session.#stayPublished(session.#published).catch((error) => session.#ended.abort(error));
    return session;
  }

  async add(bot: Snapshot, options?: AddOptions): Promise<Verdict> {
    this.#ended.signal.throwIfAborted();
    const reason = whyNotPortable([bot]);
    if (reason) return { ok: false, step: "build", reason };
    this.#checker ??= localExecutor().open(this.parts.config);
    const checker = await this.#checker.catch((error) => {
      this.#checker = undefined;
      throw error;
    });
    const verdict = await checker.add(bot, options);
    if (!verdict.ok) return verdict;
    await checker.drop(bot.hash);
    for (const notice of describeLeftBehind([bot])) this.parts.onNotice(notice);
    this.#bots.add(bot);
    return verdict;
  }

  async drop(hash: string): Promise<void> {
    this.#ended.signal.throwIfAborted();
    this.#bots.drop(hash);
  }

  async *play(jobs: Iterable<Job>, signal?: AbortSignal): AsyncIterable<JobResult> {
    yield* this.#dispatcher.play(jobs[Symbol.iterator](), abortedBy(signal, this.#ended.signal));
  }

  async close(): Promise<void> {
    clearInterval(this.#ticker);
    const withdrawn = this.#published?.withdraw();
    this.#ended.abort(sessionClosed());
    const checker = await this.#checker?.catch(() => undefined);
    await Promise.all([withdrawn, checker?.close()]);
  }

  /** Publishes a new copy of the run, in place of any that there was. */
  async #publish(connection: Connection): Promise<PublishedRun> {
    if (this.#published) await removeRun(connection, this.#published.run);
    await sweepRuns(connection);
    const published = new PublishedRun(connection);
    await published.upload(this.#description, this.#bots.packed);
    return published;
  }

  async #stayPublished(first: PublishedRun): Promise<void> {
    const { address, workers } = this.parts;
    const { signal } = this.#ended;
    const publishAgain = () => Connection.open(address, signal, (connection) => this.#publish(connection));
    for (let published = first; ; ) {
      await published.listen((text) => this.#hear(text));
      const next = await reopen(published.connection, publishAgain, signal, this.parts);
      if (!next) return;
      if (signal.aborted) return next.withdraw();
      published = this.#published = next;
      workers.forgetRefusals();
      next.setBots(this.#bots.packed);
      next.send(this.#dispatcher.unanswered);
    }
  }

  #hear(text: string): void {
    if (this.#ended.signal.aborted) return;
    const report = parse(reportSchema, text, "a worker's report");
    if (report.kind === "played") this.#dispatcher.receive(report);
    else if (report.kind === "declined") this.#dispatcher.decline(report);
    else {
      this.parts.workers.hear(report);
      this.#dispatcher.wakeAll();
    }
  }

  #tick(): void {
    if (this.#published?.connection.broken.aborted) return;
    try {
      this.#dispatcher.resendDeclined();
      this.parts.workers.tick(this.#dispatcher.hasWork);
    } catch (error) {
      // The session stays open, since a worker that can play may yet come.
      this.#dispatcher.failAll(error);
    }
  }
}

/** What {@link clusterExecutor} takes. */
export interface ClusterOptions extends QueueOptions {
  /**
   * How long a run waits for a worker that can serve it, once every worker so far has refused it. It then throws
   * their reasons. The default is 15,000. With no worker at all, a run waits for ever and says so.
   */
  patienceMs?: number;
  /** Hears, in place of `onNotice`, why nothing is being played: there is no worker, or the queue is lost. */
  onStall?(reason: string): void;
}

/**
 * An executor that has workers on other machines play the matches, with the same results as this machine would
 * get. It connects when a run opens it, and the run leaves no key behind.
 *
 * @throws An `InputError` for a malformed URL. The run throws one if the server cannot be used at its start.
 * @example
 * ```ts
 * import { boulders } from "@arena/bots";
 * import { clusterExecutor } from "@arena/cluster";
 * import { runTournament } from "@arena/runner";
 *
 * const executor = clusterExecutor({ url: "redis://localhost", onNotice: console.error });
 * await runTournament({ game: boulders, entries: ["random", "champion"], executor });
 * ```
 */
export function clusterExecutor(options: ClusterOptions): Executor {
  const address = new Address(options);
  const { onNotice = () => {}, onStall = onNotice, patienceMs = 15_000 } = options;
  const advice = options.adviceFor?.("no-worker") ?? "";
  const noWorker = `No worker is serving this run at ${address.shown}. Waiting for one. ${advice}`.trim();
  return {
    async open(given, { bots = [], signal } = {}) {
      const config = { ...given, moduleHash: await moduleHash(given.game, given.cwd) };
      const workers = new WorkerRoster(patienceMs, onNotice, () => onStall(noWorker));
      return ClusterSession.open({ address, config, workers, onNotice, onStall }, bots, signal);
    },
  };
}
