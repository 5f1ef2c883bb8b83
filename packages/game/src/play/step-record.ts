// Going through a match again from its recorded actions.
import type { Game, Seat } from "../game";
import type { RecordedAction } from "../replay/replay";
import { splitSeed } from "../seeds";
import { type Conditions, type MatchHistory, readAction, SEATS, seatsToMove } from "./rules";

export type RecordedActions = Pick<MatchHistory, "openings" | "actions">;

/**
 * Plays the openings on a new match's `state`, and gives the function that plays one of the turns on it.
 *
 * @param read - Makes an action of a recorded one. The default trusts it to be legal.
 */
export function openRecord(
  game: Game,
  state: unknown,
  { openings, actions }: RecordedActions,
  read = (recorded: RecordedAction, _seat: Seat, _turn: number) => readAction(game, recorded),
): (turn: number) => void {
  for (const seat of SEATS)
    if (openings[seat] !== null) game.open?.(state, seat, read(openings[seat], seat, -1));
  const [first, second] = actions;
  return (turn) => game.resolve(state, read(first[turn], 0, turn), read(second[turn], 1, turn));
}

/** Wherever `seat` was to move, the end included, fills `view` with what it knew and yields the number of turns played. */
export function* stepViews(
  game: Game,
  match: RecordedActions & Pick<Conditions, "settings" | "seed">,
  seat: Seat,
  view: unknown,
): Generator<number> {
  const state = game.createState(match.settings, splitSeed(match.seed).engine);
  const playTurn = openRecord(game, state, match);
  for (let turn = 0; turn <= match.actions[seat].length; turn++) {
    if (turn > 0) playTurn(turn - 1);
    if (game.toMove && !seatsToMove(game, state).includes(seat)) continue;
    game.fillView(state, seat, view);
    yield turn;
  }
}
