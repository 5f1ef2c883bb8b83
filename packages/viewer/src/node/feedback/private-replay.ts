import type { Fault, Replay, ReplayPlayer, Seat } from "@arena/game";
import { bySeat } from "@arena/game/internal";

const FAULT_MESSAGES: Record<Fault["kind"], string> = {
  crash: "It crashed.",
  timeout: "It ran out of time.",
  illegal: "It gave an illegal answer.",
};

function withOnlyMoves(player: ReplayPlayer): ReplayPlayer {
  // Even the first line of a fault's message may quote the bot's exception or its output.
  const fault = player.fault && { ...player.fault, message: FAULT_MESSAGES[player.fault.kind] };
  return { ...player, fault, params: {}, log: [], drawings: [] };
}

/** A replay as one seat's author may see it: with nothing that the opponent wrote but its moves. */
export function privateReplay(replay: Replay, seat: Seat): Replay {
  const players = bySeat((one) => (one === seat ? replay.players[one] : withOnlyMoves(replay.players[one])));
  return { ...replay, players };
}
