import type { Seat } from "../game";
import { bySeat } from "../play/rules";
import type { Fault, Replay, ReplayPlayer } from "./replay";

const FAULT_MESSAGES: Record<Fault["kind"], string> = {
  crash: "It crashed.",
  timeout: "It ran out of time.",
  illegal: "It gave an illegal answer.",
};

/** Even the first line of a fault's message may quote the bot's exception or its output. */
export function withoutMessage(fault: Fault | null): Fault | null {
  if (fault?.kind === "crash" && fault.turn < 0) return { ...fault, message: "It could not be started." };
  return fault && { ...fault, message: FAULT_MESSAGES[fault.kind] };
}

function withOnlyMoves(player: ReplayPlayer): ReplayPlayer {
  return { ...player, fault: withoutMessage(player.fault), hash: null, params: {}, log: [], drawings: [] };
}

/** A replay for someone who owns these seats: with nothing that any other's bot wrote but its moves. */
export function privateReplay(replay: Replay, owned: readonly Seat[]): Replay {
  const { players } = replay;
  return {
    ...replay,
    players: bySeat((seat) => (owned.includes(seat) ? players[seat] : withOnlyMoves(players[seat]))),
  };
}
