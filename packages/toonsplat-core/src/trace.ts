import { type Pair, type Replay, resolveSettings, stepReplay } from "@arena/game";
import { bySeat, SEATS } from "@arena/game/internal";
import { rules, type State } from "./game";
import type { Position } from "./position";
import { type QueueHistory, QueueRecorder } from "./queue-history";

/**
 * Plays a replay's orders, for a viewer or an analysis. Unlike a view, this copies no queue on any tick.
 *
 * @param visit - Sees the position before each tick, and at the end, as the first seat does. It is one object that
 * changes, so clone what you keep.
 * @returns Both teams' move queues.
 * @throws {@link "@arena/game"!InputError} at the first order that the rules refuse.
 */
export function traceReplay(replay: Replay, visit: (position: Position) => void): Pair<QueueHistory> {
  const settings = resolveSettings(rules, replay.settings);
  const queues = bySeat(() => new QueueRecorder(settings));
  const record = ({ position, teams }: State): void => {
    for (const seat of SEATS) queues[seat].record(position.tick, teams[seat]);
  };
  const recording: typeof rules = {
    ...rules,
    // The queues are noted between the orders and the steps.
    resolve(state, ...orders) {
      for (const seat of SEATS) state.teams[seat].obey(orders[seat]);
      record(state);
      rules.resolve(state, [], []);
    },
  };
  record(stepReplay(recording, replay, ({ position }) => visit(position)));
  return queues;
}
