import { InputError, quote } from "@arena/support/text";
import type { Game, Pair, Seat, Settings } from "../game";
import { splitFields } from "../protocol/lines";
import {
  type Fault,
  REPLAY_FORMAT,
  REPLAY_VERSION,
  type RecordedAction,
  type Replay,
  type ReplayPlayer,
  WAITED,
} from "../replay/replay";
import { type MatchSeeds, splitSeed } from "../seeds";
import type { TimeControl } from "../time-control";

export const SEATS = [0, 1] as const;

const NOBODY: readonly Seat[] = [];

export function isSeat(value: unknown): value is Seat {
  return value === 0 || value === 1;
}

export function bySeat<T>(make: (seat: Seat) => T): Pair<T> {
  return [make(0), make(1)];
}

/** What happened in a match, apart from who played it. */
export interface MatchHistory {
  turns: number;
  winner: Seat | null;
  scores: Pair<number>;
  faults: Pair<Fault | null>;
  openings: Pair<RecordedAction | null>;
  actions: Pair<RecordedAction[]>;
}

/** What a match is played under. */
export interface Conditions<S extends Settings = Settings> {
  settings: S;
  seed: string;
  seeds: MatchSeeds;
  time: TimeControl | null;
}

export function makeConditions<S extends Settings>(
  settings: S,
  seed: string,
  time: TimeControl | null = null,
): Conditions<S> {
  return { settings, seed, seeds: splitSeed(seed), time };
}

function nonsense(game: Game, expected: string, given: unknown): InputError {
  return new InputError(`the game ${game.name} must give ${expected}, but gave ${quote(given)}.`, "bad-game");
}

/** The seats that are asked in this position: none, if the rules have ended the match. It does not count the turns. */
export function seatsToMove(game: Game, state: unknown): readonly Seat[] {
  if (game.isOver?.(state)) return NOBODY;
  if (!game.toMove) return SEATS;
  const seats = game.toMove(state);
  if (Array.isArray(seats) && seats.every(isSeat)) return seats;
  throw nonsense(game, "a list of seats from toMove", seats);
}

/** Says why `seat` may not take this action now, or returns nothing. */
export function checkTurnAction(
  game: Game,
  settings: Settings,
  state: unknown,
  seat: Seat,
  action: unknown,
): string | undefined {
  const problem = game.checkAction(action, settings) ?? game.checkLegal?.(state, seat, action) ?? undefined;
  if (problem === undefined || typeof problem === "string") return problem;
  throw nonsense(game, "a message or nothing from checkAction and checkLegal", problem);
}

/** A forfeit loses whatever the score, and two on one turn are a draw. */
export function decideWinner(game: Game, state: unknown, faults: Pair<Fault | null>): Seat | null {
  if (faults[0] && faults[1]) return null;
  if (faults[0] || faults[1]) return faults[0] ? 1 : 0;
  if (game.winner) {
    const winner = game.winner(state);
    if (winner === 0 || winner === 1 || winner === null) return winner;
    throw nonsense(game, "0, 1 or null from winner", winner);
  }
  const lead = game.score(state, 0) - game.score(state, 1);
  return lead === 0 ? null : lead > 0 ? 0 : 1;
}

export function recordAction(game: Game, action: unknown): RecordedAction {
  if (typeof action === "number") return action;
  const text = game.formatAction(action);
  if (typeof text === "string" && (text !== WAITED || !game.toMove)) return text;
  throw nonsense(game, "text from formatAction", text);
}

/** The reverse of {@link recordAction}. The result has not been checked. For a seat that waited, it is undefined. */
export function readAction(game: Game, recorded: RecordedAction): unknown {
  if (game.toMove && recorded === WAITED) return undefined;
  return typeof recorded === "number" ? recorded : game.parseAction(splitFields(recorded.toLowerCase()));
}

export function assembleReplay(
  game: Game,
  conditions: Conditions,
  record: MatchHistory,
  players: Pair<Partial<ReplayPlayer> & { name: string }>,
): Replay {
  return {
    format: REPLAY_FORMAT,
    version: REPLAY_VERSION,
    game: game.name,
    rulesVersion: game.rulesVersion,
    settings: conditions.settings,
    seed: conditions.seed,
    seeds: conditions.seeds,
    time: conditions.time,
    turns: record.turns,
    winner: record.winner,
    ...(game.scoreless && { scoreless: true }),
    players: bySeat((seat) => ({
      name: players[seat].name,
      score: record.scores[seat],
      fault: record.faults[seat],
      hash: players[seat].hash ?? null,
      params: players[seat].params ?? {},
      clock: players[seat].clock ?? null,
      opening: record.openings[seat],
      actions: record.actions[seat],
      log: players[seat].log ?? [],
      drawings: players[seat].drawings ?? [],
    })),
  };
}
