import { BotSeat } from "@arena/bot-sdk";
import type { Match, Seat, SeatHolder, TimeControl } from "@arena/game";
import type { GameName } from "../games";
import { HOUSE_BOT_CLASSES } from "../house-bots";
import { startDraft } from "../sandbox/draft-player";

/** The name of the user's draft, among the house bots' names. */
export const OWN_BOT = "your bot";

/** Whether a bot of this name can be played against. */
export function isOpponent(game: GameName, name: string): boolean {
  return name === OWN_BOT || Object.hasOwn(HOUSE_BOT_CLASSES[game], name);
}

/** A bot in one seat of a match, wherever it runs. */
export interface Opponent {
  /** Its action for the next turn. If it forfeits instead, the match has a result. */
  act(): Promise<unknown>;
  written(): Promise<Pick<SeatHolder, "log" | "drawings">>;
  stop(): void;
}

/** House bots are trusted, so they run in the page. */
export function seatHouseBot(name: string, match: Match, seat: Seat): Opponent {
  const bot = new BotSeat(HOUSE_BOT_CLASSES[match.game.name as GameName][name], match, seat);
  return {
    act: async () => bot.act(),
    written: async () => ({ log: bot.log, drawings: bot.drawings }),
    stop() {},
  };
}

/** The user's draft runs in the sandbox. It rejects, with a sentence for the user, if the draft does not start. */
export async function seatDraft(match: Match, seat: Seat, time: TimeControl | null): Promise<Opponent> {
  const bot = await startDraft({ game: match.game.name as GameName, time }, seat, match);
  const canOpen = match.turn === 0 && match.toJSON().openings[seat] === null;
  if (canOpen && bot.opening !== undefined) match.open(seat, bot.opening);
  return {
    async act() {
      const answer = await bot.next(match);
      return "fault" in answer ? match.forfeit(seat, answer.fault.kind, answer.fault.message) : answer.action;
    },
    written: bot.written,
    stop: bot.stop,
  };
}
