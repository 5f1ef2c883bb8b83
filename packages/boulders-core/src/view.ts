import { startingSticks } from "./rules";

/** What a player knows before a game. The object is reused, so copy any number that you want to keep. */
export interface BouldersView {
  /** The number of this game, from 0. */
  readonly game: number;
  /** How many games the match has. */
  readonly games: number;
  /** The points that this game's winner gets: 1, plus 1 for each draw directly before it. */
  readonly stake: number;
  /** My points so far. More than half of `games` wins the match. */
  readonly myPoints: number;
  /** The opponent's points so far. */
  readonly theirPoints: number;
  /** My sticks of dynamite. Playing dynamite with none left loses the game. */
  readonly mySticks: number;
  /** The opponent's sticks of dynamite. */
  readonly theirSticks: number;
  /** My previous move, or -1 in the first game. */
  readonly myLast: number;
  /** The opponent's previous move, or -1 in the first game. */
  readonly theirLast: number;
  /** All my earlier moves, oldest first. */
  readonly myHistory: readonly number[];
  /** All the opponent's earlier moves, oldest first. */
  readonly theirHistory: readonly number[];
}

const NO_MOVES = new Int32Array(0);

function catchUp(history: number[], moves: Int32Array, count: number): number[] {
  if (history.length > count) history.length = count;
  while (history.length < count) history.push(moves[history.length]);
  return history;
}

/** Histories are copied only when a bot reads them, so the many bots that never do pay nothing for them. */
export class View implements BouldersView {
  game = 0;
  games: number;
  stake = 1;
  myPoints = 0;
  theirPoints = 0;
  mySticks: number;
  theirSticks: number;
  myLast = -1;
  theirLast = -1;
  readonly #games: number;
  #myMoves: Int32Array = NO_MOVES;
  #theirMoves: Int32Array = NO_MOVES;
  #count = 0;
  #myHistory: number[] = [];
  #theirHistory: number[] = [];

  constructor(games: number) {
    this.games = this.#games = games;
    this.mySticks = this.theirSticks = startingSticks(games);
  }

  get myHistory(): number[] {
    return catchUp(this.#myHistory, this.#myMoves, this.#count);
  }

  set myHistory(history: number[]) {
    this.#myHistory = history;
  }

  get theirHistory(): number[] {
    return catchUp(this.#theirHistory, this.#theirMoves, this.#count);
  }

  set theirHistory(history: number[]) {
    this.#theirHistory = history;
  }

  /** Moves on to `game`, given every move before it. The arrays are read, never written or shown. */
  showMoves(game: number, mine: Int32Array, theirs: Int32Array): void {
    if (this.#myMoves !== mine) {
      this.#myMoves = mine;
      this.#theirMoves = theirs;
      this.#myHistory = [];
      this.#theirHistory = [];
    }
    this.game = this.#count = game;
    this.games = this.#games;
    this.myLast = game === 0 ? -1 : mine[game - 1];
    this.theirLast = game === 0 ? -1 : theirs[game - 1];
  }

  /** Moves on to `game`, given only the moves just before it, as the protocol does. */
  static addMoves(view: View, game: number, mine: number, theirs: number): void {
    const started = view.#myMoves !== NO_MOVES;
    const myMoves = started ? view.#myMoves : new Int32Array(view.#games);
    const theirMoves = started ? view.#theirMoves : new Int32Array(view.#games);
    if (game > 0) {
      myMoves[game - 1] = mine;
      theirMoves[game - 1] = theirs;
    }
    view.showMoves(game, myMoves, theirMoves);
  }
}
