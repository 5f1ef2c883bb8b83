import type { Player } from "@arena/game";
import {
  type BotFailure,
  type BotOutput,
  type Briefing,
  createBotContext,
  type Host,
  LogBook,
  type MatchHistory,
  seededMathRandom,
} from "@arena/game/internal";
import { findBot } from "../find-bot";
import { describeCrash } from "../javascript-bots";
import { isBotsError, type VmContext } from "./vm-context";

/** Runs one seat's bot for a pool process. Both seats hear the result before either is closed, so they wind down together. */
export interface SeatHost extends Host {
  /** Whether something went wrong that may not be the bot's doing, so that the task must be done again with the bots apart. */
  isInDoubt(fault: BotFailure | null): boolean;
  /** Whether the bot has shown that it can never share a process. */
  readonly needsOwnProcess: boolean;
  /** In place of a match: has the bot load its code, and says what went wrong. */
  load(): BotFailure | null;
  /** Tells the bot how the match ended. */
  end?(record: Pick<MatchHistory, "faults" | "winner" | "scores">): void;
  /** Releases all that the bot holds, and gives its log. It is called exactly once. */
  close(): BotOutput;
}

/** Runs a JavaScript bot inside this process. */
export class ContextHost implements SeatHost {
  readonly #book = new LogBook();
  readonly #write = (text: string): void => this.#book.write(this.clock.turn, text);
  readonly #mathRandom: () => number;
  #inDoubt = false;

  /**
   * @param clock - If it cannot tell the time, a bot that asks needs a process of its own. Only there is it timed
   * exactly, and forgiven its wait for a core.
   */
  constructor(
    private readonly briefing: Briefing,
    private readonly context: VmContext,
    private readonly clock: { readonly turn: number; timeLeftMs?(): number },
  ) {
    this.#mathRandom = seededMathRandom(briefing.botSeed);
    this.enter();
  }

  /** Makes the context's `console` and `Math.random` this bot's. */
  enter(): void {
    this.context.write = this.#write;
    this.context.random = this.#mathRandom;
  }

  get needsOwnProcess(): boolean {
    return this.context.needsNode;
  }

  isInDoubt(fault: BotFailure | null): boolean {
    return this.#inDoubt || this.needsOwnProcess || fault?.kind === "timeout";
  }

  /** Only success counts here: whatever else happens, the bot's own process gives the verdict. */
  load(): null {
    try {
      findBot(this.context.load(), this.briefing.game.name);
    } catch {
      this.#inDoubt = true;
    }
    return null;
  }

  start(): Player {
    const { briefing, context, clock } = this;
    const host = {
      write: this.#write,
      timeLeftMs: () => clock.timeLeftMs?.() ?? context.refuse(),
      runMicrotasks: () => context.runMicrotasks(),
    };
    return findBot(context.load(), briefing.game.name).createPlayer(createBotContext(briefing, host));
  }

  explain(thrown: unknown): BotFailure {
    if (!isBotsError(thrown)) this.#inDoubt = true;
    return { kind: "crash", message: describeCrash(thrown, this.context.script.file) };
  }

  close(): BotOutput {
    return this.#book.close();
  }
}
