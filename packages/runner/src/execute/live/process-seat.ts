import {
  isTimeQuestion,
  MAX_ANSWER_LENGTH,
  type Offence,
  openingLines,
  timeLine,
  type Written,
} from "@arena/game/internal";
import type { BuiltBot } from "../../languages/driver";
import { Forfeit, readAnswer } from "../../processes/player/answers";
import { BotProcess } from "../../processes/supervisor/bot-process";
import { StreamPipes } from "../../processes/supervisor/pipes";
import { startProcess } from "../../system/start-process";
import { LiveClock } from "./live-clock";
import { type Answer, type LiveSetup, tooSlow } from "./live-seat";

/** A bot in one match, in a process of its own. Nothing here blocks, so many can think at once. */
export class ProcessSeat {
  readonly #pipes = new StreamPipes();
  readonly #clock: LiveClock;
  #process: BotProcess | undefined;
  #unread = "";
  #turn = -1;

  constructor(
    private readonly setup: LiveSetup,
    private readonly bot: BuiltBot,
  ) {
    this.#clock = new LiveClock(setup);
  }

  /** The first call starts the bot, and gives its opening action. Each later one is a turn. */
  async ask(view: unknown): Promise<Answer> {
    const { game, conditions, seat, params } = this.setup;
    if (this.#process) {
      this.#turn++;
      return this.#exchange(this.#process, `turn ${game.formatView(view)}`);
    }
    const child = await startProcess(this.bot.command, this.#pipes.stdio);
    if (typeof child === "string")
      return { offence: { kind: "crash", message: `it cannot be started: ${child}.` } };
    this.#process = new BotProcess(this.bot, this.#pipes, child, null, () => this.#turn);
    const lines = openingLines(game, conditions, conditions.seeds.bots[seat], params);
    return this.#exchange(this.#process, lines.join("\n"));
  }

  /** Ends its process. With a last line, it has a moment to finish by itself. */
  async close(lastLine?: string): Promise<Written> {
    if (lastLine !== undefined) this.#process?.endInput(`${lastLine}\n`);
    return this.#process?.close() ?? { log: [], drawings: [], parameters: [] };
  }

  async #exchange(process: BotProcess, question: string): Promise<Answer> {
    const { game, timeoutMs } = this.setup;
    let isLate = false;
    const timer = setTimeout(() => {
      isLate = true;
      this.#pipes.interrupt();
    }, timeoutMs);
    this.#pipes.write(`${question}\n`);
    let line = await this.#readLine();
    while (line !== null && !isLate && isTimeQuestion(line)) {
      this.#pipes.write(`${timeLine(this.#clock.leftMs(this.#turn))}\n`);
      line = await this.#readLine();
    }
    this.#clock.endTurn();
    clearTimeout(timer);
    if (isLate) return tooSlow(timeoutMs);
    if (line === null) {
      const { kind, message }: Offence = await process.explainSilence();
      return { offence: { kind, message } };
    }
    try {
      return { action: readAnswer(game, this.bot, line, this.#turn) };
    } catch (error) {
      if (error instanceof Forfeit) return error;
      throw error;
    }
  }

  /** The next line that is not blank, or null if there will be none. An endless one is cut off. */
  async #readLine(): Promise<string | null> {
    for (;;) {
      const end = this.#unread.indexOf("\n");
      if (end >= 0) {
        const line = Buffer.from(this.#unread.slice(0, end), "latin1").toString().trimEnd();
        this.#unread = this.#unread.slice(end + 1);
        if (line !== "") return line;
        continue;
      }
      if (this.#unread.length > MAX_ANSWER_LENGTH) return this.#unread;
      const bytes = await this.#pipes.read();
      if (bytes === "") return null;
      this.#unread += bytes;
    }
  }
}
