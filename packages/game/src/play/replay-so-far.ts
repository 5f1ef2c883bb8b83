import type { Game, Pair } from "../game";
import type { Replay } from "../replay/replay";
import { Match, type SavedMatch } from "./match";
import { assembleReplay, bySeat, makeConditions } from "./rules";

/**
 * A match as a replay, for drawing it. While it is `live`, that has no winner, and would not verify.
 *
 * @throws {@link InputError} if the match is damaged or belongs to another game.
 */
export function replaySoFar(
  game: Game,
  saved: SavedMatch,
  names: Pair<string>,
): { replay: Replay; live: boolean } {
  const { settings, result, turn: turns, scores } = Match.restore(game, saved);
  const conditions = makeConditions(settings, saved.seed);
  const record = { ...saved, turns, scores, winner: result?.winner ?? null };
  const players = bySeat((seat) => ({ name: names[seat] }));
  return { replay: assembleReplay(game, conditions, record, players), live: result === null };
}
