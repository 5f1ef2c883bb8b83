import { availableParallelism } from "node:os";
import { type Game, InputError, type Pair, type Parameter } from "@arena/game";
import { bySeat, SEATS, unlessAborted } from "@arena/game/internal";
import { Workshop } from "../build/workshop";
import { type LoadedGame, loadGame } from "../games/load-game";
import { playAtOnce } from "./at-once";
import { mapConcurrently } from "./concurrency";
import type { Contest, Executor, Job, JobResult, Session } from "./executor";
import type { Launch, Reply, Setup, Task } from "./messages";
import { Pool } from "./pool";

type Played = Extract<Reply, { kind: "played" }>;

/** Plays a contest's matches on this machine. */
export class LocalSession implements Session {
  /** Why each bot that cannot play cannot, by hash. */
  readonly problems = new Map<string, string>();
  readonly #launches: Record<string, Launch> = {};
  /** JavaScript bots that have shown that they cannot share a process. */
  readonly #loners = new Set<string>();
  readonly #setup: Omit<Setup, "core" | "fifos">;
  readonly #pool: Pool;

  private constructor(
    private readonly contest: Contest,
    private readonly workshop: Workshop,
    private readonly jobs: number,
  ) {
    const { settings, time, memoryMb, isolation } = contest;
    const { gameFile, folder } = workshop;
    const launches = this.#launches;
    this.#setup = {
      gameFile,
      folder,
      settings,
      time,
      memoryMb,
      launches,
      sandboxed: isolation === "sandbox",
    };
    this.#pool = new Pool(this.#setup, jobs);
  }

  /** Builds every bot. Those that cannot be built are in `problems`. */
  static async open(
    game: LoadedGame,
    contest: Contest,
    jobs: number,
    signal?: AbortSignal,
  ): Promise<LocalSession> {
    const session = new LocalSession(contest, await Workshop.open(game, contest, { signal }), jobs);
    try {
      await session.#forEachBot(contest.bots, async (bot) => {
        session.#launches[bot.hash] = await session.workshop.build(bot);
      });
      return session;
    } catch (error) {
      await session.close();
      throw error;
    }
  }

  /** Loads these built bots without starting a match, and adds to `problems` those that fail. */
  async checkLoading(bots: readonly { hash: string }[], signal?: AbortSignal): Promise<void> {
    const loadable = bots.filter(({ hash }) => this.#launches[hash]?.usesKit);
    await this.#forEachBot(loadable, async ({ hash }) => {
      if (this.#fitsInContext(hash)) {
        if ((await unlessAborted(this.#pool.run({ kind: "load", hash }), signal)).kind === "loaded") return;
        this.#loners.add(hash);
      }
      await this.workshop.checkLoading(this.#launches[hash]);
    });
  }

  /** See {@link playAtOnce}. */
  tryAtOnce(game: Game, job: Job): JobResult | undefined {
    return playAtOnce(game, this.#setup, job);
  }

  warningsOf(hash: string): string {
    return this.#launches[hash].warnings ?? "";
  }

  /** Starts a bot to hear which parameters it declares. */
  async parametersOf(player: Job["players"][0], signal?: AbortSignal): Promise<Parameter[]> {
    const bare = { ...player, params: {} };
    const job: Job = { id: 0, seed: "parameters", players: [bare, bare], replay: "never" };
    const { result, parameters } = await unlessAborted(this.#playJob(job, true), signal);
    if (result.faults[0]) throw new InputError(`${player.name} does not start: ${result.faults[0].message}`);
    return parameters;
  }

  async *play(jobs: Iterable<Job>, signal?: AbortSignal): AsyncIterable<JobResult> {
    let finished = false;
    try {
      const played = mapConcurrently(
        jobs,
        () => this.#pool.appetite,
        (job) => this.#playJob(job, false),
        signal,
      );
      for await (const { result } of played) yield result;
      finished = true;
    } finally {
      if (!finished) await this.#pool.stop("busy");
    }
  }

  async close(): Promise<void> {
    await this.#pool.stop("all");
    this.workshop.close();
  }

  async #forEachBot<T extends { hash: string }>(
    bots: readonly T[],
    work: (bot: T) => Promise<void>,
  ): Promise<void> {
    const attempt = (bot: T): Promise<void> =>
      work(bot).catch((error) => {
        if (!(error instanceof InputError)) throw error;
        this.problems.set(bot.hash, error.message);
      });
    for await (const _ of mapConcurrently(bots, () => this.jobs, attempt));
  }

  #fitsInContext(hash: string): boolean {
    return (
      this.contest.isolation === "context" &&
      this.#launches[hash].bundle !== undefined &&
      !this.#loners.has(hash)
    );
  }

  async #playJob(job: Job, startOnly: boolean): Promise<Played> {
    const hashes = bySeat((seat) => job.players[seat].hash);
    const task = (inContext: Pair<boolean>): Task => ({ kind: "match", job, inContext, startOnly });
    let reply = await this.#pool.run(task(bySeat((seat) => this.#fitsInContext(hashes[seat]))));
    if (reply.kind === "needs-process" || reply.kind === "lost") {
      // In a shared process, the bot whose turn it was may be innocent. Apart, each answers for itself.
      if (reply.kind === "needs-process") for (const hash of reply.hashes) this.#loners.add(hash);
      reply = await this.#pool.run(task([false, false]));
      for (const seat of SEATS)
        if (reply.kind === "played" && reply.result.faults[seat]) this.#loners.add(hashes[seat]);
    }
    if (reply.kind === "played") return reply;
    if (reply.kind === "error" && reply.badInput) throw new InputError(reply.message);
    const cause = reply.kind === "error" ? reply.message : reply.kind === "lost" ? reply.cause : reply.kind;
    throw new Error(
      `the process that played ${job.players[0].name} against ${job.players[1].name} failed: ${cause}`,
    );
  }
}

export function resolveJobs(jobs: number | undefined): number {
  if (jobs === undefined) return availableParallelism();
  if (Number.isInteger(jobs) && jobs >= 1 && jobs <= 256) return jobs;
  throw new InputError(`the number of jobs must be a whole number from 1 to 256, got ${jobs}.`);
}

/**
 * The executor that plays on this machine, as every run does unless it is given another. A cluster's workers
 * play on it too. Its sessions allow calls of `play` to overlap, but one that is left early drops the jobs of all.
 *
 * @param options - `jobs` is how many matches it plays at once. The default is the number of cores.
 */
export function localExecutor(options: { jobs?: number } = {}): Executor {
  return {
    async open(contest, signal) {
      const game = await loadGame(contest.game, contest.cwd);
      const { name, rulesVersion } = game.rules;
      if (name !== contest.gameName || rulesVersion !== contest.rulesVersion) {
        throw new InputError(
          `the contest is of ${contest.gameName} with rules version ${contest.rulesVersion}, but this machine has ${name} with rules version ${rulesVersion}.`,
        );
      }
      const session = await LocalSession.open(game, contest, resolveJobs(options.jobs), signal);
      let sound = false;
      try {
        await session.checkLoading(contest.bots, signal);
        sound = session.problems.size === 0;
      } finally {
        if (!sound) await session.close();
      }
      if (sound) return session;
      const problems = [...session.problems].map(
        ([hash, problem]) => `${contest.bots.find((bot) => bot.hash === hash)?.main}: ${problem}`,
      );
      throw new InputError(`a bot cannot be built or loaded on this machine.\n${problems.join("\n")}`);
    },
  };
}
