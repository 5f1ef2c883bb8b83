// A match by hand is held wherever its rules may run: in the page for a built-in game, and otherwise in the sandbox.
import { BotSeat } from "@arena/bot-sdk";
import { type Game, Match, type Replay, type SavedMatch, type Seat, type SeatHolder } from "@arena/game";
import { HOUSE_BOTS } from "../game-code";
import type { Answer } from "../sandbox/messages";

/** A bot in one seat of a match, wherever it runs. */
export interface Opponent {
  /** Its action for the next turn, or nothing if it waits. If it forfeits instead, the match has a result. */
  act(): Promise<unknown>;
  written(): Promise<Pick<SeatHolder, "log" | "drawings">>;
  stop(): void;
}

/** What playing by hand needs of a `Match`. One in the sandbox takes time over each change. */
export interface MatchInPlay
  extends Pick<Match, "turn" | "toMove" | "result" | "settings" | "toJSON">,
    Partial<Pick<Match, "open">> {
  view(seat: Seat): unknown;
  play(...values: Parameters<Match["play"]>): void | Promise<void>;
  forfeit(...values: Parameters<Match["forfeit"]>): void | Promise<void>;
  toReplay(...values: Required<Parameters<Match["toReplay"]>>): Replay | Promise<Replay>;
}

/** A match, and the house bots that can play in it. */
export interface HeldMatch {
  match: MatchInPlay;
  /** Until this settles, the match has only its turn, its settings and `toJSON`. It rejects with a sentence for the user. */
  start?(): Promise<void>;
  seatHouseBot(name: string, seat: Seat): Opponent;
  close?(): void;
}

/** The action in a bot's answer. If that is a forfeit, it ends the match instead. */
export async function actionIn(answer: Answer, match: MatchInPlay, seat: Seat): Promise<unknown> {
  return "fault" in answer ? match.forfeit(seat, answer.fault.kind, answer.fault.message) : answer.action;
}

/** The built-in games' rules and house bots are trusted, so they run in the page. */
export function holdInPage(rules: Game, saved: SavedMatch): HeldMatch {
  const match = Match.restore(rules, saved);
  return {
    match,
    seatHouseBot(name, seat) {
      const bot = new BotSeat(HOUSE_BOTS[rules.name][name], match, seat);
      return {
        act: async () => bot.act(),
        written: async () => ({ log: bot.log, drawings: bot.drawings }),
        stop() {},
      };
    },
  };
}
