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

/** One player's moves so far, in a list with room for the whole match. */
export interface Moves {
  readonly all: Int32Array;
  count: number;
}

function noMoves(games: number): Moves {
  return { all: new Int32Array(games), count: 0 };
}

function catchUp(history: number[], moves: Moves | undefined): number[] {
  const count = moves?.count ?? 0;
  if (history.length > count) history.length = count;
  while (moves && history.length < count) history.push(moves.all[history.length]);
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
  #myMoves: Moves | undefined;
  #theirMoves: Moves | undefined;
  #myHistory: number[] = [];
  #theirHistory: number[] = [];

  constructor(games: number) {
    this.games = this.#games = games;
    this.mySticks = this.theirSticks = startingSticks(games);
  }

  get myHistory(): number[] {
    return catchUp(this.#myHistory, this.#myMoves);
  }

  set myHistory(history: number[]) {
    this.#myHistory = history;
  }

  get theirHistory(): number[] {
    return catchUp(this.#theirHistory, this.#theirMoves);
  }

  set theirHistory(history: number[]) {
    this.#theirHistory = history;
  }

  /** Makes a view's histories follow these moves, which it reads but never writes or shows. */
  static follow(view: View, mine: Moves, theirs: Moves): void {
    if (view.#myMoves === mine) return;
    view.#myMoves = mine;
    view.#theirMoves = theirs;
    view.#myHistory = [];
    view.#theirHistory = [];
  }

  /** Adds one game to the histories of a view that has no match behind it, as in a bot's own process. */
  static addGame(view: View, mine: number, theirs: number): void {
    view.games = view.#games;
    view.#myMoves ??= noMoves(view.#games);
    view.#theirMoves ??= noMoves(view.#games);
    view.#myMoves.all[view.#myMoves.count++] = mine;
    view.#theirMoves.all[view.#theirMoves.count++] = theirs;
  }
}
