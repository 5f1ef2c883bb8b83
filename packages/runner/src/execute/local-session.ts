import { InputError } from "@arena/game";
import type { LoadedGame } from "../games/load-game";
import { driverNamed } from "../languages/drivers";
import { isBotsFault, machineFault } from "../languages/errors";
import { driverNameOf, type Snapshot } from "../languages/snapshot";
import type { Job, JobResult } from "../processes/job";
import type { Reply, Task, TaskBot } from "../processes/messages";
import { abortedBy, unlessAborted } from "../system/abort";
import { mapConcurrently } from "../system/concurrency";
import { machineShortage } from "../system/start-process";
import { BotBuilder, type Build } from "./bot-builder";
import type { AddOptions, Contest, Session, Verdict } from "./executor";
import { requireRoom, sampleBot } from "./machine-check";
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
  /** The trials of a language's sample bot that are under way, by driver. */
  readonly #sampleTrials = new Map<string, Promise<void>>();

  private constructor(
    private readonly contest: Contest,
    private readonly builder: BotBuilder,
    private readonly closed: AbortController,
    concurrency: number,
  ) {
    const { settings, time, memoryMb, isolation } = contest;
    const { gameFile, folder } = builder;
    this.#bots = new SessionBots(builder, concurrency, closed.signal, () => this.#pool.noteBotRemoved());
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
    { signal, tracksReads }: { signal?: AbortSignal; tracksReads?: boolean },
  ): Promise<LocalSession> {
    signal?.throwIfAborted();
    const closed = abortedBy();
    const builder = await BotBuilder.open(game, contest, { signal: closed.signal, tracksReads });
    return new LocalSession(contest, builder, closed, concurrency);
  }

  async add(snapshot: Snapshot, options: LocalAddOptions = {}): Promise<Verdict> {
    const call = abortedBy(options.signal, this.closed.signal);
    try {
      const verdict = await this.#tryToAdd(snapshot, options, call.signal);
      if (!verdict.ok) await unlessAborted(this.#requireSoundMachine(snapshot, verdict.reason), call.signal);
      return verdict;
    } catch (error) {
      if (Object(error).syscall) await requireRoom(Object(error).code, this.builder.folder);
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
      yield* mapConcurrently(
        jobs,
        () => this.#pool.capacity,
        (job) => this.#playJob(job, call.signal),
        call.signal,
      );
    } finally {
      call.abort();
      await this.#pool.cancelled();
    }
  }

  async close(): Promise<void> {
    this.closed.abort(sessionClosed());
    await Promise.all([this.#pool.close(), this.#bots.idle()]);
    await this.builder.close();
  }

  async #tryToAdd(snapshot: Snapshot, options: LocalAddOptions, signal: AbortSignal): Promise<Verdict> {
    let bot: HeldBot | undefined;
    try {
      bot = await this.#bots.build(snapshot, signal);
      const verdict = await this.#check(snapshot.hash, bot, options, signal);
      if (verdict.ok) this.#bots.add(snapshot.hash);
      else bot.release();
      return verdict;
    } catch (error) {
      bot?.release();
      if (signal.aborted || !isBotsFault(error)) throw error;
      return { ok: false, step: "build", reason: error.message };
    }
  }

  async #check(
    hash: string,
    bot: HeldBot,
    { load = true, start = true }: LocalAddOptions,
    signal: AbortSignal,
  ): Promise<Verdict> {
    const { usesKit, warnings = "", driver } = bot.built;
    const { missingLibrary } = driverNamed(driver);
    const check = (kind: "load" | "start") =>
      this.#perform<CheckReply>([bot], (bots) => ({ kind, bots }), signal);
    const reject = (step: "load" | "start", problem: string): Verdict => {
      const library = missingLibrary?.(problem);
      const cause = `it needs the library ${library}, which is not installed on this machine. Install it, or if it is the bot's own, put both in a folder.\n`;
      return { ok: false, step, reason: library ? cause + problem : problem };
    };

    // Only a kit is known to load and exit when it gets no match. Any other bot must be started to show what it lacks.
    const loaded = load && usesKit ? await check("load") : undefined;
    if (loaded?.problem) return reject("load", loaded.problem);
    const started = start || (load && !usesKit && missingLibrary) ? await check("start") : undefined;
    if (started?.problem && (start || missingLibrary?.(started.problem)))
      return reject("start", started.problem);
    return { ok: true, hash, warnings, parameters: started?.parameters ?? [] };
  }

  /** @throws An `InputError` if a bot's failure is the machine's: its disk is full, or no bot of that language works. */
  async #requireSoundMachine(failed: Snapshot, failure: string): Promise<void> {
    await requireRoom(failure, this.builder.folder);
    const name = driverNameOf(failed);
    let trial = this.#sampleTrials.get(name);
    if (!trial) {
      trial = this.#trySample(name).finally(() => this.#sampleTrials.delete(name));
      this.#sampleTrials.set(name, trial);
    }
    await trial;
  }

  async #trySample(driver: string): Promise<void> {
    const sample = sampleBot(driver);
    if (!sample) return;
    const call = abortedBy(this.closed.signal);
    const verdict = await this.#tryToAdd(sample, {}, call.signal).finally(() => call.abort());
    if (verdict.ok) return this.#bots.drop(sample.hash);
    await requireRoom(verdict.reason, this.builder.folder);
    throw machineFault(
      `this machine cannot run even a trivial bot such as ${sample.main}: ${verdict.reason}`,
    );
  }

  async #playJob(job: Job, signal: AbortSignal): Promise<JobResult> {
    const held = this.#bots.hold(job.players.map(({ hash }) => hash));
    try {
      const { result } = await this.#perform<MatchReply>(
        held,
        (bots) => ({ kind: "match", job, bots }),
        signal,
      );
      // A bot in the sandbox cannot reach this machine's disks.
      for (const fault of this.contest.isolation === "sandbox" ? [] : result.faults) {
        if (fault) await requireRoom(fault.message, this.builder.folder);
      }
      return result;
    } finally {
      for (const bot of held) bot.release();
    }
  }

  /** Does a task with JavaScript bots inside the pool process where that is allowed, and again with them apart if need be. */
  async #perform<Answer extends CheckReply | MatchReply>(
    bots: readonly HeldBot[],
    taskFor: (bots: TaskBot[]) => Task,
    signal: AbortSignal,
  ): Promise<Answer> {
    const apart = ({ built }: HeldBot): TaskBot => ({ runsIn: "process", built });
    const fastest = (bot: HeldBot): TaskBot => {
      const { bundle } = bot.built;
      const mayShare = this.contest.isolation === "context" && !bot.needsOwnProcess;
      return mayShare && bundle ? { runsIn: "context", bundle } : apart(bot);
    };

    let reply = await this.#pool.run(taskFor(bots.map(fastest)), signal);
    if (reply.kind === "needs-process" || reply.kind === "lost") {
      // In a shared process, the bot whose turn it was may be innocent. Apart, each answers for itself.
      if (reply.kind === "needs-process") for (const seat of reply.seats) bots[seat].needsOwnProcess = true;
      reply = await this.#pool.run(taskFor(bots.map(apart)), signal);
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
