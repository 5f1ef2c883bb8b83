import { type Player, Random } from "@arena/game";
import { type BotFailure, type BotOutput, LogBook, seededMathRandom, turnMs } from "@arena/game/internal";
import { describeCrash, findBot } from "../javascript-bots";
import type { Clock } from "./clock";
import type { SeatHost, SeatSetup } from "./seat-host";
import { isBotsError, type VmContext } from "./vm-context";

/** Runs a JavaScript bot inside the pool process. */
export class ContextHost implements SeatHost {
  readonly #book = new LogBook();
  #inDoubt = false;

  constructor(
    private readonly setup: SeatSetup,
    private readonly bundle: string,
    private readonly context: VmContext,
    clock: Clock,
  ) {
    this.context.write = (text) => this.#book.write(clock.turn, text);
    this.context.random = seededMathRandom(setup.conditions.seeds.bots[setup.seat]);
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
      findBot(this.context.load(), this.setup.game.name);
    } catch {
      this.#inDoubt = true;
    }
    return null;
  }

  start(): Player {
    const { game, conditions, seat, params } = this.setup;
    return findBot(this.context.load(), game.name).createPlayer({
      random: new Random(conditions.seeds.bots[seat]),
      settings: { ...conditions.settings },
      turnMs: turnMs(conditions.time),
      params: { ...params },
      log: (line) => this.context.write(`${line}\n`),
      // Only a process of its own is timed exactly, and forgiven its wait for a core.
      timeLeftMs: () => this.context.refuse(),
      runMicrotasks: () => this.context.runMicrotasks(),
    });
  }

  explain(thrown: unknown): BotFailure {
    if (!isBotsError(thrown)) this.#inDoubt = true;
    return { kind: "crash", message: describeCrash(thrown, this.bundle) };
  }

  close(): BotOutput {
    return this.#book.close();
  }
}
