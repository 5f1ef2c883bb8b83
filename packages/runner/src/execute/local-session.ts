import { InputError } from "@arena/game";
import type { LoadedGame } from "../games/load-game";
import { isBotsFault } from "../languages/errors";
import type { Snapshot } from "../languages/snapshot";
import type { Job, JobResult } from "../processes/job";
import type { Reply, Task, TaskBot } from "../processes/messages";
import { abortedBy } from "../system/abort";
import { mapConcurrently } from "../system/concurrency";
import { machineShortage } from "../system/start-process";
import { BotBuilder } from "./bot-builder";
import type { Acceptance, AddOptions, Contest, Session, Verdict } from "./executor";
import { Pool } from "./pool";
import { type HeldBot, SessionBots } from "./session-bots";
import { sessionClosed } from "./session-errors";

type CheckReply = Extract<Reply, { kind: "checked" }>;
type MatchReply = Extract<Reply, { kind: "played" }>;

export interface LocalAddOptions extends AddOptions {
  /** With false, the bot is only built. A game's own house bots are trusted to load. */
  load?: boolean;
}

/** Plays a contest's matches on this machine. It starts with no bots. */
export class LocalSession implements Session {
  readonly #bots: SessionBots;
  readonly #pool: Pool;

  private constructor(
    private readonly contest: Contest,
    private readonly builder: BotBuilder,
    private readonly closed: AbortController,
    concurrency: number,
  ) {
    const { settings, time, memoryMb, isolation } = contest;
    const { gameFile, folder } = builder;
    this.#bots = new SessionBots(builder, concurrency, closed.signal);
    this.#pool = new Pool(
      { gameFile, folder, settings, time, memoryMb, sandboxed: isolation === "sandbox" },
      concurrency,
    );
    this.#pool.warmUp();
  }

  static async open(
    game: LoadedGame,
    contest: Contest,
    concurrency: number,
    signal?: AbortSignal,
  ): Promise<LocalSession> {
    signal?.throwIfAborted();
    const closed = abortedBy();
    const builder = await BotBuilder.open(game, contest, { signal: closed.signal });
    return new LocalSession(contest, builder, closed, concurrency);
  }

  async add(snapshot: Snapshot, options: LocalAddOptions = {}): Promise<Verdict> {
    const stream = abortedBy(options.signal, this.closed.signal);
    let bot: HeldBot | undefined;
    try {
      bot = await this.#bots.build(snapshot, stream.signal);
      const verdict = await this.#check(snapshot.hash, bot, options, stream.signal);
      if (verdict.ok) this.#bots.add(snapshot.hash);
      else bot.release();
      return verdict;
    } catch (error) {
      bot?.release();
      if (!stream.signal.aborted && isBotsFault(error))
        return { ok: false, step: "build", reason: error.message };
      throw error;
    } finally {
      stream.abort();
    }
  }

  async drop(hash: string): Promise<void> {
    this.closed.signal.throwIfAborted();
    this.#bots.drop(hash);
  }

  async *play(jobs: Iterable<Job>, signal?: AbortSignal): AsyncIterable<JobResult> {
    const stream = abortedBy(signal, this.closed.signal);
    try {
      yield* mapConcurrently(
        jobs,
        () => this.#pool.capacity,
        (job) => this.#playJob(job, stream.signal),
        stream.signal,
      );
    } finally {
      stream.abort();
      await this.#pool.cancelled();
    }
  }

  async close(): Promise<void> {
    this.closed.abort(sessionClosed());
    await Promise.all([this.#pool.close(), this.#bots.idle()]);
    await this.builder.close();
  }

  async #check(
    hash: string,
    bot: HeldBot,
    { load = true, start = true }: LocalAddOptions,
    stream: AbortSignal,
  ): Promise<Verdict> {
    const verdict: Acceptance = { ok: true, hash, warnings: bot.built.warnings ?? "", parameters: [] };
    // Only a kit is known to load and exit when it gets no match.
    const steps = [
      ...(load && bot.built.usesKit ? ["load" as const] : []),
      ...(start ? ["start" as const] : []),
    ];
    for (const step of steps) {
      const { problem, parameters } = await this.#perform<CheckReply>(
        [bot],
        (bots) => ({ kind: step, bots }),
        stream,
      );
      if (problem !== null) return { ok: false, step, reason: problem };
      verdict.parameters = parameters;
    }
    return verdict;
  }

  async #playJob(job: Job, stream: AbortSignal): Promise<JobResult> {
    const held = this.#bots.hold(job.players.map(({ hash }) => hash));
    try {
      return (await this.#perform<MatchReply>(held, (bots) => ({ kind: "match", job, bots }), stream)).result;
    } finally {
      for (const bot of held) bot.release();
    }
  }

  /** Does a task with JavaScript bots inside the pool process where that is allowed, and again with them apart if need be. */
  async #perform<Answer extends CheckReply | MatchReply>(
    bots: readonly HeldBot[],
    taskFor: (bots: TaskBot[]) => Task,
    stream: AbortSignal,
  ): Promise<Answer> {
    const apart = ({ built }: HeldBot): TaskBot => ({ runsIn: "process", built });
    const fastest = (bot: HeldBot): TaskBot => {
      const { bundle } = bot.built;
      const mayShare = this.contest.isolation === "context" && !bot.needsOwnProcess;
      return mayShare && bundle ? { runsIn: "context", bundle } : apart(bot);
    };

    let reply = await this.#pool.run(taskFor(bots.map(fastest)), stream);
    if (reply.kind === "needs-process" || reply.kind === "lost") {
      // In a shared process, the bot whose turn it was may be innocent. Apart, each answers for itself.
      if (reply.kind === "needs-process") for (const seat of reply.seats) bots[seat].needsOwnProcess = true;
      reply = await this.#pool.run(taskFor(bots.map(apart)), stream);
      for (const [seat, bot] of bots.entries()) {
        if (reply.kind === "checked" || (reply.kind === "played" && reply.result.faults[seat]))
          bot.needsOwnProcess = true;
      }
    }
    if (reply.kind === "checked" || reply.kind === "played") return reply as Answer;
    if (reply.kind === "error" && reply.code) throw new InputError(reply.message, reply.code);
    const cause = reply.kind === "error" ? reply.message : reply.kind === "lost" ? reply.cause : reply.kind;
    throw machineShortage(cause) ?? new Error(`a process that plays matches failed: ${cause}`);
  }
}
