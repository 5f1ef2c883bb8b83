import type { Player, Seat } from "@arena/game";
import {
  type BotFailure,
  type BotOutput,
  type Briefing,
  Exchange,
  endLine,
  Forfeit,
  greetingLine,
  MAX_ANSWER_LENGTH,
  type MatchHistory,
  parseFaultLine,
} from "@arena/game/internal";
import type { BuiltBot } from "../../languages/driver";
import { LineReader, readChunk, writeAll } from "../../system/blocking-io";
import { cannotStart } from "../process-failures";
import { Flag } from "../shared-memory";
import type { Clock } from "./clock";
import type { SeatHost } from "./context-host";
import type { SupervisorClient } from "./supervisor-client";
import { TimeTeller } from "./time-teller";

/** Thrown when no answer will come. Finding out why takes time that is not the bot's, so `explain` does it. */
const SILENCE = Symbol("silence");

/** Carries the protocol to a bot in a process of its own, with calls that block. The supervisor owns that process. */
export class ProcessHost implements SeatHost, Player {
  readonly needsOwnProcess = false;
  readonly #exchange: Exchange;
  #write: (text: string) => void = () => {};
  #lines = new LineReader(() => "");
  #launched = false;

  constructor(
    private readonly briefing: Briefing,
    private readonly seat: Seat,
    private readonly bot: BuiltBot,
    private readonly supervisor: SupervisorClient,
    private readonly clock: Clock,
  ) {
    this.#exchange = new Exchange(briefing, bot, new TimeTeller(briefing, seat, clock, supervisor));
  }

  isInDoubt(): boolean {
    return false;
  }

  /** Greets the bot and hangs up. One that is built on the SDK or a kit then loads, and exits cleanly. */
  load(): BotFailure | null {
    const { supervisor, seat } = this;
    try {
      this.start();
    } catch (thrown) {
      return this.explain(thrown);
    }
    supervisor.post("endInput", seat, greetingLine(this.briefing.game));
    return this.#readToEnd() ?? supervisor.call("awaitLoading", seat);
  }

  start(): Player {
    const { supervisor, seat } = this;
    const launched = supervisor.call("launch", seat, this.bot);
    if ("problem" in launched) throw new Forfeit(cannotStart(this.bot, launched.problem));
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

  ready(view: unknown): unknown {
    return this.play(view);
  }

  play(view: unknown): unknown {
    for (let line = this.#nextLine(this.#exchange.ask(view, this.clock.turn)); line !== null; ) {
      const heard = this.#exchange.hear(line);
      if (heard && "action" in heard) return heard.action;
      if (heard && "failure" in heard) throw new Forfeit(heard.failure);
      line = this.#nextLine(heard?.reply);
    }
    throw SILENCE;
  }

  explain(thrown: unknown): BotFailure {
    if (thrown instanceof Forfeit) return thrown.failure;
    if (thrown !== SILENCE) throw thrown;
    return this.supervisor.call("explainSilence", this.seat);
  }

  end({ faults, winner, scores }: Pick<MatchHistory, "faults" | "winner" | "scores">): void {
    const { seat } = this;
    // One that forfeited gets no last line, and no time to finish.
    if (this.#launched && !faults[seat])
      this.supervisor.post("endInput", seat, endLine(seat, winner, scores));
  }

  close(): BotOutput {
    return this.#launched
      ? this.supervisor.call("close", this.seat)
      : { log: [], drawings: [], parameters: [] };
  }

  get #stopped(): boolean {
    return this.supervisor.shared.flags[Flag.Stopped + this.seat] !== 0;
  }

  /** Sends any text, and gives the bot's next line, or null if there will be none. The rules never run in this wait. */
  #nextLine(text?: string): string | null {
    return this.supervisor.waiting(() => {
      if (text) this.#write(text);
      const line = this.#stopped ? null : this.#lines.read();
      return this.#stopped ? null : line;
    });
  }

  /** Reads until the bot has reported a fault, or its output ends. */
  #readToEnd(): BotFailure | undefined {
    for (let line = this.#nextLine(); line !== null; line = this.#nextLine()) {
      const reported = this.bot.bundle && parseFaultLine(line);
      if (reported) return reported;
    }
    return undefined;
  }
}
