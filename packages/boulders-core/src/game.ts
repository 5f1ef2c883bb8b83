import { type Game, InputError, Match, type Pair, parseWholeNumber, type SavedMatch } from "@arena/game";
import { checkMove, DYNAMITE, decide, notAMove, startingSticks } from "./rules";
import { type BouldersView, View } from "./view";

/** The settings of a Boulders match. */
export type BouldersSettings = {
  /** How many games it has: 5,000 (the default) to 25,000, or 1 to 1,000,000 in practice. */
  games: number;
  /** Allows a length that the competition does not. */
  practice: boolean;
};

/** A Boulders match that you drive one game at a time. */
export type BouldersMatch = Match<BouldersSettings, BouldersView, number>;

interface State {
  readonly games: number;
  game: number;
  stake: number;
  readonly points: Pair<number>;
  readonly sticks: Pair<number>;
  readonly moves: Pair<Int32Array>;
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

  createState({ games }) {
    const sticks = startingSticks(games);
    const moves: Pair<Int32Array> = [new Int32Array(games), new Int32Array(games)];
    return { games, game: 0, stake: 1, points: [0, 0], sticks: [sticks, sticks], moves };
  },

  createView: (settings) => new View(settings.games),

  fillView(state, seat, view) {
    const other = 1 - seat;
    view.showMoves(state.game, state.moves[seat], state.moves[other]);
    view.stake = state.stake;
    view.myPoints = state.points[seat];
    view.theirPoints = state.points[other];
    view.mySticks = state.sticks[seat];
    view.theirSticks = state.sticks[other];
  },

  checkAction: checkMove,

  resolve(state, first, second) {
    const { sticks } = state;
    const { winner, reason } = decide(first, second, sticks[0], sticks[1]);
    if (winner !== null) state.points[winner] += state.stake;
    state.stake = reason === "draw" ? state.stake + 1 : 1;
    if (first === DYNAMITE && sticks[0] > 0) sticks[0]--;
    if (second === DYNAMITE && sticks[1] > 0) sticks[1]--;
    state.moves[0][state.game] = first;
    state.moves[1][state.game] = second;
    state.game++;
  },

  score: (state, seat) => state.points[seat],

  // More points are not enough: it takes a majority of all the games.
  winner: ({ points, games }) => (2 * points[0] > games ? 0 : 2 * points[1] > games ? 1 : null),

  formatSettings: ({ games }) => `${games} ${startingSticks(games)}`,

  formatView: (view) =>
    `${view.game} ${view.stake} ${view.myPoints} ${view.theirPoints} ${view.mySticks} ${view.theirSticks} ${view.theirLast}`,

  parseView(fields, view, previous) {
    View.addMoves(view, Number(fields[0]), previous ?? -1, Number(fields[6]));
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
