import { InputError } from "@arena/game";
import { driverNamed } from "../languages/drivers";
import type { Job, JobResult } from "../processes/job";
import type { Reply, Task, TaskBot } from "../processes/messages";
import { machineShortage } from "../system/start-process";
import type { Verdict } from "./executor";
import type { Pool } from "./pool";
import type { HeldBot } from "./session-bots";

type CheckReply = Extract<Reply, { kind: "checked" }>;
type MatchReply = Extract<Reply, { kind: "played" }>;

/** Which checks a built bot gets. The default is both. A game's own house bots are trusted to load. */
export interface CheckSteps {
  load?: boolean;
  start?: boolean;
}

function apart({ build }: HeldBot): TaskBot {
  return { runsIn: build.bot.wasm ? "wasm" : "process", built: build.bot };
}

/** For a pool process that has died with no bot inside it. Only the system, or a person, sends SIGKILL. */
function lostRules(cause: string): InputError {
  return new InputError(
    `the process that runs the game's rules has failed twice. No bot is at fault: ${cause.trim()}`,
    cause.includes("SIGKILL") ? "machine-fault" : "bad-game",
  );
}

/** Has the pool check and play built bots, each in the fastest place that can judge it fairly. */
export class BotTasks {
  /** @param mayShareProcess - Whether JavaScript bots may run inside a pool process. */
  constructor(
    private readonly pool: Pool,
    private readonly mayShareProcess: boolean,
  ) {}

  async check(hash: string, bot: HeldBot, steps: CheckSteps, signal: AbortSignal): Promise<Verdict> {
    const { load = true, start = true } = steps;
    const { usesKit, warnings = "", driver, mayLackLibrary, wasm } = bot.build.bot;
    const { missingLibrary } = driverNamed(driver);
    const check = (kind: "load" | "start") =>
      this.#perform<CheckReply>([bot], (bots) => ({ kind, bots }), signal);
    const reject = (step: "load" | "start", problem: string): Verdict => {
      const library = missingLibrary?.(problem);
      const lack = wasm
        ? "which WebAssembly's sandbox does not have. Do without it."
        : "which is not installed on this machine. Do without it, or ask for it to be installed.";
      const cause = `it needs the library ${library}, ${lack} If it is the bot's own, put both in a folder or a zip, and give that in place of the file.\n`;
      return { ok: false, step, reason: library ? cause + problem : problem };
    };

    // Only a kit is known to load and exit when it gets no match. Any other bot must be started to show what it lacks.
    const loaded = load && usesKit ? await check("load") : undefined;
    if (loaded?.problem) return reject("load", loaded.problem);
    const started = start || (load && mayLackLibrary) ? await check("start") : undefined;
    if (started?.problem && (start || missingLibrary?.(started.problem)))
      return reject("start", started.problem);
    return { ok: true, hash, warnings, parameters: started?.parameters ?? [] };
  }

  async play(job: Job, held: readonly HeldBot[], signal: AbortSignal): Promise<JobResult> {
    return (await this.#perform<MatchReply>(held, (bots) => ({ kind: "match", job, bots }), signal)).result;
  }

  #fastestPlace(bot: HeldBot): TaskBot {
    const { bundle, wasm } = bot.build.bot;
    return this.mayShareProcess && !bot.needsOwnProcess && bundle && !wasm
      ? { runsIn: "context", bundle }
      : apart(bot);
  }

  /** Does a task with JavaScript bots inside the pool process where that is allowed, and again with them apart if need be. */
  async #perform<Answer extends CheckReply | MatchReply>(
    bots: readonly HeldBot[],
    taskFor: (bots: TaskBot[]) => Task,
    signal: AbortSignal,
  ): Promise<Answer> {
    let reply = await this.pool.run(taskFor(bots.map((bot) => this.#fastestPlace(bot))), signal);
    if (reply.kind === "needs-process" || reply.kind === "lost") {
      // In a shared process, the bot whose turn it was may be innocent. Apart, each answers for itself.
      if (reply.kind === "needs-process") for (const seat of reply.seats) bots[seat].needsOwnProcess = true;
      reply = await this.pool.run(taskFor(bots.map(apart)), signal);
      for (const [seat, bot] of bots.entries()) {
        if (reply.kind === "checked" || (reply.kind === "played" && reply.result.faults[seat]))
          bot.needsOwnProcess = true;
      }
    }
    if (reply.kind === "checked" || reply.kind === "played") return reply as Answer;
    if (reply.kind === "error" && reply.code) throw new InputError(reply.message, reply.code);
    if (reply.kind === "lost") throw machineShortage(reply.cause) ?? lostRules(reply.cause);
    const cause = reply.kind === "error" ? reply.message : reply.kind;
    throw machineShortage(cause) ?? new Error(`a process that plays matches failed: ${cause}`);
  }
}
