import { InputError, quote } from "@arena/support/text";
import type { Game, Seat, Settings } from "../game";
import { bySeat, checkTurnAction, decideWinner, readAction, SEATS, seatsToMove } from "../play/rules";
import { openRecord } from "../play/step-record";
import { splitSeed } from "../seeds";
import { requireRules, resolveSettings } from "../settings";
import type { RecordedAction, Replay } from "./replay";

/** Refuses a record of another game, or of other rules. */
export function requireSameRules(
  game: Pick<Game, "name" | "rulesVersion">,
  record: { game: string; rulesVersion: number },
): void {
  requireRules(game);
  if (record.game !== game.name) {
    throw new InputError(`this is a match of ${quote(record.game)}, not of ${game.name}.`);
  }
  if (record.rulesVersion !== game.rulesVersion) {
    throw new InputError(
      `the match was played under version ${record.rulesVersion} of the rules of ${game.name}, and this is version ${game.rulesVersion}.`,
    );
  }
}

/**
 * Plays a replay's actions under the rules.
 *
 * @param visit - Sees the state before each turn, after any opening actions, and once more at the end, with
 * `turn` equal to the replay's `turns`. It is one object that changes, so copy what you keep. A built-in game's state
 * is private, so call `view` for what a seat knew.
 * @returns The final state.
 * @throws {@link InputError} at the first action that the rules refuse.
 */
export function stepReplay<S extends Settings, State, View, Action>(
  game: Game<S, State, View, Action>,
  replay: Replay,
  visit?: (state: State, turn: number, view: (seat: Seat) => View) => void,
): State {
  requireSameRules(game, replay);
  const settings = resolveSettings(game, replay.settings);
  const state = game.createState(settings, replay.seeds.engine);

  const views: View[] = [];
  const view = (seat: Seat): View => {
    views[seat] ??= game.createView(settings);
    game.fillView(state, seat, views[seat]);
    return views[seat];
  };
  const read = (recorded: RecordedAction, seat: Seat, turn: number): Action => {
    try {
      const action = readAction(game, recorded);
      const isAsked = turn < 0 || seatsToMove(game, state).includes(seat);
      if (!isAsked && action !== undefined) throw new InputError("it was not to move.");
      const problem = isAsked && checkTurnAction(game, settings, state, seat, action);
      if (problem) throw new InputError(problem);
      return action as Action;
    } catch (error) {
      if (!(error instanceof InputError) || error.code === "bad-game") throw error;
      const name = quote(replay.players[seat].name);
      throw new InputError(
        `the action of ${name} on ${game.turnName ?? "turn"} ${turn} is illegal: ${error.message}`,
      );
    }
  };

  const { players, turns } = replay;
  for (const { name, actions } of players) {
    if (actions.length !== turns)
      throw new InputError(
        `the replay has ${turns} turns, but ${actions.length} actions for ${quote(name)}.`,
      );
  }
  const record = {
    openings: bySeat((seat) => players[seat].opening),
    actions: bySeat((seat) => players[seat].actions),
  };
  const maxTurns = game.maxTurns(settings);
  const playTurn = openRecord(game, state, record, read);
  for (let turn = 0; turn < turns; turn++) {
    if (turn >= maxTurns || seatsToMove(game, state).length === 0)
      throw new InputError(`the replay has ${turns} turns, but the match ends after ${turn}.`);
    visit?.(state, turn, view);
    playTurn(turn);
  }
  visit?.(state, turns, view);
  return state;
}

function compareResult(game: Game, replay: Replay, state: unknown): string[] {
  const problems: string[] = [];
  const { turns, players } = replay;
  const ended =
    turns === game.maxTurns(resolveSettings(game, replay.settings)) || seatsToMove(game, state).length === 0;
  if (!ended && players.every((player) => player.fault === null)) {
    problems.push(`the replay stops after ${turns} turns, before the match ends, and nobody forfeited.`);
  }
  for (const seat of SEATS) {
    const { name, score, fault } = players[seat];
    const actual = game.score(state, seat);
    if (score !== actual)
      problems.push(`the replay gives ${quote(name)} a score of ${score}, but its actions give ${actual}.`);
    if (fault && fault.turn >= 0 && !ended && !seatsToMove(game, state).includes(seat))
      problems.push(`${quote(name)} is said to forfeit on turn ${fault.turn}, when it was not to move.`);
    if (fault && (Math.max(fault.turn, 0) !== turns || ended)) {
      problems.push(
        `${quote(name)} is said to forfeit on turn ${fault.turn}, but ${turns} turns were completed.`,
      );
    }
  }
  const winner = decideWinner(game, state, [players[0].fault, players[1].fault]);
  if (winner !== replay.winner) {
    const say = (seat: Seat | null): string =>
      seat === null ? "a draw" : `a win for ${quote(players[seat].name)}`;
    problems.push(`the replay says ${say(replay.winner)}, but its actions give ${say(winner)}.`);
  }
  return problems;
}

/**
 * Plays a replay's actions under the rules and compares the result. It cannot tell who really chose them.
 *
 * @returns One sentence for each difference: none, if the replay is sound.
 */
export function verifyReplay(game: Game, replay: Replay): string[] {
  requireRules(game);
  try {
    const problems = compareResult(game, replay, stepReplay(game, replay));
    const { engine, bots } = splitSeed(replay.seed);
    if (engine !== replay.seeds.engine || bots.join() !== replay.seeds.bots.join()) {
      problems.push("the replay's seeds for the engine and the bots do not come from its match seed.");
    }
    return problems;
  } catch (error) {
    if (error instanceof InputError) return [error.message];
    throw error;
  }
}
