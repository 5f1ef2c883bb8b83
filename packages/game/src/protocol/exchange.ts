import { InputError, quote } from "@arena/support/text";
import type { Briefing } from "../play/briefing";
import type { BotClock } from "../play/time-left";
import type { BotFailure } from "../replay/replay";
import {
  MAX_ANSWER_LENGTH,
  openingLines,
  parseFaultLine,
  splitFields,
  TIME_QUESTION,
  turnLine,
  UNFORMATTED,
} from "./lines";

/** A bot's action, which is still to be checked against the rules, or why there is none. Start-up's may be undefined. */
export type BotAnswer = { action: unknown } | { failure: BotFailure };

/** What speaks the protocol for a bot, which decides what its lines may hold and what advice fits. */
export interface Speaker {
  usesKit: boolean;
  /** Set for a JavaScript bot. Arena's own program runs it, and may write a fault line in place of an answer. */
  bundle?: string;
}

/**
 * The runner's side of the protocol with one bot in one match. It does no I/O: a transport sends the text of `ask`, and
 * gives each line that comes back to `hear`, until that gives an answer.
 */
export class Exchange {
  #isReady = false;

  constructor(
    private readonly briefing: Briefing,
    private readonly speaker: Speaker,
    private readonly clock: Omit<BotClock, "before">,
  ) {}

  /** The opening lines until the bot is ready, and from then on the turn with this view. */
  ask(view: unknown, turn: number): string {
    const { game, botSeed, params } = this.briefing;
    return `${this.#isReady ? turnLine(game, view, turn) : openingLines(game, this.briefing, botSeed, params).join("\n")}\n`;
  }

  /** @returns The bot's answer, or text to send it before listening on, or nothing for a blank line. */
  hear(line: string): BotAnswer | { reply: string } | undefined {
    if (line.includes("?") && line.trim().toLowerCase() === TIME_QUESTION)
      return { reply: `time ${Math.floor(this.clock.timeLeftMs())}\n` };
    // An endless blank line is an answer that is too long.
    if (line.length <= MAX_ANSWER_LENGTH && line.trim() === "") return undefined;
    this.clock.after();
    return this.read(line);
  }

  /** Reads a line that can only be an answer. */
  read(line: string): BotAnswer {
    const { game } = this.briefing;
    if (line.length > MAX_ANSWER_LENGTH)
      return illegal(`its answer is longer than the limit of 1 MiB: ${quote(line)}.`);
    if (this.speaker.bundle && line.startsWith("!")) return this.#readHostsLine(line);
    const reported = this.speaker.usesKit ? parseFaultLine(line) : undefined;
    if (reported?.kind === "illegal") return { failure: reported };
    const fields = splitFields(line.toLowerCase());
    if (!this.#isReady) {
      if (fields.shift() !== "ready" || (fields.length > 0 && !game.open)) {
        const advice = "Print nothing before the call that starts the kit.";
        return this.#refuse(line, `expected "ready", got ${quote(line)}.`, advice);
      }
      this.#isReady = true;
      if (fields.length === 0) return { action: undefined };
    }
    try {
      return { action: game.parseAction(fields) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return this.#refuse(line, error.message, line === "None" ? "Is a return missing?" : undefined);
    }
  }

  /** A bot can write such a line itself, so only an action that passes the rules' check gets any further. */
  #readHostsLine(line: string): BotAnswer {
    const { game, settings } = this.briefing;
    const failure = parseFaultLine(line);
    if (failure) return { failure };
    try {
      const action = line.startsWith(UNFORMATTED) ? JSON.parse(line.slice(UNFORMATTED.length)) : undefined;
      if (action !== undefined && game.checkAction(action, settings) === undefined) {
        this.#isReady = true;
        return { action };
      }
    } catch {
      // It is refused below.
    }
    return this.#refuse(line, `expected an action, got ${quote(line)}.`);
  }

  #refuse(line: string, problem: string, kitAdvice?: string): BotAnswer {
    // The game saw the line in lower case, but its author should see it as it was.
    const shown = problem.replace(quote(line.toLowerCase()), () => quote(line));
    const advice = this.speaker.usesKit
      ? kitAdvice
      : "Print debug text to standard error: standard output is for answers.";
    return illegal(advice ? `${shown} ${advice}` : shown);
  }
}

function illegal(message: string): BotAnswer {
  return { failure: { kind: "illegal", message } };
}
