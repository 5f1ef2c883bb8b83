import { type Game, InputError, Match, parseWholeNumber, type SavedMatch } from "@arena/game";
import { checkMove, DYNAMITE, decide, notAMove, startingSticks } from "./rules";
import { type BouldersView, type Moves, View } from "./view";

/** The settings of a Boulders match. */
export type BouldersSettings = {
  /** How many games it has: 5,000 (the default) to 25,000, or 1 to 1,000,000 in practice. */
  games: number;
  /** Allows a length that the competition does not. */
  practice: boolean;
};

/** A Boulders match that you drive one game at a time. */
export type BouldersMatch = Match<BouldersSettings, BouldersView, number>;

interface Brother extends Moves {
  points: number;
  sticks: number;
  last: number;
}

interface State {
  readonly games: number;
  stake: number;
  readonly first: Brother;
  readonly second: Brother;
}

function createBrother(games: number): Brother {
  return { all: new Int32Array(games), count: 0, points: 0, sticks: startingSticks(games), last: -1 };
}

function launch(brother: Brother, move: number): void {
  if (move === DYNAMITE && brother.sticks > 0) brother.sticks--;
  brother.all[brother.count++] = brother.last = move;
}

const rules: Game<BouldersSettings, State, View, number> = {
  name: "boulders",
  rulesVersion: 1,
  turnName: "game",
  defaultTime: { bankMs: 10_000, incrementMs: 2 },
  settings: {
    games: {
      description: "games in a match: 5,000 to 25,000 outside practice",
      default: 5000,
      min: 1,
      max: 1_000_000,
    },
    practice: { description: "allows any number of games from 1 to 1,000,000", default: false },
  },

  checkSettings({ games, practice }) {
    if (practice || (games >= 5000 && games <= 25_000)) return undefined;
    return `a Boulders match has 5,000 to 25,000 games, got ${games}. For any other length, also set practice=true.`;
  },

  maxTurns: (settings) => settings.games,

  createState: ({ games }) => ({
    games,
    stake: 1,
    first: createBrother(games),
    second: createBrother(games),
  }),

  createView: (settings) => new View(settings.games),

  fillView(state, seat, view) {
    const mine = seat === 0 ? state.first : state.second;
    const theirs = seat === 0 ? state.second : state.first;
    View.follow(view, mine, theirs);
    view.game = mine.count;
    view.games = state.games;
    view.stake = state.stake;
    view.myPoints = mine.points;
    view.theirPoints = theirs.points;
    view.mySticks = mine.sticks;
    view.theirSticks = theirs.sticks;
    view.myLast = mine.last;
    view.theirLast = theirs.last;
  },

  checkAction: checkMove,

  resolve(state, firstMove, secondMove) {
    const { first, second } = state;
    const { winner, reason } = decide(firstMove, secondMove, first.sticks, second.sticks);
    if (winner !== null) (winner === 0 ? first : second).points += state.stake;
    state.stake = reason === "draw" ? state.stake + 1 : 1;
    launch(first, firstMove);
    launch(second, secondMove);
  },

  score: (state, seat) => (seat === 0 ? state.first : state.second).points,

  // More points are not enough: it takes a majority of all the games.
  winner: ({ first, second, games }) => (2 * first.points > games ? 0 : 2 * second.points > games ? 1 : null),

  formatSettings: ({ games }) => `${games} ${startingSticks(games)}`,

  formatView: (view) =>
    `${view.game} ${view.stake} ${view.myPoints} ${view.theirPoints} ${view.mySticks} ${view.theirSticks} ${view.theirLast}`,

  parseView(fields, view, previous) {
    view.myLast = previous ?? -1;
    view.theirLast = Number(fields[6]);
    if (previous !== undefined) View.addGame(view, previous, view.theirLast);
    view.game = Number(fields[0]);
    view.stake = Number(fields[1]);
    view.myPoints = Number(fields[2]);
    view.theirPoints = Number(fields[3]);
    view.mySticks = Number(fields[4]);
    view.theirSticks = Number(fields[5]);
  },

  formatAction: (move) => String(move),

  parseAction(fields) {
    const move = fields.length === 1 ? parseWholeNumber(fields[0]) : undefined;
    if (move === undefined) throw new InputError(notAMove(fields.join(" ")));
    return move;
  },
};

/** The rules of Boulders, for any function that takes a game. */
export const bouldersRules: Game<BouldersSettings, unknown, BouldersView, number> = rules;

/**
 * Starts a match.
 *
 * @param seed - Is only recorded, since Boulders has no chance in its rules.
 *
 * @example
 * ```ts
 * import { createMatch } from "@arena/boulders-core";
 *
 * const match = createMatch({ games: 5000 });
 * while (!match.result) match.play(2, 1);
 * console.log(match.result.winner); // 0
 * ```
 */
export function createMatch(settings?: Partial<BouldersSettings>, seed?: string | number): BouldersMatch {
  return new Match(bouldersRules, settings, seed);
}

/** Brings back a match from `JSON.stringify(match)` or `match.toJSON()`. */
export function restoreMatch(saved: SavedMatch | string): BouldersMatch {
  return Match.restore(bouldersRules, saved);
}
