import { type Fault, Match, type SeatHolder, type TimeControl } from "@arena/game";
import { type BotFailure, endLine, readAction, splitSeed, withLogEnd } from "@arena/game/internal";
import pLimit from "p-limit";
import type { BuiltBot } from "../../languages/driver";
import { HostObjects } from "../../processes/player/host-objects";
import { BotScript, VmContext } from "../../processes/player/vm-context";
import { resolveConcurrency } from "../limits";
import { ContextSeat } from "./context-seat";
import type { Answer, LiveSetup } from "./live-seat";
import { ProcessSeat } from "./process-seat";
import { Reaper } from "./reaper";
import { WatchedCalls } from "./watched-calls";

const SEAT = 1;

/** A built bot, and how it is to play. */
export interface LiveBotSetup {
  built: BuiltBot;
  name: string;
  params: Record<string, number>;
  /** The clock that it is told of. */
  time: TimeControl | null;
  /** The longest that one answer may take. */
  timeoutMs: number;
  /** Whether a JavaScript bot may run in this process. */
  mayShareProcess: boolean;
  isHouseBot: boolean;
}

/** The bot's part in one match. */
interface Part {
  readonly match: Match;
  readonly setup: LiveSetup;
  /** Undefined until its process is needed. */
  seat: ContextSeat | ProcessSeat | undefined;
  hasStarted: boolean;
}

/** The views that the bot has been shown in a match so far, starting with the one before the first turn. */
function* pastViews(match: Match): Iterable<unknown> {
  const { game } = match;
  const saved = match.toJSON();
  const copy = Match.restore(game, { ...saved, actions: [[], []] });
  yield game.createView(match.settings);
  for (const [turn, first] of saved.actions[0].entries()) {
    yield copy.view(SEAT);
    copy.play(readAction(game, first), readAction(game, saved.actions[1][turn]));
  }
}

/**
 * A bot in seat 1 of many matches at once, which the caller steps. A pool process, by contrast, plays one match from
 * start to end. Calls must not overlap.
 */
export class LiveBot {
  readonly #parts = new Map<Match, Part>();
  readonly #holders = new WeakMap<Match, SeatHolder>();
  /** Undefined once the bot has shown that it needs processes. */
  #script: BotScript | undefined;
  #hostObjects: HostObjects | undefined;
  #houseContext: VmContext | undefined;
  #reaper: Promise<Reaper> | undefined;
  readonly #calls: WatchedCalls;
  /** Keeps the wait for a core from being taken for a bot that hangs. */
  readonly #limit = pLimit(4 * resolveConcurrency(undefined));

  constructor(private readonly setup: LiveBotSetup) {
    const { built, mayShareProcess, isHouseBot, timeoutMs } = setup;
    this.#script = mayShareProcess && built.bundle ? new BotScript(built.bundle) : undefined;
    this.#calls = new WatchedCalls(isHouseBot ? undefined : timeoutMs);
  }

  /** Starts the bot in new matches, and plays its opening action. Where it fails, it has forfeited. */
  async join(matches: readonly Match[]): Promise<void> {
    const { built, time, params, timeoutMs } = this.setup;
    for (const match of matches) {
      const { game, settings } = match;
      const { seed } = match.toJSON();
      const conditions = { settings, seed, seeds: splitSeed(seed), time };
      const setup: LiveSetup = { game, conditions, seat: SEAT, params, timeoutMs };
      const seat =
        this.#script && new ContextSeat(setup, this.#contextFor(match, this.#script), built.bundle as string);
      this.#parts.set(match, { match, setup, seat, hasStarted: false });
    }
    for (const [index, opening] of (await this.choose(matches)).entries())
      if (opening !== undefined) matches[index].open(SEAT, opening);
  }

  /** Its legal action for this turn in each match, or undefined where it has forfeited, now or before. */
  async choose(matches: readonly Match[]): Promise<unknown[]> {
    const all = matches.map((match) => this.#parts.get(match));
    const parts = all.filter((part) => part !== undefined);
    const answers = await this.#ask(parts);
    const forfeits: Promise<void>[] = [];
    let next = 0;
    const actions = all.map((part) => {
      if (!part) return undefined;
      const answer = checked(part, answers[next++]);
      if ("failure" in answer) forfeits.push(this.#forfeit(part, answer.failure));
      part.hasStarted = true;
      return "action" in answer ? answer.action : undefined;
    });
    await Promise.all(forfeits);
    return actions;
  }

  /** Releases what it holds for matches that are over or given up. */
  async leave(matches: readonly Match[]): Promise<void> {
    const leaveOne = (match: Match) => {
      const { result } = match;
      return this.#close(match, result ? endLine(SEAT, result.winner, result.scores) : undefined);
    };
    await Promise.all(matches.map(leaveOne));
  }

  /** Its name, parameters and log, for the replay of a match that it has left. */
  holderOf(match: Match): SeatHolder {
    return this.#holders.get(match) as SeatHolder;
  }

  /** Ends all its processes. */
  async close(): Promise<void> {
    this.#limit.clearQueue();
    await Promise.all([...this.#parts.keys()].map((match) => this.#close(match)));
    await this.#reaper?.then(
      (reaper) => reaper.close(),
      () => {},
    );
  }

  /** A built-in game's house bots touch no global, so thousands of their matches can do with one context. */
  #contextFor({ game, settings }: Match, script: BotScript): VmContext {
    this.#hostObjects ??= new HostObjects(game, settings);
    if (!this.setup.isHouseBot) return new VmContext(script, this.#hostObjects);
    this.#houseContext ??= new VmContext(script, this.#hostObjects);
    return this.#houseContext;
  }

  async #ask(parts: readonly Part[]): Promise<Answer[]> {
    const answers = await this.#askContexts(parts);
    if (answers.length === parts.length && !answers.includes(undefined)) return answers as Answer[];
    return Promise.all(
      parts.map((part, index) => answers[index] ?? this.#limit(() => this.#askProcess(part))),
    );
  }

  /** Gives the answers that can be trusted. A timeout cannot, since here it counts time in which the machine slept. */
  async #askContexts(parts: readonly Part[]): Promise<(Answer | undefined)[]> {
    if (!this.#script) return [];
    const answers = await this.#calls.map(parts, (part) =>
      part.seat instanceof ContextSeat ? part.seat.ask(viewOf(part)) : undefined,
    );
    const needsProcess = parts.some(({ seat }) => seat instanceof ContextSeat && seat.needsProcess);
    if (needsProcess || (!this.setup.isHouseBot && this.#hostObjects?.haveChanged)) this.#script = undefined;
    return this.#script ? answers : [];
  }

  /** A bot that moves from a context into a process is shown its match so far again. */
  async #askProcess(part: Part): Promise<Answer> {
    if (!(part.seat instanceof ProcessSeat)) {
      this.#reaper ??= Reaper.start();
      part.seat = new ProcessSeat(part.setup, this.setup.built, await this.#reaper);
      for (const view of part.hasStarted ? pastViews(part.match) : []) {
        const answer = await part.seat.ask(view);
        if ("failure" in answer) return answer;
      }
    }
    return part.seat.ask(viewOf(part));
  }

  async #forfeit({ match, hasStarted }: Part, failure: BotFailure): Promise<void> {
    await this.#close(match);
    const { kind, message } = withLogEnd(
      { ...failure, turn: match.turn },
      this.holderOf(match).log ?? [],
    ) as Fault;
    if (hasStarted) match.forfeit(SEAT, kind, message);
    else match.forfeit(SEAT, kind, message, "start-up");
  }

  async #close(match: Match, lastLine?: string): Promise<void> {
    const part = this.#parts.get(match);
    if (!part) return;
    const { log, drawings } = (await part.seat?.close(lastLine)) ?? {};
    this.#parts.delete(match);
    this.#holders.set(match, { name: this.setup.name, params: this.setup.params, log, drawings });
  }
}

function viewOf({ match, hasStarted }: Part): unknown {
  return hasStarted ? match.view(SEAT) : match.game.createView(match.settings);
}

function checked({ match, hasStarted }: Part, answer: Answer): Answer {
  if ("failure" in answer) return answer;
  if (!hasStarted && (!match.game.open || answer.action === undefined)) return { action: undefined };
  const message = match.check(SEAT, answer.action);
  return message === undefined ? answer : { failure: { kind: "illegal", message } };
}
