// The two places where a live bot can play one match. Each is asked about turn -1 first, which starts the bot.

import type { ChildProcess } from "node:child_process";
import { InputError, type Player } from "@arena/game";
import {
  type BotAnswer,
  type BotOutput,
  type Briefing,
  Exchange,
  MAX_ANSWER_LENGTH,
  UnenforcedClock,
} from "@arena/game/internal";
import type { BuiltBot } from "../../languages/driver";
import { ContextHost } from "../../processes/player/context-host";
import type { VmContext } from "../../processes/player/vm-context";
import { cannotStart } from "../../processes/process-failures";
import { BotProcess } from "../../processes/supervisor/bot-process";
import { StreamPipes } from "../../processes/supervisor/pipes";
import { cleanEnvironment, NODE_WORDS } from "../../system/child-processes";
import { LineSplitter } from "../../system/lines";
import { programPath } from "../../system/program-files";
import { startProcess } from "../../system/start-process";
import { startTimeLimit } from "../../system/time-limit";

export interface LiveProgram {
  built: BuiltBot;
  memoryMb: number;
  /** The longest that one answer may take. */
  timeoutMs: number;
}

/** Only the timeout is held against the bot, so it is never told of more than half of that. */
function clockFor(briefing: Briefing, { timeoutMs }: LiveProgram): UnenforcedClock {
  return new UnenforcedClock(briefing, timeoutMs / 2);
}

/** A JavaScript bot in this process. */
export class ContextSeat {
  readonly host: ContextHost;
  readonly #clock: UnenforcedClock;
  #player: Player | undefined;

  constructor(briefing: Briefing, program: LiveProgram, context: VmContext) {
    this.#clock = clockFor(briefing, program);
    this.host = new ContextHost(briefing, context, this.#clock);
  }

  ask(turn: number, view: unknown): BotAnswer {
    this.host.enter();
    this.#clock.before(turn);
    try {
      this.#player ??= this.host.start();
      return { action: turn < 0 ? this.#player.ready?.(view) : this.#player.play(view) };
    } catch (thrown) {
      return { failure: this.host.explain(thrown) };
    } finally {
      this.#clock.after();
    }
  }

  close(): BotOutput {
    return this.host.close();
  }
}

/**
 * A process that ends our bots if we are killed. A bot that waits for a line would notice that by itself, but one in a
 * loop would run for ever.
 */
export class Reaper {
  private constructor(private readonly child: ChildProcess) {}

  static async start(): Promise<Reaper> {
    const command = { words: [...NODE_WORDS, programPath("reaper.cjs")], cwd: ".", env: cleanEnvironment() };
    const child = await startProcess(command, ["pipe", "ignore", "ignore"]);
    if (typeof child === "string") throw new InputError(`Node cannot be started: ${child}.`, "machine-fault");
    child.stdin?.on("error", () => {});
    return new Reaper(child);
  }

  /** Has it answer for a bot's process until that exits. */
  watch(bot: ChildProcess): void {
    this.child.stdin?.write(`+${bot.pid}\n`);
    bot.on("exit", () => this.child.stdin?.write(`-${bot.pid}\n`));
  }

  close(): void {
    this.child.stdin?.end();
  }
}

/** A bot in a process of its own. Nothing here blocks, so many can think at once. */
export class ProcessSeat {
  readonly #pipes = new StreamPipes();
  readonly #lines = new LineSplitter(MAX_ANSWER_LENGTH);
  readonly #clock: UnenforcedClock;
  readonly #exchange: Exchange;
  #process: BotProcess | undefined;

  constructor(
    briefing: Briefing,
    private readonly program: LiveProgram,
    private readonly reaper: Reaper,
  ) {
    this.#clock = clockFor(briefing, program);
    this.#exchange = new Exchange(briefing, program.built, this.#clock);
  }

  async ask(turn: number, view: unknown): Promise<BotAnswer> {
    const { built, memoryMb, timeoutMs } = this.program;
    this.#clock.before(turn);
    if (!this.#process) {
      const child = await startProcess(built.command, this.#pipes.stdio);
      if (typeof child === "string") return { failure: cannotStart(built, child) };
      this.reaper.watch(child);
      const limits = { time: null, memoryMb };
      this.#process = new BotProcess(built, this.#pipes, child, limits, () => this.#clock.turn);
    }
    const process = this.#process;
    const endLimit = startTimeLimit(process.pid, timeoutMs, () =>
      process.stop({ kind: "timeout", message: `it did not answer within ${timeoutMs / 1000} s.` }),
    );
    this.#pipes.write(this.#exchange.ask(view, turn));
    const answer = await this.#listen(process).finally(endLimit);
    return answer ?? { failure: await process.explainSilence() };
  }

  /** Ends its process. With a last line, it has a moment to finish by itself. */
  async close(lastLine?: string): Promise<BotOutput | undefined> {
    if (lastLine !== undefined) this.#process?.endInput(lastLine);
    return this.#process?.close();
  }

  /** Gives nothing if no answer will come. */
  async #listen(process: BotProcess): Promise<BotAnswer | undefined> {
    for (let line = this.#lines.next(); line !== null && !process.stoppedFor; line = this.#lines.next()) {
      if (line === undefined) this.#lines.add(await this.#pipes.read());
      const heard = line === undefined ? undefined : this.#exchange.hear(line);
      if (heard && "reply" in heard) this.#pipes.write(heard.reply);
      else if (heard) return heard;
    }
    return undefined;
  }
}
