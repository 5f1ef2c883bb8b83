import type { Fault, Game } from "@arena/game";
import {
  type BotAnswer,
  type Briefing,
  briefingFor,
  type Conditions,
  type Host,
  type MatchHistory,
  makeConditions,
  readAction,
  recordAction,
} from "@arena/game/internal";
import type { DraftInSeat } from "../messages";
import { Guard } from "./guard";

/** A match that yields each of the draft's views, and takes its answer to it. */
export type Turns = Generator<unknown, MatchHistory, BotAnswer>;

/** Runs the user's bot for one match. */
export interface DraftHost extends Host {
  /** The draft's line at fault, once it has forfeited, if that can be told. */
  faultLine(fault: Fault): number | undefined;
  /** Plays a whole match in place of `start` and `end`, if that is nearer to how the runner does it. */
  lead?(turns: Turns): MatchHistory;
  /** Whether the bot has filled the browser's stack, of which it may need less without `lead`. */
  hasOverflowed?(): boolean;
  /** Tells the bot how the match ended. */
  end?(record: MatchHistory): void;
}

/** What a {@link DraftHost} is made from. */
export interface GuardedDraft extends Pick<DraftInSeat, "program" | "seat"> {
  conditions: Conditions;
  briefing: Briefing;
  guard: Guard;
}

/** `announce` is for its {@link Guard}. */
export function guardDraft(
  rules: Game,
  draft: DraftInSeat,
  announce: (withinMs: number) => void,
): GuardedDraft {
  const { program, settings, seed, time, seat } = draft;
  const conditions = makeConditions(settings, seed, time);
  const briefing = briefingFor(rules, conditions, seat);
  return { program, seat, conditions, briefing, guard: new Guard(briefing, announce) };
}

/** A bot's checked action as plain data, which a message can carry. */
export function plainAction(game: Game, action: unknown): unknown {
  return action === undefined ? undefined : readAction(game, recordAction(game, action));
}
