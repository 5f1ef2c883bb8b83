import type { BotFailure } from "@arena/game/internal";
import type { SeatSetup } from "../../processes/player/seat-host";

/** What a bot is told of a match that somebody else steps. */
export interface LiveSetup extends SeatSetup {
  /** The longest that one answer may take. */
  timeoutMs: number;
}

/** A bot's action, which is still to be checked against the rules, or why there is none. */
export type Answer = { action: unknown } | { failure: BotFailure };
