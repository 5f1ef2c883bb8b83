import type { Match, Outcome, Seat, SeatHolder } from "@arena/game";
import {
  type BotAnswer,
  type BotFailure,
  type Briefing,
  briefingFor,
  endLine,
  makeConditions,
  stepViews,
  withLogEnd,
} from "@arena/game/internal";
import pLimit from "p-limit";
import { HostObjects } from "../../processes/player/host-objects";
import { BotScript, VmContext } from "../../processes/player/vm-context";
import type { SessionConfig } from "../executor";
import { resolveConcurrency } from "../limits";
import { ContextSeat, type LiveProgram, ProcessSeat, Reaper } from "./seats";
import { WatchedCalls } from "./watched-calls";

/** A built bot, and how it is to play. It is only told of the clock. */
export interface LiveBotConfig extends LiveProgram, Pick<SessionConfig, "time" | "isolation"> {
  name: string;
  params: Record<string, number>;
  /** Whether it came with the game. It is then trusted to touch no global, as the rules are. */
  isHouseBot: boolean;
  /** False for a packaged game's house bot, which is also trusted to answer. */
  mayHang: boolean;
}

/** What a live bot needs of a match. */
export interface LiveMatch
  extends Pick<Match, "game" | "settings" | "turn" | "toMove" | "check" | "open" | "forfeit" | "toJSON"> {
  readonly result: Pick<Outcome, "winner" | "scores" | "faults"> | null;
  view(seat: Seat): unknown;
}

/** The bot's part in one match. */
interface Part {
  readonly match: LiveMatch;
  readonly seat: Seat;
  readonly briefing: Briefing;
  /** Undefined until its process is needed. */
  place: ContextSeat | ProcessSeat | undefined;
  hasStarted: boolean;
}

/**
 * A bot in one seat of many matches at once, which the caller steps. A pool process, by contrast, plays one match from
 * start to end. Calls must not overlap.
 */
export class LiveBot {
  readonly #parts = new Map<LiveMatch, Part>();
  readonly #holders = new WeakMap<LiveMatch, SeatHolder>();
  /** Undefined once the bot has shown that it needs processes. */
  #script: BotScript | undefined;
  #hostObjects: HostObjects | undefined;
  #houseContext: VmContext | undefined;
  #reaper: Promise<Reaper> | undefined;
  readonly #calls: WatchedCalls;
  /** Keeps the wait for a core from being taken for a bot that hangs. */
  readonly #limit = pLimit(4 * resolveConcurrency(undefined));

  constructor(private readonly config: LiveBotConfig) {
    const { built, isolation, mayHang, timeoutMs } = config;
    this.#script =
      (isolation === "context" || isolation === "wasm") && built.bundle && !built.wasm
        ? new BotScript(built.bundle)
        : undefined;
    this.#calls = new WatchedCalls(mayHang ? timeoutMs : undefined);
  }

  /** Whether it came with the game. */
  get isHouseBot(): boolean {
    return this.config.isHouseBot;
  }

  /** Starts the bot in new matches, and plays its opening action. Where it fails, it has forfeited. */
  async join(seats: readonly [match: LiveMatch, seat: Seat, seed: string][]): Promise<void> {
    const { time, params } = this.config;
    for (const [match, seat, seed] of seats) {
      const conditions = makeConditions(match.settings, seed, time);
      const briefing = briefingFor(match.game, conditions, seat, params);
      const place =
        this.#script && new ContextSeat(briefing, this.config, this.#contextFor(match, this.#script));
      this.#parts.set(match, { match, seat, briefing, place, hasStarted: false });
    }
    const openings = await this.choose(seats.map(([match]) => match));
    for (const [index, [match, seat]] of seats.entries())
      if (openings[index] !== undefined) match.open(seat, openings[index]);
  }

  /** Its legal action for this turn in each match, or undefined where it waits or has forfeited. */
  async choose(matches: readonly LiveMatch[]): Promise<unknown[]> {
    const all = matches.map((match) => {
      const part = this.#parts.get(match);
      return part?.hasStarted && !match.toMove.includes(part.seat) ? undefined : part;
    });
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
  async leave(matches: readonly LiveMatch[]): Promise<void> {
    const leaveOne = (match: LiveMatch) => {
      const { result } = match;
      const part = this.#parts.get(match);
      return this.#close(
        match,
        result && part ? endLine(part.seat, result.winner, result.scores) : undefined,
      );
    };
    await Promise.all(matches.map(leaveOne));
  }

  /** Its name, parameters and log, for the replay of a match that it has left. */
  holderOf(match: LiveMatch): SeatHolder {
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

  /**
   * Thousands of a house bot's matches can do with one context. Each still loads the bot's module afresh, unless it is
   * a built-in game's. Those keep nothing of a match in their modules, and V8 can optimise only code that is shared.
   */
  #contextFor({ game, settings }: LiveMatch, script: BotScript): VmContext {
    this.#hostObjects ??= new HostObjects(game, settings);
    if (!this.config.isHouseBot) return new VmContext(script, this.#hostObjects);
    this.#houseContext ??= new VmContext(script, this.#hostObjects, !this.config.mayHang);
    return this.#houseContext;
  }

  async #ask(parts: readonly Part[]): Promise<BotAnswer[]> {
    const answers = await this.#askContexts(parts);
    if (answers.length === parts.length && !answers.includes(undefined)) return answers as BotAnswer[];
    return Promise.all(
      parts.map((part, index) => answers[index] ?? this.#limit(() => this.#askProcess(part))),
    );
  }

  /** Gives the answers that can be trusted. A timeout cannot, since here it counts time in which the machine slept. */
  async #askContexts(parts: readonly Part[]): Promise<(BotAnswer | undefined)[]> {
    if (!this.#script) return [];
    const answers = await this.#calls.map(parts, (part) =>
      part.place instanceof ContextSeat ? part.place.ask(turnOf(part), viewOf(part)) : undefined,
    );
    const needsProcess = parts.some(
      ({ place }) => place instanceof ContextSeat && place.host.isInDoubt(null),
    );
    if (needsProcess || (!this.config.isHouseBot && this.#hostObjects?.haveChanged)) this.#script = undefined;
    return this.#script ? answers : [];
  }

  /** A bot that moves from a context into a process is shown its match so far again. */
  async #askProcess(part: Part): Promise<BotAnswer> {
    const { match, seat, briefing, hasStarted } = part;
    if (part.place instanceof ProcessSeat) return part.place.ask(turnOf(part), viewOf(part));
    this.#reaper ??= Reaper.start();
    const place = new ProcessSeat(briefing, this.config, await this.#reaper);
    part.place = place;
    const view = match.game.createView(match.settings);
    let answer = await place.ask(-1, view);
    for (const turn of hasStarted ? stepViews(match.game, match.toJSON(), seat, view) : []) {
      if ("action" in answer) answer = await place.ask(turn, view);
    }
    return answer;
  }

  async #forfeit({ match, seat, hasStarted }: Part, failure: BotFailure): Promise<void> {
    await this.#close(match);
    const { kind, message } = withLogEnd(failure, this.holderOf(match).log ?? []);
    // A match may be over as it starts.
    if (match.toMove.length > 0) match.forfeit(seat, kind, message, hasStarted ? undefined : "start-up");
  }

  async #close(match: LiveMatch, lastLine?: string): Promise<void> {
    const part = this.#parts.get(match);
    if (!part) return;
    const { log, drawings } = (await part.place?.close(lastLine)) ?? {};
    this.#parts.delete(match);
    this.#holders.set(match, { name: this.config.name, params: this.config.params, log, drawings });
  }
}

function turnOf({ match, hasStarted }: Part): number {
  return hasStarted ? match.turn : -1;
}

function viewOf({ match, seat, hasStarted }: Part): unknown {
  return hasStarted ? match.view(seat) : match.game.createView(match.settings);
}

function checked({ match, seat, hasStarted }: Part, answer: BotAnswer): BotAnswer {
  if ("failure" in answer) return answer;
  if (!hasStarted && (!match.game.open || answer.action === undefined)) return { action: undefined };
  const message = match.check(seat, answer.action);
  return message === undefined ? answer : { failure: { kind: "illegal", message } };
}
