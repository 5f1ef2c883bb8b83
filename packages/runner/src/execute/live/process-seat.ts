import {
  type BotOutput,
  isTimeQuestion,
  MAX_ANSWER_LENGTH,
  openingLines,
  timeLine,
} from "@arena/game/internal";
import type { BuiltBot } from "../../languages/driver";
import { cannotStart, Forfeit, isAnswer, readAnswer } from "../../processes/player/answers";
import { BotProcess } from "../../processes/supervisor/bot-process";
import { StreamPipes } from "../../processes/supervisor/pipes";
import { LineSplitter } from "../../system/lines";
import { startProcess } from "../../system/start-process";
import { startTimeLimit } from "../../system/time-limit";
import { LiveClock } from "./live-clock";
import type { Answer, LiveSetup } from "./live-seat";
import type { Reaper } from "./reaper";

/** A bot in one match, in a process of its own. Nothing here blocks, so many can think at once. */
export class ProcessSeat {
  readonly #pipes = new StreamPipes();
  readonly #clock: LiveClock;
  readonly #lines = new LineSplitter(MAX_ANSWER_LENGTH);
  #process: BotProcess | undefined;
  #turn = -1;

  constructor(
    private readonly setup: LiveSetup,
    private readonly bot: BuiltBot,
    private readonly reaper: Reaper,
  ) {
    this.#clock = new LiveClock(setup);
  }

  /** The first call starts the bot, and gives its opening action. Each later one is a turn. */
  async ask(view: unknown): Promise<Answer> {
    try {
      if (!this.#process) return await this.#start();
      this.#turn++;
      return await this.#exchange(this.#process, `turn ${this.setup.game.formatView(view)}`);
    } catch (error) {
      if (error instanceof Forfeit) return error;
      throw error;
    }
  }

  /** Ends its process. With a last line, it has a moment to finish by itself. */
  async close(lastLine?: string): Promise<BotOutput> {
    if (lastLine !== undefined) this.#process?.endInput(`${lastLine}\n`);
    return this.#process?.close() ?? { log: [], drawings: [], parameters: [] };
  }

  async #start(): Promise<Answer> {
    const { game, conditions, seat, params } = this.setup;
    const child = await startProcess(this.bot.command, this.#pipes.stdio);
    if (typeof child === "string") throw cannotStart(this.bot, child);
    this.reaper.watch(child);
    this.#process = new BotProcess(this.bot, this.#pipes, child, null, () => this.#turn);
    const lines = openingLines(game, conditions, conditions.seeds.bots[seat], params);
    return this.#exchange(this.#process, lines.join("\n"));
  }

  async #exchange(process: BotProcess, question: string): Promise<Answer> {
    const { game, conditions, timeoutMs } = this.setup;
    let isLate = false;
    const endLimit = startTimeLimit(process.pid, timeoutMs, () => {
      isLate = true;
      this.#pipes.interrupt();
    });
    this.#pipes.write(`${question}\n`);
    let line = await this.#readLine();
    while (line !== null && !isLate && isTimeQuestion(line)) {
      this.#pipes.write(`${timeLine(this.#clock.leftMs(this.#turn))}\n`);
      line = await this.#readLine();
    }
    this.#clock.endTurn();
    endLimit();
    if (isLate)
      return { failure: { kind: "timeout", message: `it did not answer within ${timeoutMs / 1000} s.` } };
    if (line === null) return { failure: await process.explainSilence() };
    return { action: readAnswer(game, conditions.settings, this.bot, line, this.#turn) };
  }

  /** The next line that is not blank, or null if there will be none. */
  async #readLine(): Promise<string | null> {
    for (;;) {
      const line = this.#lines.next();
      if (line === undefined) this.#lines.add(await this.#pipes.read());
      else if (line === null || isAnswer(line)) return line;
    }
  }
}
