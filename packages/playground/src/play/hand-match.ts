import {
  Match,
  type Pair,
  type Replay,
  type SavedMatch,
  type Seat,
  type SeatHolder,
  type TimeControl,
} from "@arena/game";
import { bySeat } from "@arena/game/internal";
import type { MatchAtTable } from "@arena/ui/table";
import type { HandGame } from "./hand-games";
import { type Opponent, OWN_BOT, seatDraft, seatHouseBot } from "./opponents";

/** The person's name in a match. The viewer's sentences need a name, where "you" would not fit. */
const HUMAN = "human";
/** While a bot finishes the match, the page gets a chance to respond this often. */
const WORK_MS = 50;

/** All that it takes to begin a {@link HandMatch}, or to go on with one. */
export interface SavedHandMatch extends Pick<HandMatch, "seat" | "opponent" | "from" | "played"> {
  saved: SavedMatch;
}

/** A match between a person and a bot. It sends the event "change" whenever there is something new to show. */
export class HandMatch extends EventTarget implements MatchAtTable<unknown, unknown> {
  readonly match: Match;
  readonly seat: Seat;
  /** A house bot's name, or {@link OWN_BOT}. */
  readonly opponent: string;
  readonly from: number;
  played: number;
  /** It is "stuck" if the user's draft did not start, or had to be ended. `problem` then says why. */
  state: "starting" | "playing" | "finishing" | "over" | "stuck" = "starting";
  problem = "";
  /** Once it is over. */
  replay: Replay | undefined;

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
    this.match = Match.restore(game.rules, saved);
    this.seat = seat;
    this.opponent = opponent;
    this.from = from;
    this.played = played;
    this.#step(async () => {
      if (this.match.result) return;
      const other = seat === 0 ? 1 : 0;
      this.#bot =
        opponent === OWN_BOT
          ? await seatDraft(game, this.match, other, time)
          : seatHouseBot(opponent, this.match, other);
      this.state = "playing";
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
    const { seat, opponent, from, played } = this;
    return { saved: this.match.toJSON(), seat, opponent, from, played };
  }

  play(choose: (view: unknown) => unknown): Promise<void> {
    return this.#step(async () => {
      const action = choose(this.view);
      if (action !== undefined && (await this.#playTurn(action))) this.played++;
    });
  }

  finish(): void {
    this.#step(async () => {
      this.state = "finishing";
      const standIn = seatHouseBot("random", this.match, this.seat);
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
    this.#isClosed = true;
    this.#bot?.stop();
  }

  /** @returns False if the bot forfeited instead. */
  async #playTurn(mine: unknown): Promise<boolean> {
    const theirs = await this.#bot?.act();
    if (this.match.result) return false;
    if (this.seat === 0) this.match.play(mine, theirs);
    else this.match.play(theirs, mine);
    return true;
  }

  #step(work: () => Promise<void>): Promise<void> {
    this.#steps = this.#steps.then(async () => {
      if (this.#isClosed) return;
      try {
        await work();
        if (this.match.result) await this.#conclude();
      } catch (error) {
        if (this.opponent !== OWN_BOT) throw error;
        this.state = "stuck";
        this.problem = (error as Error).message;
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
    this.replay = this.match.toReplay(bySeat((seat) => (seat === this.seat ? HUMAN : bot)));
    this.state = "over";
  }
}
