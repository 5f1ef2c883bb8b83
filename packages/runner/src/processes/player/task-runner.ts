import {
  type ClockUse,
  formatReplay,
  type Game,
  InputError,
  type RecordedAction,
  type Seat,
} from "@arena/game";
import {
  assembleReplay,
  type BotFailure,
  type BotOutput,
  briefingFor,
  bySeat,
  type Conditions,
  logEnd,
  makeConditions,
  playTurns,
  SEATS,
  startBot,
  withLogEnd,
} from "@arena/game/internal";
import { describeThrown, hashText } from "@arena/support/text";
import { withoutExit } from "../../games/guard";
import { sourceLine } from "../../system/bundles/source-maps";
import { loadRules } from "../javascript-bots";
import type { Job, JobPlayer } from "../job";
import type { PoolConfig, Reply, Task, TaskBot } from "../messages";
import { Flag } from "../shared-memory";
import { auditRules } from "./audit-rules";
import { Clock } from "./clock";
import { ContextHost, type SeatHost } from "./context-host";
import { ContextMaker } from "./context-maker";
import { HostObjects } from "./host-objects";
import { ProcessHost } from "./process-host";
import type { SupervisorClient } from "./supervisor-client";
import { WasmHost } from "./wasm-host";
import { WasmThread } from "./wasm-thread";

/** The bots of one task, on the clock. */
interface SeatedBots {
  conditions: Conditions;
  clock: Clock;
  hosts: SeatHost[];
}

/** Does `work` with the bots, and releases them whatever happens. */
function thenRelease<T>({ clock, hosts }: SeatedBots, work: () => T): [T, BotOutput[], ClockUse[]] {
  let value: T;
  let clocks: ClockUse[];
  let outputs: BotOutput[];
  try {
    value = work();
  } finally {
    clocks = clock.stop();
    outputs = hosts.map((host) => host.close());
  }
  return [value, outputs, clocks];
}

/** Asks for the task to be done again with the bots apart, if any host doubts what it saw. */
function doubtsOf({ hosts }: SeatedBots, faults: readonly (BotFailure | null)[]): Reply | undefined {
  if (!hosts.some((host, seat) => host.isInDoubt(faults[seat]))) return undefined;
  return { kind: "needs-process", seats: SEATS.filter((seat) => hosts[seat]?.needsOwnProcess) };
}

/**
 * A 64-bit hash of a seat's actions. It only has to tell matches apart, and it runs on every action of every
 * match, so it is two multiplicative hashes and not a cryptographic one.
 */
function traceOf(opening: RecordedAction | null, actions: readonly RecordedAction[]): string {
  let low = 0x811c9dc5 | 0;
  let high = actions.length;
  for (let index = -1; index < actions.length; index++) {
    const action = index < 0 ? (opening ?? "") : actions[index];
    const value = typeof action === "number" && (action | 0) === action ? action : hashText(String(action));
    low = Math.imul(low ^ value, 0x01000193);
    high = Math.imul((high << 5) | (high >>> 27), 0x2c1b3c6d) ^ low;
  }
  return `${(high >>> 0).toString(36)}-${(low >>> 0).toString(36)}`;
}

/** Does a pool process's tasks, one at a time. */
export class TaskRunner {
  readonly #game: Game;
  readonly #actions = bySeat((): RecordedAction[] => []);
  /** By seat. */
  readonly #threads: WasmThread[] = [];
  #contexts: ContextMaker | undefined;

  constructor(
    private readonly config: PoolConfig,
    private readonly supervisor: SupervisorClient,
  ) {
    this.#game = loadRules(config.gameFile);
  }

  perform(task: Task): Reply {
    const reply = withoutExit(() => this.#attempt(task));
    // The session then does the task again in a new process, with every bot in its own.
    if (this.#contexts?.hostObjects.haveChanged) process.kill(process.pid, "SIGKILL");
    return reply;
  }

  #attempt(task: Task): Reply {
    try {
      if (task.kind === "match") return this.#play(task.job, task.bots);
      return task.kind === "load" ? this.#load(task.bots) : this.#start(task.bots);
    } catch (error) {
      const place = sourceLine(error, this.config.gameFile);
      const message = `the game threw ${describeThrown(error)}${place ? ` (at ${place})` : ""}`;
      // Arena itself throws nothing but errors.
      if (place || !(error instanceof Error)) return { kind: "error", message, code: "bad-game" };
      if (error instanceof InputError) return { kind: "error", message: error.message, code: error.code };
      return { kind: "error", message: String(Object(error).stack ?? error), code: null };
    }
  }

  #load(bots: readonly TaskBot[]): Reply {
    const seated = this.#seat(bots, "load", []);
    seated.clock.before(-1, 0);
    const [failure, [{ log }]] = thenRelease(seated, () => seated.hosts[0].load());
    const end = logEnd(log).join("\n");
    const problem = failure && (end ? `${failure.message.replace(/\.$/, ":")}\n${end}` : failure.message);
    return doubtsOf(seated, [failure]) ?? { kind: "checked", problem, parameters: [] };
  }

  #start(bots: readonly TaskBot[]): Reply {
    const seated = this.#seat(bots, "parameters", []);
    const { hosts, conditions, clock } = seated;
    const [fault, [{ log, parameters }]] = thenRelease(seated, () => {
      const fault = startBot(this.#game, conditions, hosts[0], clock);
      hosts[0].end?.({ faults: [fault, null], winner: null, scores: [0, 0] });
      return fault;
    });
    const problem = fault && `it does not start: ${withLogEnd(fault, log).message}`;
    return doubtsOf(seated, [fault]) ?? { kind: "checked", problem, parameters };
  }

  #play(job: Job, bots: readonly TaskBot[]): Reply {
    const game = this.#game;
    const seated = this.#seat(bots, job.seed, job.players);
    const { hosts, conditions, clock } = seated;
    const [record, outputs, clocks] = thenRelease(seated, () => {
      const record = playTurns(game, conditions, [hosts[0], hosts[1]], clock, this.#actions);
      for (const host of hosts) host.end?.(record);
      for (const seat of SEATS) {
        const bot = bots[seat];
        if (!record.faults[seat] || bot.runsIn === "context") continue;
        const runsRules = bot.built.bundle !== undefined;
        auditRules(game, conditions, record, { seat, runsRules }, () => clock.noteProgress());
      }
      return record;
    });
    const doubts = doubtsOf(seated, record.faults);
    if (doubts) return doubts;

    const faults = bySeat((seat) => withLogEnd(record.faults[seat], outputs[seat].log));
    const keepReplay =
      job.replay === "always" ||
      (job.replay === "forfeit" && faults.some(Boolean)) ||
      (record.winner !== null && job.replayIfLost?.[1 - record.winner]);
    const players = bySeat((seat) => ({ ...job.players[seat], ...outputs[seat], clock: clocks[seat] }));
    const result = {
      id: job.id,
      turns: record.turns,
      winner: record.winner,
      scores: record.scores,
      faults,
      clocks: bySeat((seat) => {
        const { startupMs, usedMs, slowestMs } = clocks[seat];
        return { startupMs, usedMs, slowestMs };
      }),
      traces: bySeat((seat) => traceOf(record.openings[seat], record.actions[seat])),
      replay: keepReplay
        ? formatReplay(assembleReplay(game, conditions, { ...record, faults }, players))
        : null,
    };
    return { kind: "played", result };
  }

  #seat(bots: readonly TaskBot[], seed: string, players: readonly JobPlayer[]): SeatedBots {
    const { supervisor } = this;
    const game = this.#game;
    const { settings, time } = this.config;
    const conditions = makeConditions(settings, seed, time);
    const inContext = bots.map(({ runsIn }) => runsIn === "context");
    // A bot's start-up must not pay for the supervisor's.
    if (inContext.includes(false) && supervisor.shared.flags[Flag.Ticking] === 0) supervisor.call("wake");
    const clock = new Clock(supervisor.shared, {
      time,
      maxTurns: game.maxTurns(settings),
      inContext,
      forgivenMs: (seat, turn, usedMs) =>
        bots[seat].runsIn !== "process" ? 0 : supervisor.call("forgivenMs", seat, turn, usedMs),
      onReady: (seat) => bots[seat].runsIn !== "process" || supervisor.call("startPlay", seat),
    });
    const hosts = bots.map((bot, seat) => {
      const briefing = briefingFor(game, conditions, seat as Seat, players[seat]?.params);
      if (bot.runsIn !== "context") {
        const place = { briefing, seat: seat as Seat, bot: bot.built, supervisor, clock };
        if (bot.runsIn === "process") return new ProcessHost(place);
        if (!this.#threads[seat]?.isAlive) this.#threads[seat] = new WasmThread(supervisor);
        return new WasmHost(place, this.#threads[seat], this.config.memoryMb);
      }
      this.#contexts ??= new ContextMaker(new HostObjects(game, settings));
      return new ContextHost(briefing, this.#contexts.make(bot.bundle, seat), clock);
    });
    return { conditions, clock, hosts };
  }
}
