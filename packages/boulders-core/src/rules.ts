import { InputError, type Seat } from "@arena/game";
import { quote } from "@arena/support/text";

/** The move that lights a stick of dynamite. Every other move is a launch position. */
export const DYNAMITE = 0;

/** The highest launch position: 2^31 - 1. */
export const MAX_POSITION = 2_147_483_647;

/** How one game ended. */
export interface GameResult {
  /** The winning seat. It is null after a draw, and after two duds. */
  readonly winner: Seat | null;
  /**
   * Why.
   *
   * - `squish`: the higher boulder reached the lower brother in time.
   * - `crush`: the lower boulder reached the bank first.
   * - `blast`: dynamite beat a position.
   * - `dud`: the loser played dynamite with no stick left.
   * - `draw`: equal positions, or two sticks. The stake carries to the next game.
   * - `two-duds`: both lose. Nobody gets the stake, and it does not carry.
   */
  readonly reason: "squish" | "crush" | "blast" | "dud" | "draw" | "two-duds";
}

function result(winner: Seat | null, reason: GameResult["reason"]): GameResult {
  return Object.freeze({ winner, reason });
}

// Made once, so that a game allocates nothing.
const DRAW = result(null, "draw");
const TWO_DUDS = result(null, "two-duds");
const [SQUISH, CRUSH, BLAST, DUD] = (["squish", "crush", "blast", "dud"] as const).map((reason) => [
  result(0, reason),
  result(1, reason),
]);

/** Says why a value is not a move, or returns nothing. */
export function checkMove(move: unknown): string | undefined {
  // Only whole numbers from 0 to 2^31 - 1 come through this mask unchanged.
  if (typeof move === "number" && (move & MAX_POSITION) === move) return undefined;
  return notAMove(move);
}

export function notAMove(value: unknown): string {
  return `expected a whole number from 0 (dynamite) to 2147483647, got ${quote(value)}.`;
}

function checkSticks(sticks: unknown): string | undefined {
  if (sticks === undefined || (Array.isArray(sticks) && sticks.every((count) => count >= 0)))
    return undefined;
  return `expected both seats' sticks, such as [50, 0], got ${quote(sticks)}.`;
}

/** {@link resolveGame} for moves that have been checked. */
export function decide(first: number, second: number, firstSticks: number, secondSticks: number): GameResult {
  if (first === DYNAMITE || second === DYNAMITE) {
    const firstDud = first === DYNAMITE && firstSticks === 0;
    const secondDud = second === DYNAMITE && secondSticks === 0;
    if (firstDud) return secondDud ? TWO_DUDS : DUD[1];
    if (secondDud) return DUD[0];
    return first === second ? DRAW : BLAST[first === DYNAMITE ? 0 : 1];
  }
  if (first === second) return DRAW;
  // The lower boulder needs `low` steps to the bank; the higher needs `high - low` to the lower brother.
  if (first > second) return first - second <= second ? SQUISH[0] : CRUSH[1];
  return second - first <= first ? SQUISH[1] : CRUSH[0];
}

/**
 * Decides one game.
 *
 * @param sticks - The dynamite that each seat holds before the game. By default neither has run out.
 * @throws {@link "@arena/game"!InputError} if a move is not a whole number from 0 to {@link MAX_POSITION}, or
 * `sticks` is not two counts.
 *
 * @example
 * ```ts
 * import { resolveGame } from "@arena/boulders-core";
 *
 * resolveGame(1, 3); // { winner: 0, reason: "crush" }
 * ```
 */
export function resolveGame(first: number, second: number, sticks?: readonly [number, number]): GameResult {
  const problem = checkMove(first) ?? checkMove(second) ?? checkSticks(sticks);
  if (problem) throw new InputError(problem);
  return decide(first, second, sticks?.[0] ?? 1, sticks?.[1] ?? 1);
}

/** Whether `move` wins against `other`, supposing that neither is a dud. Bots call it often, so it checks nothing. */
export function beats(move: number, other: number): boolean {
  return decide(move, other, 1, 1).winner === 0;
}

/** The sticks of dynamite that each player has in a match of this many games: 1%, rounded down. */
export function startingSticks(games: number): number {
  return Math.floor(games / 100);
}
