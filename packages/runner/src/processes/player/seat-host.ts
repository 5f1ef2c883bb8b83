import type { BotFailure, BotOutput, Host, MatchHistory } from "@arena/game/internal";

/** Runs one seat's bot for a pool process. Both seats hear the result before either is closed, so they wind down together. */
export interface SeatHost extends Host {
  /** Whether something went wrong that may not be the bot's doing, so that the task must be done again with the bots apart. */
  isInDoubt(fault: BotFailure | null): boolean;
  /** Whether the bot has shown that it can never share a process. */
  readonly needsOwnProcess: boolean;
  /** In place of a match: has the bot load its code, and says what went wrong. */
  load(): BotFailure | null;
  /** Tells the bot how the match ended. */
  end?(record: Pick<MatchHistory, "faults" | "winner" | "scores">): void;
  /** Releases all that the bot holds, and gives its log. It is called exactly once. */
  close(): BotOutput;
}
