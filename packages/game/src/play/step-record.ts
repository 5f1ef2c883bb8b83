// Going through a match again from its recorded actions.
import type { Game, Seat } from "../game";
import type { RecordedAction } from "../replay/replay";
import { splitSeed } from "../seeds";
import { type Conditions, type MatchHistory, readAction, SEATS } from "./rules";

export type RecordedActions = Pick<MatchHistory, "openings" | "actions">;

/**
 * Plays the actions on a new match's `state`. It yields before each turn, and at the end, with the number of turns played.
 *
 * @param read - Makes an action of a recorded one. The default trusts it to be legal.
 */
export function* stepRecord(
  game: Game,
  state: unknown,
  { openings, actions }: RecordedActions,
  read = (recorded: RecordedAction, _seat: Seat, _turn: number) => readAction(game, recorded),
): Generator<number> {
  for (const seat of SEATS)
    if (openings[seat] !== null) game.open?.(state, seat, read(openings[seat], seat, -1));
  const [first, second] = actions;
  for (let turn = 0; turn < first.length; turn++) {
    yield turn;
    game.resolve(state, read(first[turn], 0, turn), read(second[turn], 1, turn));
  }
  yield first.length;
}

/** Like {@link stepRecord}, but each time `view` has been filled with what `seat` knew then. */
export function* stepViews(
  game: Game,
  match: RecordedActions & Pick<Conditions, "settings" | "seed">,
  seat: Seat,
  view: unknown,
): Generator<number> {
  const state = game.createState(match.settings, splitSeed(match.seed).engine);
  for (const turn of stepRecord(game, state, match)) {
    game.fillView(state, seat, view);
    yield turn;
  }
}
