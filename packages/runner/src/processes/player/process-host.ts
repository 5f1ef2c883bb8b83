import type { LogEntry, Player } from "@arena/game";
import {
  type BotFailure,
  type BotOutput,
  endLine,
  greetingLine,
  isTimeQuestion,
  MAX_ANSWER_LENGTH,
  type MatchRecord,
  openingLines,
  timeLine,
} from "@arena/game/internal";
import { causeFirst } from "../../languages/crash-causes";
import type { BuiltBot } from "../../languages/driver";
import { LineReader, readChunk, writeAll } from "../../system/blocking-io";
import type { Exit } from "../../system/exits";
import { parseFaultLine } from "../fault-line";
import { Flag } from "../shared-memory";
import { cannotStart, Forfeit, isAnswer, readAnswer } from "./answers";
import type { Clock } from "./clock";
import type { SeatHost, SeatSetup } from "./seat-host";
import type { SupervisorClient } from "./supervisor-client";
import { TimeTeller } from "./time-teller";

/** Last words that arrive in pieces may be filed under several turns. */
const LAST_ENTRIES = 4;

/** Speaks the protocol to a bot in a process of its own. The supervisor owns that process. */
export class ProcessHost implements SeatHost, Player {
  readonly needsOwnProcess = false;
  #write: (text: string) => void = () => {};
  #lines = new LineReader(() => "");
  #turn = -1;
  #launched = false;
  /** It is made when the bot first asks. */
  #teller: TimeTeller | undefined;
  /** How its process ended, if that was in place of an answer. */
  #exit: Exit | undefined;

  constructor(
    private readonly setup: SeatSetup,
    private readonly bot: BuiltBot,
    private readonly supervisor: SupervisorClient,
    private readonly memoryMb: number,
    private readonly clock: Clock,
  ) {}

  isInDoubt(): boolean {
    return false;
  }

  /** Greets the bot and hangs up. One that is built on the SDK or a kit then loads, and exits cleanly. */
  load(): BotFailure | null {
    const { seat, game } = this.setup;
    try {
      this.start();
    } catch (thrown) {
      return this.explain(thrown);
    }
    this.supervisor.post("endInput", seat, `${greetingLine(game)}\n`);
    const reported = this.supervisor.waiting(() => this.#readToEnd());
    if (reported) return reported;
    const failure = this.supervisor.call("awaitLoading", seat);
    this.#exit = failure?.exit;
    return failure;
  }

  start(): Player {
    const { supervisor } = this;
    const { seat } = this.setup;
    const launched = supervisor.call("launch", seat, this.bot);
    if ("problem" in launched) throw cannotStart(this.bot, launched.problem);
    this.#launched = true;
    // The time that this machine took to make a process is not the bot's.
    this.clock.before(-1, seat);
    const { fifos } = launched;
    if (fifos) {
      const stopped = (): boolean => this.#stopped;
      this.#write = (text) => writeAll(fifos.input, text, stopped);
      this.#lines = new LineReader(() => readChunk(fifos.output), MAX_ANSWER_LENGTH);
    } else {
      this.#write = (text) => supervisor.post("write", seat, text);
      this.#lines = new LineReader(() => supervisor.call("read", seat), MAX_ANSWER_LENGTH);
    }
    return this;
  }

  ready(): unknown {
    const { game, conditions, seat, params } = this.setup;
    return this.#ask(`${openingLines(game, conditions, conditions.seeds.bots[seat], params).join("\n")}\n`);
  }

  play(view: unknown): unknown {
    this.#turn++;
    return this.#ask(`turn ${this.setup.game.formatView(view)}\n`);
  }

  explain(thrown: unknown): BotFailure {
    if (thrown instanceof Forfeit) return thrown.failure;
    if (thrown !== SILENCE) throw thrown;
    const { seat } = this.setup;
    const failure = this.supervisor.call("explainSilence", seat);
    this.#exit = failure.exit;
    if (this.bot.usesKit || this.#turn >= 0 || failure.kind !== "crash") return failure;
    return {
      ...failure,
      message: `${failure.message} It does not use a kit, so it must speak the protocol itself.`,
    };
  }

  end(record: Pick<MatchRecord, "faults" | "winner" | "scores">): void {
    const { seat } = this.setup;
    // One that forfeited gets no last line, and no time to finish.
    if (!this.#launched || record.faults[seat]) return;
    this.supervisor.post("endInput", seat, `${endLine(seat, record.winner, record.scores)}\n`);
  }

  close(): BotOutput {
    return this.#launched
      ? this.supervisor.call("close", this.setup.seat)
      : { log: [], drawings: [], parameters: [] };
  }

  withCause<T extends BotFailure>(failure: T, log: readonly LogEntry[]): T {
    if (!this.#exit) return failure;
    const crash = {
      log: log
        .slice(-LAST_ENTRIES)
        .map(({ text }) => text)
        .join("\n"),
      exit: this.#exit,
      wasReady: this.#turn >= 0,
      memoryMb: this.memoryMb,
    };
    return { ...failure, message: causeFirst(this.bot.driver, crash, failure.message) };
  }

  get #stopped(): boolean {
    return this.supervisor.shared.flags[Flag.Stopped + this.setup.seat] !== 0;
  }

  #readLine(): string | null {
    const line = this.#stopped ? null : this.#lines.read();
    return this.#stopped ? null : line;
  }

  /** Reads until the bot has reported a fault, or its output ends. */
  #readToEnd(): BotFailure | undefined {
    for (let line = this.#readLine(); line !== null; line = this.#readLine()) {
      const reported = this.bot.bundle && parseFaultLine(line);
      if (reported) return reported;
    }
    return undefined;
  }

  #ask(text: string): unknown {
    const line = this.supervisor.waiting(() => this.#exchange(text));
    return readAnswer(this.setup.game, this.setup.conditions.settings, this.bot, line, this.#turn);
  }

  #exchange(text: string): string {
    this.#write(text);
    for (;;) {
      const line = this.#readLine();
      if (line === null) throw SILENCE;
      if (isTimeQuestion(line)) {
        this.#teller ??= new TimeTeller(this.setup, this.clock, this.supervisor);
        this.#write(`${timeLine(this.#teller.leftMs(this.#turn))}\n`);
      } else if (isAnswer(line)) {
        this.#teller?.endTurn(this.#turn);
        return line;
      }
    }
  }
}

/** Thrown when no answer will come. Finding out why takes time that is not the bot's, so `explain` does it. */
const SILENCE = Symbol("silence");
