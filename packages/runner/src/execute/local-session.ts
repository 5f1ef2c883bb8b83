import { InputError } from "@arena/game";
import { abortedBy, mapConcurrently, unlessAborted } from "@arena/support/async";
import { RULES_LIMIT_MS } from "../games/guard";
import { type LoadedGame, loadGame } from "../games/load-game";
import { isBotsFault } from "../languages/errors";
import type { Snapshot } from "../languages/snapshot";
import type { Job, JobResult } from "../processes/job";
import { BotBuilder, type Build } from "./bot-builder";
import { BotTasks, type CheckSteps } from "./bot-tasks";
import {
  type AddOptions,
  cannotPlayHere,
  type Executor,
  type Session,
  type SessionConfig,
  sessionClosed,
  type Verdict,
} from "./executor";
import { resolveConcurrency } from "./limits";
import { MachineCheck } from "./machine-check";
import { Pool } from "./pool";
import { type HeldBot, SessionBots } from "./session-bots";

/** Plays matches on this machine. It starts with no bots. */
export class LocalSession implements Session {
  readonly #bots: SessionBots;
  readonly #pool: Pool;
  readonly #tasks: BotTasks;
  readonly #machine: MachineCheck;

  private constructor(
    config: SessionConfig,
    private readonly builder: BotBuilder,
    private readonly closed: AbortController,
    concurrency: number,
  ) {
    const { settings, time, memoryMb, isolation } = config;
    const { gameFile, folder } = builder;
    this.#bots = new SessionBots(builder, concurrency, closed.signal, () => this.#pool.noteBotRemoved());
    const sandboxed = isolation === "sandbox";
    this.#pool = new Pool(
      { gameFile, folder, settings, time, memoryMb, sandboxed, rulesLimitMs: RULES_LIMIT_MS },
      concurrency,
    );
    // Under "wasm", only house bots are built to run outside it.
    this.#tasks = new BotTasks(this.#pool, isolation === "context" || isolation === "wasm");
    this.#machine = new MachineCheck(folder, isolation, (sample) => this.#trySample(sample));
  }

  static async open(
    game: LoadedGame,
    config: SessionConfig,
    concurrency: number,
    { signal, tracksReads }: { signal?: AbortSignal; tracksReads?: boolean },
  ): Promise<LocalSession> {
    signal?.throwIfAborted();
    const closed = abortedBy();
    const builder = await BotBuilder.open(game, config, { signal: closed.signal, tracksReads });
    return new LocalSession(config, builder, closed, concurrency);
  }

  async add(snapshot: Snapshot, options: AddOptions & CheckSteps = {}): Promise<Verdict> {
    const call = abortedBy(options.signal, this.closed.signal);
    try {
      const verdict = await this.#tryToAdd(snapshot, options, call.signal);
      if (!verdict.ok)
        await unlessAborted(this.#machine.requireSound(snapshot.language, verdict.reason), call.signal);
      return verdict;
    } catch (error) {
      if (Object(error).syscall) await this.#machine.requireRoom(Object(error).code);
      throw error;
    } finally {
      call.abort();
    }
  }

  /** How a bot that has been added was built. */
  buildOf(hash: string): Build {
    return this.#bots.buildOf(hash);
  }

  async drop(hash: string): Promise<void> {
    this.closed.signal.throwIfAborted();
    this.#bots.drop(hash);
  }

  async *play(jobs: Iterable<Job>, signal?: AbortSignal): AsyncIterable<JobResult> {
    const call = abortedBy(signal, this.closed.signal);
    try {
      const playJob = (job: Job) => this.#playJob(job, call.signal);
      yield* mapConcurrently(jobs, () => this.#pool.capacity, playJob, call.signal);
    } finally {
      call.abort();
      await this.#pool.cancelled();
    }
  }

  /** Ends the pool's processes, and keeps the bots' builds. No call of `add` or `play` may be under way. */
  closePool(): Promise<void> {
    return this.#pool.close();
  }

  async close(): Promise<void> {
    this.closed.abort(sessionClosed());
    await Promise.all([this.#pool.close(), this.#bots.idle()]);
    await this.builder.close();
  }

  async #tryToAdd(snapshot: Snapshot, options: CheckSteps, signal: AbortSignal): Promise<Verdict> {
    let bot: HeldBot | undefined;
    try {
      bot = await this.#bots.build(snapshot, signal);
      const verdict = await this.#tasks.check(snapshot.hash, bot, options, signal);
      if (verdict.ok) this.#bots.add(snapshot.hash);
      else bot.release();
      return verdict;
    } catch (error) {
      bot?.release();
      if (signal.aborted || !isBotsFault(error)) throw error;
      return { ok: false, step: "build", reason: error.message };
    }
  }

  async #trySample(sample: Snapshot): Promise<Verdict> {
    const call = abortedBy(this.closed.signal);
    const verdict = await this.#tryToAdd(sample, {}, call.signal).finally(() => call.abort());
    if (verdict.ok) this.#bots.drop(sample.hash);
    return verdict;
  }

  async #playJob(job: Job, signal: AbortSignal): Promise<JobResult> {
    const held = this.#bots.hold(job.players.map(({ hash }) => hash));
    try {
      const result = await this.#tasks.play(job, held, signal);
      if (!result.faults.some(Boolean)) return result;
      const drivers = held.map(({ build }) => build.bot.driver);
      const mayHavePassed = await unlessAborted(this.#machine.reviewForfeits(result.faults, drivers), signal);
      return mayHavePassed ? await this.#tasks.play(job, held, signal) : result;
    } finally {
      for (const bot of held) bot.release();
    }
  }
}

/**
 * The executor that plays on this machine, as every run does unless it is given another. A cluster's workers
 * play on it too.
 *
 * @param options - `jobs` is how many matches it plays at once. The default is the number of cores.
 */
export function localExecutor(options: { jobs?: number } = {}): Executor {
  return {
    async open(config, { bots = [], signal } = {}) {
      const game = await loadGame(config.game, config.cwd);
      const { name, rulesVersion } = game.rules;
      if (name !== config.gameName || rulesVersion !== config.rulesVersion) {
        throw new InputError(
          `the matches are of ${config.gameName} with rules version ${config.rulesVersion}, but this machine has ${name} with rules version ${rulesVersion}.`,
          "bad-game",
        );
      }
      const session = await LocalSession.open(game, config, resolveConcurrency(options.jobs), { signal });
      const opening = abortedBy(signal);
      try {
        const adding = bots.map((bot) => session.add(bot, { signal: opening.signal, start: false }));
        const problems = (await Promise.all(adding)).flatMap((verdict, index) =>
          verdict.ok ? [] : `${bots[index].main}: ${verdict.reason}`,
        );
        if (problems.length > 0) throw cannotPlayHere(problems);
        return session;
      } catch (error) {
        await session.close();
        throw error;
      } finally {
        opening.abort();
      }
    },
  };
}
