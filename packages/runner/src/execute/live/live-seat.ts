import type { Game, Seat } from "@arena/game";
import type { Conditions, Offence } from "@arena/game/internal";

/** What a bot is told of a match that somebody else steps. */
export interface LiveSetup {
  game: Game;
  conditions: Conditions;
  seat: Seat;
  params: Record<string, number>;
  /** The longest that one answer may take. */
  timeoutMs: number;
}

/** A bot's action, which is still to be checked against the rules, or why there is none. */
export type Answer = { action: unknown } | { offence: Offence };

export function tooSlow(timeoutMs: number): Answer {
  return { offence: { kind: "timeout", message: `it did not answer within ${timeoutMs / 1000} s.` } };
}
