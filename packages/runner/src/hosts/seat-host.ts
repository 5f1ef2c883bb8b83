import type { Game, Seat } from "@arena/game";
import type { Conditions, Course, Host, Written } from "@arena/game/internal";
import type { Launch } from "../execute/messages";

/** What a host knows of its match. */
export interface Placement {
  game: Game;
  conditions: Conditions;
  seat: Seat;
  launch: Launch;
  params: Record<string, number>;
}

/** A host in a pool process. Both seats hear the result before either is closed, so they wind down together. */
export interface SeatHost extends Host {
  /** Tells the bot how the match ended. */
  end?(course: Course): void;
  /** Releases all that the bot holds, and gives its log. It is called exactly once. */
  close(usedMs: number): Written;
}
