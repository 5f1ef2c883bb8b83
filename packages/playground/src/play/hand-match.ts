import type { Pair, Replay, SavedMatch, Seat, SeatHolder, TimeControl } from "@arena/game";
import { bySeat } from "@arena/game/internal";
import { prefersLessMotion } from "@arena/ui";
import type { MatchAtTable } from "@arena/ui/table";
import { GameFault } from "../sandbox/sandbox";
import type { HandGame } from "./hand-games";
import type { HeldMatch, MatchInPlay, Opponent } from "./held-match";
import { OWN_BOT, seatDraft } from "./opponents";

/** The person's name in a match. The viewer's sentences need a name, where "you" would not fit. */
const HUMAN = "human";
/** While a bot finishes the match, the page gets a chance to respond this often. */
const WORK_MS = 50;
/** Before each move of a bot that moves alone, the person gets this long to see the one before. */
const LOOK_MS = 450;

/** All that it takes to begin a {@link HandMatch}, or to go on with one. */
export interface SavedHandMatch extends Pick<HandMatch, "seat" | "opponent" | "from" | "played"> {
  saved: SavedMatch;
  isOver?: boolean;
}

/** A match between a person and a bot. It sends the event "change" whenever there is something new to show. */
export class HandMatch extends EventTarget implements MatchAtTable<unknown, unknown> {
  readonly match: MatchInPlay;
  readonly seat: Seat;
  /** A house bot's name, or {@link OWN_BOT}. */
  readonly opponent: string;
  readonly from: number;
  played: number;
  /** It is "stuck" if code in the sandbox did not start, or had to be ended. `problem` then says why. */
  state: "starting" | "playing" | "finishing" | "over" | "stuck" = "starting";
  problem = "";
  /** Whether that was the user's draft, and not the game. */
  isDraftAtFault = false;
  /** Once it is over. */
  replay: Replay | undefined;

  readonly #held: HeldMatch;
  #bot: Opponent | undefined;
  #isClosed = false;
  /** Each step waits for the one before, so that fast keys are neither lost nor played out of order. */
  #steps: Promise<void> = Promise.resolve();

  /** @param time - The clock of the user's draft. */
  constructor(
    readonly game: HandGame,
    { saved, seat, opponent, from, played }: SavedHandMatch,
    time: TimeControl | null,
  ) {
    super();
    this.#held = game.hold(saved, seat);
    this.match = this.#held.match;
    this.seat = seat;
    this.opponent = opponent;
    this.from = from;
    this.played = played;
    this.#step(async () => {
      await this.#held.start?.();
      if (this.match.result) return;
      const other = seat === 0 ? 1 : 0;
      this.#bot =
        opponent === OWN_BOT
          ? await seatDraft(game, this.match, other, time)
          : this.#held.seatHouseBot(opponent, other);
      this.state = "playing";
      await this.#letBotMove();
    });
  }

  get view(): unknown {
    return this.match.view(this.seat);
  }

  get isOver(): boolean {
    return this.state === "over";
  }

  get names(): Pair<string> {
    return bySeat((seat) => (seat === this.seat ? HUMAN : this.opponent));
  }

  toJSON(): SavedHandMatch {
    const { seat, opponent, from, played, isOver } = this;
    return { saved: this.match.toJSON(), seat, opponent, from, played, isOver };
  }

  play(choose: (view: unknown) => unknown): Promise<void> {
    return this.#step(async () => {
      const action = choose(this.view);
      if (action !== undefined && (await this.#playTurn(action))) this.played++;
      await this.#letBotMove();
    });
  }

  finish(): void {
    this.#step(async () => {
      this.state = "finishing";
      const standIn = this.#held.seatHouseBot("random", this.seat);
      let restAt = 0;
      while (!this.match.result && !this.#isClosed) {
        await this.#playTurn(await standIn.act());
        if (performance.now() < restAt) continue;
        this.dispatchEvent(new Event("change"));
        await new Promise((resolve) => setTimeout(resolve));
        restAt = performance.now() + WORK_MS;
      }
    });
  }

  /** Gives the match up, and frees its bot. */
  close(): void {
    if (!this.#isClosed) this.#held.close?.();
    this.#isClosed = true;
    this.#bot?.stop();
  }

  /** @returns False if the bot forfeited instead. */
  async #playTurn(mine: unknown): Promise<boolean> {
    const theirs = await this.#bot?.act();
    if (this.match.result) return false;
    await (this.seat === 0 ? this.match.play(mine, theirs) : this.match.play(theirs, mine));
    return true;
  }

  /** Plays the turns on which only the bot moves. */
  async #letBotMove(): Promise<void> {
    const { match } = this;
    while (!match.result && !match.toMove.includes(this.seat) && !this.#isClosed) {
      this.dispatchEvent(new Event("change"));
      await new Promise((resolve) => setTimeout(resolve, prefersLessMotion() ? 0 : LOOK_MS));
      await this.#playTurn(undefined);
    }
  }

  #step(work: () => Promise<void>): Promise<void> {
    this.#steps = this.#steps.then(async () => {
      if (this.#isClosed) return;
      try {
        await work();
        if (this.match.result) await this.#conclude();
      } catch (error) {
        // With a built-in game against a house bot, all that ran is ours.
        if (this.opponent !== OWN_BOT && this.game.rules) throw error;
        this.state = "stuck";
        this.problem = (error as Error).message;
        this.isDraftAtFault =
          this.opponent === OWN_BOT && this.view !== undefined && !(error instanceof GameFault);
      }
      if (this.#isClosed || this.isOver || this.state === "stuck") this.close();
      this.dispatchEvent(new Event("change"));
    });
    return this.#steps;
  }

  async #conclude(): Promise<void> {
    const { log = [], drawings = [] } = (await this.#bot?.written()) ?? {};
    // What a bot wrote while it was shown the turns before a take-over is about moves that it did not make.
    const isItsOwn = ({ turn }: { turn: number }): boolean => this.from === 0 || turn >= this.from;
    const bot: SeatHolder = {
      name: this.opponent,
      log: log.filter(isItsOwn),
      drawings: drawings.filter(isItsOwn),
    };
    this.replay = await this.match.toReplay(bySeat((seat) => (seat === this.seat ? HUMAN : bot)));
    this.state = "over";
  }
}
