// Speaks the protocol for a bot on the SDK. It needs nothing of Node, since it also runs inside WebAssembly's sandbox.
import { type BotDefinition, type Game, InputError, type Player, type Settings } from "@arena/game";
import {
  type BotFailure,
  type BotSide,
  createBotContext,
  factsForBots,
  formatFaultLine,
  MAX_ANSWER_LENGTH,
  seededMathRandom,
  TURN_FIELD,
  UNFORMATTED,
} from "@arena/game/internal";
import { findBot } from "../find-bot";
import { type Lines, RunnerLink } from "./runner-link";

/** What a bot's surroundings do for its server. */
export interface Surroundings extends Lines {
  /** Runs the bot's file, and gives its exports. */
  load(): Record<string, unknown>;
  /** Ends the bot for what it has thrown. `when` starts the message. */
  crash(thrown: unknown, when: string): never;
  exit(status: number): never;
  split(line: string): string[];
  callRules<T>(work: () => T): T;
  runMicrotasks(): void;
}

export function botSideOfRules(rules: Game): BotSide {
  return {
    ...factsForBots(rules),
    createView: rules.createView.bind(rules),
    parseView: rules.parseView.bind(rules),
    checkAction: rules.checkAction.bind(rules),
    formatAction: rules.formatAction.bind(rules),
  };
}

export class BotServer {
  readonly #input: RunnerLink;
  #turn = -1;
  #loggedTurn: number | undefined;
  #lineIsOpen = false;

  constructor(private readonly around: Surroundings) {
    this.#input = new RunnerLink(around);
  }

  /** Writes to the log. Turns are named only when something is logged in them, so a quiet bot pays nothing. */
  readonly log = (text: string): void => {
    if (text === "") return;
    const heading =
      this.#loggedTurn === this.#turn ? "" : `${this.#lineIsOpen ? "\n" : ""}@turn ${this.#turn}\n`;
    this.#loggedTurn = this.#turn;
    this.#lineIsOpen = !text.endsWith("\n");
    this.around.write(2, heading + text);
  };

  reportFault(failure: BotFailure): never {
    this.around.write(1, `${formatFaultLine(failure)}\n`);
    this.around.exit(1);
  }

  /** Plays one match, and exits. */
  serve(game: BotSide, settings: Settings): never {
    try {
      this.#play(game, settings);
    } catch (thrown) {
      this.around.crash(thrown, "");
    }
    this.around.exit(0);
  }

  #play(game: BotSide, settings: Settings): void {
    const view = game.createView(settings);
    const answer = (action: unknown, prefix = ""): void =>
      this.around.write(1, `${this.around.callRules(() => this.#lineFor(game, settings, action, prefix))}\n`);
    let player: Player | undefined;
    let previous: unknown;
    for (let line = this.#input.read(); line !== null; line = this.#input.read()) {
      const fields = this.around.split(line);
      const word = fields.shift();
      if (word === "start") {
        player = this.#start(game, settings, fields);
        const opening = player.ready?.(view);
        if (game.hasOpening && opening !== undefined) answer(opening, "ready ");
        else this.around.write(1, "ready\n");
      } else if (word === "turn" && player) {
        this.#turn = game.numbersTurns ? Number(fields.pop()?.slice(TURN_FIELD.length)) : this.#turn + 1;
        game.parseView(fields, view, previous);
        previous = player.play(view);
        answer(previous);
      }
    }
    // With no match to play, the runner is only asking whether the bot loads.
    if (!player) this.#load(game);
  }

  #load(game: BotSide): BotDefinition {
    try {
      return findBot(this.around.load(), game.name);
    } catch (thrown) {
      if (thrown instanceof InputError) this.reportFault({ kind: "crash", message: thrown.message });
      this.around.crash(thrown, "while loading, ");
    }
  }

  #start(game: BotSide, settings: Settings, fields: string[]): Player {
    const [botSeed, incrementMs] = fields.map(Number);
    const pairs = fields.map((field) => field.split("=")).filter((pair) => pair.length === 2);
    const params = Object.fromEntries(pairs.map(([name, value]) => [name, Number(value)]));
    // The start line does not give the bank, and a context does not show it.
    const briefing = { settings, time: { bankMs: 0, incrementMs }, botSeed, params };
    const timeLeftMs = (): number => this.#input.timeLeftMs(incrementMs);
    // Before loading, since a bot may draw numbers at the top of its file.
    Math.random = seededMathRandom(botSeed);
    const host = { write: this.log, timeLeftMs, runMicrotasks: this.around.runMicrotasks };
    return this.#load(game).createPlayer(createBotContext(briefing, host));
  }

  /**
   * The line that answers with an action. If the rules fail on it, it is sent all the same, and the runner finds out
   * whether they or the bot are at fault.
   */
  #lineFor(game: BotSide, settings: Settings, action: unknown, prefix: string): string {
    let isChecked = false;
    try {
      const problem = game.checkAction(action, settings);
      if (typeof problem === "string") this.reportFault({ kind: "illegal", message: problem });
      isChecked = true;
    } catch {
      // The runner's own check of the text decides.
    }
    let text: string;
    try {
      text = prefix + game.formatAction(action).trim();
    } catch (thrown) {
      if (!isChecked) throw thrown;
      text = UNFORMATTED + JSON.stringify(action);
    }
    if (text.length > prefix.length + MAX_ANSWER_LENGTH)
      this.reportFault({ kind: "illegal", message: "its answer is longer than 1 MiB." });
    return text;
  }
}
