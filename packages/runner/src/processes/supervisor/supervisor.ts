import { spawnSync } from "node:child_process";
import type { Seat } from "@arena/game";
import { allowedMs, type BotFailure, type BotOutput, SEATS } from "@arena/game/internal";
import type { BuiltBot } from "../../languages/driver";
import { holdsMoreThan, MEMORY_CHECK_MS } from "../../system/memory";
import { cpuMs, ownThreadId, processTree } from "../../system/proc";
import { startProcess } from "../../system/start-process";
import type { PoolConfig } from "../messages";
import { describeTimeout, Flag, type SharedMemory, seatOf, turnOf } from "../shared-memory";
import { BotProcess } from "./bot-process";
import { FifoPipes, Fifos, type Pipes, StreamPipes } from "./pipes";
import { RulesWatch } from "./rules-watch";
import { findStuckPlace } from "./stuck-place";

const TICK_MS = 8;
/** A tick that is this late shows that the machine stood still. The reserve in a bot's time left covers less. */
const STALL_MS = 40;
const TICKS_PER_INSPECTION = MEMORY_CHECK_MS / TICK_MS;
/** The limit on processor time is a second at least, so it needs fewer looks than memory does. */
const TICKS_PER_CPU_CHECK = 5 * TICKS_PER_INSPECTION;
/** What a pool process holds before any bot does. */
const POOL_OVERHEAD_MB = 128;

/** What the supervisor needs from the process around it. */
export interface SupervisorHooks {
  /** Tells the session that a bot's process has started or gone, so it can clean up if this process dies. */
  report(change: "+" | "-", pid: number): void;
  /** Ends this whole process. The session then plays the match again with every bot in its own. */
  abandon(): void;
  /** Answers the task with an error, in place of the playing thread. */
  blameGame(message: string): void;
}

/**
 * The second thread of a pool process. While the first is blocked on a bot, or stuck inside one, this one still
 * runs: it owns the bots' processes, drains their logs, and stops any bot that is out of time or memory.
 */
export class Supervisor {
  readonly #bots: (BotProcess | undefined)[] = [];
  readonly #fifos: Fifos | undefined;
  readonly #rules: RulesWatch;
  #pinned = false;
  #hasGivenUp = false;
  #ticks = 0;
  #lastTickMs = performance.now();
  #seen = { call: 0, match: 0, sinceMs: 0 };

  constructor(
    private readonly config: PoolConfig,
    private readonly shared: SharedMemory,
    private readonly hooks: SupervisorHooks,
  ) {
    this.#fifos = config.fifos ? new Fifos(config.folder) : undefined;
    this.#rules = new RulesWatch(shared.flags, config.rulesLimitMs);
    setInterval(() => this.#tick(), TICK_MS);
    shared.flags[Flag.Ticking] = 1;
  }

  /** Does nothing; its reply shows that this thread is running. */
  wake(): void {}

  /** @returns The way to reach the bot, or why its program cannot be started. */
  async launch(seat: Seat, built: BuiltBot): Promise<{ fifos: Pipes["fifos"] } | { problem: string }> {
    this.pin();
    const pipes = this.#fifos?.has(3) ? new FifoPipes(this.#fifos) : new StreamPipes();
    this.shared.flags[Flag.Stopped + seat] = 0;
    const child = await startProcess(built.command, pipes.stdio).catch((error) => {
      pipes.discard();
      throw error;
    });
    if (typeof child === "string") {
      pipes.discard();
      return { problem: child };
    }
    const bot = new BotProcess(built, pipes, child, this.config, () => this.shared.flags[Flag.Turn + seat]);
    this.hooks.report("+", bot.pid);
    // Its clock starts now, and what the machine lost before is not owed to it.
    this.#seen.sinceMs = this.#noteStall();
    this.#bots[seat] = bot;
    return { fifos: pipes.fifos };
  }

  write(seat: Seat, text: string): void {
    (this.#bot(seat).pipes as StreamPipes).write(text);
  }

  read(seat: Seat): Promise<string> {
    return (this.#bot(seat).pipes as StreamPipes).read();
  }

  /** Hears that a bot's start-up has been judged, and its clock is about to begin. */
  startPlay(seat: Seat): void {
    const bot = this.#bots[seat];
    if (!bot) return;
    bot.forgiveness.startPlay();
    if (this.config.sandboxed) bot.startupCpuMs = cpuMs(processTree(bot.pid));
  }

  /** The time that a bot is not charged because the machine was busy. */
  forgivenMs(seat: Seat, turn: number, usedMs: number): number {
    this.#noteStall();
    return this.#bots[seat]?.forgiveness.forgivenMs(turn, usedMs, true) ?? 0;
  }

  /** The part of {@link forgivenMs} that a bot can safely spend again. */
  refundMs(seat: Seat, turn: number, usedMs: number): number {
    this.#noteStall();
    return this.#bots[seat]?.forgiveness.refundMs(turn, usedMs) ?? 0;
  }

  /** Hears of time on a bot's clock that went on work of ours. */
  forgive(seat: Seat, ms: number): void {
    this.#bots[seat]?.forgiveness.addStall(ms);
  }

  explainSilence(seat: Seat): Promise<BotFailure> {
    return this.#bot(seat).explainSilence();
  }

  awaitLoading(seat: Seat): Promise<BotFailure | null> {
    return this.#bot(seat).awaitLoading();
  }

  endInput(seat: Seat, line: string): void {
    this.#bot(seat).endInput(line);
  }

  async close(seat: Seat): Promise<BotOutput> {
    const bot = this.#bot(seat);
    const written = await bot.close();
    this.#bots[seat] = undefined;
    this.hooks.report("-", bot.pid);
    return written;
  }

  killBots(): void {
    for (const bot of this.#bots) bot?.kill();
  }

  #bot(seat: Seat): BotProcess {
    return this.#bots[seat] as BotProcess;
  }

  /**
   * Keeps the playing thread, this one and so its bots on one core: waking another core takes four times as long as a
   * turn. V8's compiler threads stay free, since they would take as much of that core as a first match does.
   */
  pin(): void {
    if (this.#pinned || this.config.core === null) return;
    this.#pinned = true;
    for (const thread of [process.pid, ownThreadId()])
      spawnSync("taskset", ["-p", "-c", String(this.config.core), String(thread)], { stdio: "ignore" });
  }

  #stop(seat: Seat, failure: BotFailure): void {
    Atomics.store(this.shared.flags, Flag.Stopped + seat, 1);
    this.#bot(seat).stop(failure);
  }

  /** Forgives a stall to both bots, since this thread cannot know whose call it fell in. Gives the time. */
  #noteStall(): number {
    const nowMs = performance.now();
    const lateMs = nowMs - this.#lastTickMs - TICK_MS;
    this.#lastTickMs = nowMs;
    if (lateMs > STALL_MS) for (const bot of this.#bots) bot?.forgiveness.addStall(lateMs);
    return nowMs;
  }

  #tick(): void {
    const { flags } = this.shared;
    Atomics.store(flags, Flag.Measure, 1);
    const call = Atomics.load(flags, Flag.Call);
    const match = flags[Flag.Match];
    const nowMs = this.#noteStall();
    const playing = call !== 0 && flags[Flag.Playing] === 1;
    const sameCall =
      playing && call === this.#seen.call && match === this.#seen.match && flags[Flag.Between] === 0;
    if (sameCall) this.#checkTime(seatOf(call), nowMs - this.#seen.sinceMs);
    else this.#seen = { call, match, sinceMs: nowMs };
    if (this.#rules.isStuck(TICK_MS)) void this.#giveUpOnRules(turnOf(call));
    if (++this.#ticks % TICKS_PER_INSPECTION === 0) this.#checkResources(playing ? turnOf(call) : undefined);
  }

  /** With a bot inside this process, only a match with the bots apart can tell who is stuck. */
  async #giveUpOnRules(turn: number): Promise<void> {
    if (this.#hasGivenUp) return;
    this.#hasGivenUp = true;
    const when = turn < 0 ? "at the start of a match" : `around turn ${turn}`;
    if (!this.shared.flags[Flag.InContext]) {
      const place = await findStuckPlace(this.config.gameFile);
      this.hooks.blameGame(
        `the game's rules took more than ${this.config.rulesLimitMs / 1000} s ${when}${place ? ` (at ${place})` : ""}. Look for an endless loop in them. No bot is at fault.`,
      );
    }
    this.hooks.abandon();
  }

  #checkTime(seat: Seat, callMs: number): void {
    if (this.shared.flags[Flag.Counted + seat]) return;
    const turn = this.shared.flags[Flag.OwnTurn + seat];
    const usedMs = this.shared.usedMs[seat] + callMs;
    const overMs = usedMs - allowedMs(this.config.time, turn);
    if (overMs <= 0) return;
    const bot = this.#bots[seat];
    // With no process, the bot is inside this one, or is still being launched.
    if (!bot && this.shared.flags[Flag.InContext]) this.hooks.abandon();
    else if (bot && !bot.stoppedFor && overMs > bot.forgiveness.forgivenMs(turn, usedMs, false)) {
      const advice = bot.built.usesKit
        ? ""
        : " A bot must read every line, and flush its output after each answer.";
      this.#stop(seat, { kind: "timeout", message: describeTimeout(this.config.time, turn) + advice });
    }
  }

  /** @param turn - Undefined before and after play, when a bot's process can take memory all the same. */
  #checkResources(turn: number | undefined): void {
    const { memoryMb, sandboxed, time } = this.config;
    if (
      turn !== undefined &&
      this.shared.flags[Flag.InContext] &&
      process.memoryUsage.rss() / 2 ** 20 > memoryMb + POOL_OVERHEAD_MB
    ) {
      this.hooks.abandon();
    }
    for (const seat of SEATS) {
      const bot = this.#bots[seat];
      if (!bot?.running) continue;
      const tree = processTree(bot.pid);
      const usedCpuMs = (): number => cpuMs(tree);
      if (holdsMoreThan(tree, memoryMb)) {
        this.#stop(seat, { kind: "crash", message: `it used more than its ${memoryMb} MB of memory.` });
      } else if (
        sandboxed &&
        turn !== undefined &&
        this.#ticks % TICKS_PER_CPU_CHECK === 0 &&
        usedCpuMs() >
          bot.startupCpuMs +
            2 * allowedMs(time, turn < 0 ? turn : Math.max(0, this.shared.flags[Flag.OwnTurn + seat])) +
            1000
      ) {
        this.#stop(seat, {
          kind: "timeout",
          message: "it used far more processor time than its clock allows, by running between its turns.",
        });
      }
    }
  }
}
