import { type Player, Random } from "@arena/game";
import { type BotOutput, LogBook, seededMathRandom, turnMs } from "@arena/game/internal";
import { describeCrash, findBot } from "../../processes/javascript-bots";
import { isBotsError, type VmContext } from "../../processes/player/vm-context";
import { LiveClock } from "./live-clock";
import type { Answer, LiveSetup } from "./live-seat";

/** A JavaScript bot in one match, in this process. */
export class ContextSeat {
  readonly #book = new LogBook();
  readonly #clock: LiveClock;
  readonly #mathRandom: () => number;
  readonly #write = (text: string): void => this.#book.write(this.#turn, text);
  #player: Player | undefined;
  #turn = -1;
  #isInDoubt = false;

  constructor(
    private readonly setup: LiveSetup,
    private readonly context: VmContext,
    private readonly bundle: string,
  ) {
    this.#clock = new LiveClock(setup);
    this.#mathRandom = seededMathRandom(setup.conditions.seeds.bots[setup.seat]);
  }

  /** Whether the bot has shown that only a process of its own can run it, or judge it. */
  get needsProcess(): boolean {
    return this.context.needsNode || this.#isInDoubt;
  }

  /** The first call starts the bot, and gives its opening action. Each later one is a turn. */
  ask(view: unknown): Answer {
    this.context.write = this.#write;
    this.context.random = this.#mathRandom;
    try {
      if (!this.#player) return { action: this.#start().ready?.(view) };
      this.#turn++;
      return { action: this.#player.play(view) };
    } catch (thrown) {
      this.#isInDoubt = !isBotsError(thrown);
      return { failure: { kind: "crash", message: describeCrash(thrown, this.bundle) } };
    } finally {
      this.#clock.endTurn();
    }
  }

  close(): BotOutput {
    return this.#book.close();
  }

  #start(): Player {
    const { game, conditions, seat, params } = this.setup;
    this.#player = findBot(this.context.load(), game.name).createPlayer({
      random: new Random(conditions.seeds.bots[seat]),
      settings: { ...conditions.settings },
      turnMs: turnMs(conditions.time),
      params: { ...params },
      log: (line) => this.#write(`${line}\n`),
      timeLeftMs: () => this.#clock.leftMs(this.#turn),
      runMicrotasks: () => this.context.runMicrotasks(),
    });
    return this.#player;
  }
}
