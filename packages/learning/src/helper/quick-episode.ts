import { type Fault, type Game, Match, type RecordedAction, type Seat, type Settings } from "@arena/game";
import { checkTurnAction, readAction, recordAction, SEATS, splitSeed } from "@arena/game/internal";
import { type Encoding, type Observations, type RecordingEpisode, sizeOf } from "@arena/games";
import type { OpposedEpisode } from "./batch";
import { MatchEpisode } from "./match-episode";

/** A game whose encoding has a quicker way to play against a bot. */
export interface QuickGame {
  rules: Game;
  settings: Settings;
  encoding: Encoding & Required<Pick<Encoding, "startAgainstBot">>;
  /** One view for all the matches stays in the processor's cache. It is only for a bot that leaves nothing on it. */
  sharedView?: unknown;
}

/**
 * An episode that makes no view, action or text for the learner, and keeps only its choices. To the bot it is a match
 * like any other. For what is seldom needed, such as a replay or a forfeit, it plays its turns again as a real {@link Match}.
 */
export class QuickEpisode implements OpposedEpisode {
  winner: Seat | null | undefined;
  turn = 0;
  readonly game: Game;
  readonly settings: Settings;
  readonly #encoding: Encoding;
  readonly #maxTurns: number;
  readonly #state: unknown;
  readonly #episode: RecordingEpisode;
  readonly #botsView: unknown;
  #botsOpening: RecordedAction | undefined;
  readonly #choiceCount: number;
  /** Each turn's choices, end to end. */
  readonly #choices: Uint8Array;
  #forfeited: Match | undefined;

  constructor(
    { rules, settings, encoding, sharedView }: QuickGame,
    private readonly seed: string,
    private readonly learner: Seat,
  ) {
    this.game = rules;
    this.settings = settings;
    this.#encoding = encoding;
    this.#maxTurns = rules.maxTurns(settings);
    this.#state = rules.createState(settings, splitSeed(seed).engine);
    this.#episode = encoding.startAgainstBot(this.#state);
    this.#botsView = sharedView ?? rules.createView(settings);
    this.#choiceCount = sizeOf(encoding.action.shape);
    this.#choices = new Uint8Array(this.#maxTurns * this.#choiceCount);
  }

  get match(): this {
    return this;
  }

  get toMove(): readonly Seat[] {
    return this.turn < this.#maxTurns ? SEATS : [];
  }

  get result(): OpposedEpisode["match"]["result"] {
    if (this.#forfeited) return this.#forfeited.result;
    const { winner } = this.#episode;
    return winner === undefined
      ? null
      : { winner, scores: [this.score(0), this.score(1)], faults: [null, null] };
  }

  score(seat: Seat): number {
    return this.#episode.score(seat);
  }

  observe(seat: Seat, out: Observations, at: number): void {
    this.#episode.observe(seat, out, at);
  }

  playAgainst(seat: Seat, choices: Int32Array, at: number, action: unknown): void {
    if (this.#forfeited) return;
    const record = this.#choices;
    const count = this.#choiceCount;
    for (let index = 0, to = this.turn++ * count; index < count; index++) record[to++] = choices[at + index];
    this.#episode.playAgainst(seat, choices, at, action);
  }

  endStep(): void {
    this.winner = this.result?.winner;
  }

  view(seat: Seat): unknown {
    this.game.fillView(this.#state, seat, this.#botsView);
    return this.#botsView;
  }

  check(seat: Seat, action: unknown): string | undefined {
    return checkTurnAction(this.game, this.settings, this.#state, seat, action);
  }

  open(seat: Seat, action: unknown): void {
    this.#botsOpening = recordAction(this.game, action);
    this.game.open?.(this.#state, seat, action);
  }

  forfeit(seat: Seat, kind: Fault["kind"], message: string, when?: "start-up"): void {
    this.#forfeited = this.#playAgain();
    this.#forfeited.forfeit(seat, kind, message, when);
  }

  toJSON(): ReturnType<Match["toJSON"]> {
    return this.#playAgain().toJSON();
  }

  toReplay(...holders: Parameters<Match["toReplay"]>): ReturnType<Match["toReplay"]> {
    return this.#playAgain().toReplay(...holders);
  }

  #playAgain(): Match {
    if (this.#forfeited) return this.#forfeited;
    const { game, learner } = this;
    const again = new MatchEpisode(new Match(game, this.settings, this.seed), this.#encoding);
    if (this.#botsOpening !== undefined)
      again.match.open((1 - learner) as Seat, readAction(game, this.#botsOpening));
    const choices = Int32Array.from(this.#choices);
    for (const [turn, action] of this.#episode.botsActions().entries())
      again.playAgainst(learner, choices, turn * this.#choiceCount, action);
    return again.match;
  }
}
