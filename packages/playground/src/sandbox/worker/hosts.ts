import { type BotContext, type Game, Random } from "@arena/game";
import { type Conditions, type Host, type MatchRecord, splitSeed, turnMs } from "@arena/game/internal";
import { RULES } from "../../game-code";
import type { DraftInSeat } from "../messages";
import { Guard } from "./guard";

/** Runs the user's bot for one match. */
export interface DraftHost extends Host {
  /** The draft's line at fault, once it has forfeited, if that can be told. */
  faultLine(): number | undefined;
  /** Tells the bot how the match ended. */
  end?(record: MatchRecord): void;
}

/** What a {@link DraftHost} is made from. */
export interface DraftSetup extends DraftInSeat, Conditions {
  rules: Game;
  guard: Guard;
}

/** A seating with all that follows from it. `announce` is for its {@link Guard}. */
export function setUp(seating: DraftInSeat, announce: (withinMs: number) => void): DraftSetup {
  const rules = RULES[seating.game];
  return {
    ...seating,
    rules,
    seeds: splitSeed(seating.seed),
    guard: new Guard(rules, seating.settings, seating.time, announce),
  };
}

/** What a JavaScript bot in a seat is given, as in the runner. */
export function contextFor(conditions: Conditions, seat: number, log: (line: string) => void): BotContext {
  const { seeds, settings, time } = conditions;
  return {
    random: new Random(seeds.bots[seat]),
    settings: { ...settings },
    turnMs: turnMs(time),
    params: {},
    log,
  };
}
