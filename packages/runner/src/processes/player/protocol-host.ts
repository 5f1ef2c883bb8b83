import type { Player, Seat } from "@arena/game";
import {
  type BotFailure,
  type BotOutput,
  type Briefing,
  Exchange,
  endLine,
  Forfeit,
  greetingLine,
  type MatchHistory,
  parseFaultLine,
} from "@arena/game/internal";
import type { BuiltBot } from "../../languages/driver";
import type { Clock } from "./clock";
import type { SeatHost } from "./context-host";
import type { SupervisorClient } from "./supervisor-client";
import { TimeTeller } from "./time-teller";

/** Thrown when no answer will come. Finding out why takes time that is not the bot's, so `explain` does it. */
const SILENCE = Symbol("silence");

/** A bot's place in a match. */
export interface Place {
  briefing: Briefing;
  seat: Seat;
  bot: BuiltBot;
  supervisor: SupervisorClient;
  clock: Clock;
}

/** Hosts a bot that speaks the protocol, with calls that block. A subclass carries the lines. */
export abstract class ProtocolHost implements SeatHost, Player {
  readonly needsOwnProcess = false;
  readonly #exchange: Exchange;

  constructor(protected readonly place: Place) {
    const { briefing, seat, bot, supervisor, clock } = place;
    this.#exchange = new Exchange(briefing, bot, new TimeTeller(briefing, seat, clock, supervisor));
  }

  abstract start(): Player;
  abstract close(): BotOutput;
  /** Sends any text, and gives the bot's next line, or null if there will be none. The rules never run in this wait. */
  protected abstract nextLine(text?: string): string | null;
  protected abstract endInput(lastLine: string): void;
  /** Why its output has ended. */
  protected abstract explainSilence(): BotFailure;
  /** What went wrong, if a bot that was only to load has not exited cleanly. */
  protected abstract awaitLoading(): BotFailure | null;

  isInDoubt(): boolean {
    return false;
  }

  /** Greets the bot and hangs up. One that is built on the SDK or a kit then loads, and exits cleanly. */
  load(): BotFailure | null {
    try {
      this.start();
    } catch (thrown) {
      return this.explain(thrown);
    }
    this.endInput(greetingLine(this.place.briefing.game));
    for (let line = this.nextLine(); line !== null; line = this.nextLine()) {
      const reported = this.place.bot.bundle && parseFaultLine(line);
      if (reported) return reported;
    }
    return this.awaitLoading();
  }

  ready(view: unknown): unknown {
    return this.play(view);
  }

  play(view: unknown): unknown {
    for (let line = this.nextLine(this.#exchange.ask(view, this.place.clock.turn)); line !== null; ) {
      const heard = this.#exchange.hear(line);
      if (heard && "action" in heard) return heard.action;
      if (heard && "failure" in heard) throw new Forfeit(heard.failure);
      line = this.nextLine(heard?.reply);
    }
    throw SILENCE;
  }

  explain(thrown: unknown): BotFailure {
    if (thrown instanceof Forfeit) return thrown.failure;
    if (thrown !== SILENCE) throw thrown;
    return this.explainSilence();
  }

  end({ faults, winner, scores }: Pick<MatchHistory, "faults" | "winner" | "scores">): void {
    const { seat } = this.place;
    // One that forfeited gets no last line, and no time to finish.
    if (!faults[seat]) this.endInput(endLine(seat, winner, scores));
  }
}
