import type { Parameter } from "@arena/game";
import { checkParams } from "@arena/game/internal";
import { quote } from "@arena/support/text";
import type { EntryContext } from "../entries/find";
import { readOneBot } from "../entries/read-entries";
import type { AddOptions, Session, Verdict } from "../execute/executor";
import { badOption, resolveConcurrency } from "../execute/limits";
import { LocalSession } from "../execute/local-session";
import { isBotsFault } from "../languages/errors";
import type { Snapshot } from "../languages/snapshot";
import type { Job } from "../processes/job";
import { checkRunOptions, type RunOptions } from "./run/options";

/** What {@link snapshotBot} takes. For the sandbox, `isolation` must say so: a bot may then reach no file but its own. */
export interface SnapshotOptions extends Pick<RunOptions, "game" | "isolation" | "cwd"> {
  /** A house bot's name, a path, a `git:` entry or a `cmd:` line. Its name and parameters belong to each job. */
  bot: string;
}

/** What {@link openSession} takes. Its `signal` stops only the opening. */
export interface SessionOptions extends Omit<RunOptions, "seed" | "onNotice" | "adviceFor"> {}

/** A session that bots join and leave while it plays. */
export interface OpenSession extends Session {
  /**
   * Builds, loads and starts a bot. If all that works, jobs may name it from then on.
   *
   * @param bot - A snapshot, or a house bot's name or a path to take one of.
   * @throws An `InputError` for trouble that is not the bot's, such as a full disk.
   */
  add(bot: Snapshot | string, options?: AddOptions): Promise<Verdict>;
}

/** The parameters that a session's bots have declared, so that no job plays with a value that its bot would ignore. */
class DeclaredParameters {
  readonly #byHash = new Map<string, { adds: number; parameters?: Parameter[] }>();

  /** @param parameters - Undefined if the bot was not started, and so has declared nothing yet. */
  add(hash: string, parameters: Parameter[] | undefined): void {
    const known = this.#byHash.get(hash);
    this.#byHash.set(hash, { adds: (known?.adds ?? 0) + 1, parameters: parameters ?? known?.parameters });
  }

  drop(hash: string): void {
    const known = this.#byHash.get(hash);
    if (known && --known.adds === 0) this.#byHash.delete(hash);
  }

  *check(jobs: Iterable<Job>): Generator<Job> {
    if (!(Symbol.iterator in Object(jobs))) {
      throw badOption(
        "play takes a list or a generator of jobs, and not an async one. Call it again for later jobs.",
      );
    }
    for (const job of jobs) {
      if (!["always", "forfeit", "never"].includes(job.replay))
        throw badOption(
          `job ${job.id}: its replay must be "always", "forfeit" or "never", got ${quote(job.replay)}.`,
        );
      for (const { name, hash, params } of job.players) {
        const declared = this.#byHash.get(hash)?.parameters;
        const problem = declared && checkParams(params, declared);
        if (problem) throw badOption(`job ${job.id}, ${name}: ${problem}`);
      }
      yield job;
    }
  }
}

async function snapshotOf(context: EntryContext, entry: string): Promise<Snapshot> {
  const { snapshot, givenName, params } = await readOneBot(context, entry);
  if (givenName === undefined && Object.keys(params).length === 0) return snapshot;
  throw badOption(`a name and parameters belong in each job, and not with the bot: got ${quote(entry)}.`);
}

/**
 * Reads all of a bot's content, and runs none of it. Later edits to its files do not change the snapshot.
 *
 * @throws An `InputError` with the code "broken-bot" if it cannot be found, read or bundled.
 */
export async function snapshotBot(options: SnapshotOptions): Promise<Snapshot> {
  return snapshotOf(await checkRunOptions(options), options.bot);
}

/**
 * Opens a session with no bots, on this machine or on `options.executor`. It stays open until it is closed.
 *
 * @example
 * ```ts
 * import { boulders } from "@arena/bots";
 * import { openSession } from "@arena/runner";
 *
 * const session = await openSession({ game: boulders });
 * const verdict = await session.add("random");
 * if (verdict.ok) {
 *   const player = { name: "random", hash: verdict.hash, params: {} };
 *   for await (const { scores } of session.play([{ id: 0, seed: "7", players: [player, player], replay: "never" }])) {
 *     console.log(scores);
 *   }
 * }
 * await session.close();
 * ```
 */
export async function openSession(options: SessionOptions): Promise<OpenSession> {
  const { executor, signal } = options;
  const checked = await checkRunOptions(options);
  const { game, config } = checked;
  const session = executor
    ? await executor.open(config, { signal })
    : await LocalSession.open(game, config, resolveConcurrency(options.jobs), { signal });
  const declared = new DeclaredParameters();
  return {
    async add(bot, addOptions) {
      if (typeof bot === "function")
        throw badOption(
          "a session takes a bot's path or name. To play a class, use playMatch in @arena/bot-sdk.",
        );
      try {
        const snapshot = typeof bot === "string" ? await snapshotOf(checked, bot) : bot;
        const verdict = await session.add(snapshot, addOptions);
        if (verdict.ok)
          declared.add(verdict.hash, addOptions?.start === false ? undefined : verdict.parameters);
        return verdict;
      } catch (error) {
        if (!isBotsFault(error)) throw error;
        return { ok: false, step: "build", reason: error.message };
      }
    },
    drop(hash) {
      declared.drop(hash);
      return session.drop(hash);
    },
    play: (jobs, playSignal) => session.play(declared.check(jobs), playSignal),
    close: () => session.close(),
  };
}
