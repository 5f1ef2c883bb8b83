// Looks for a picture that tells a seat more than its view does.
import { type Game, Match, type Replay, type Seat } from "@arena/game";
import { bySeat, readAction, savedBefore } from "@arena/game/internal";
import { stoppingLoops } from "../../games/guard";

// Each position is played again from the start, so only the early turns of a few matches are tried.
const MATCHES = 3;
const TURNS = 40;
const ACTIONS = 4;

/** Tries some of the mover's actions, for two that leave its rival with one view but two pictures. */
function leakOnTurn(rules: Game, replay: Replay, turn: number): string | undefined {
  const before = Match.restore(rules, savedBefore(replay, turn));
  for (const mover of before.toMove) {
    const rival = (1 - mover) as Seat;
    const { legalActions } = before.view(mover) as { legalActions: unknown[] };
    const byView = new Map<string, { action: string; picture: string }>();
    for (const action of legalActions.slice(0, ACTIONS)) {
      const after = before.clone();
      after.play(
        ...bySeat((seat) =>
          seat === mover ? action : readAction(rules, replay.players[seat].actions[turn]),
        ),
      );
      // At the end, a game may well show its secrets.
      if (after.result) continue;
      const [view, picture] = [after.view(rival), after.picture(rival)].map((one) => JSON.stringify(one));
      const other = byView.get(view);
      if (other && other.picture !== picture)
        return `Whether seat ${mover} plays ${other.action} or ${JSON.stringify(action)} on turn ${turn}, seat ${rival} gets the same view, but another picture.`;
      byView.set(view, { action: JSON.stringify(action), picture });
    }
  }
  return undefined;
}

/**
 * Describes a choice that a seat's picture shows and its view does not, in a game from `defineGame`. It may be no
 * secret, such as a mark on the last move. A secret that chance dealt is not found.
 */
export function findLeak(rules: Game, trials: Replay[]): string | undefined {
  for (const replay of trials.slice(0, MATCHES)) {
    for (let turn = 0; turn < Math.min(replay.turns, TURNS); turn++) {
      const leak = stoppingLoops(() => leakOnTurn(rules, replay, turn));
      if (leak) return leak;
    }
  }
  return undefined;
}
