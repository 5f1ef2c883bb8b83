import { BotSeat } from "@arena/bot-sdk";
import type { Match, Seat, SeatHolder, TimeControl } from "@arena/game";
import { readAction } from "@arena/game/internal";
import { currentDraft } from "../drafts";
import { HOUSE_BOTS } from "../game-code";
import { releaseSandbox, takeSandbox } from "../sandbox/sandbox";
import { compileDraft } from "../typescript/client";
import type { HandGame } from "./hand-games";

/** The name of the user's draft, among the house bots' names. */
export const OWN_BOT = "your bot";

/** Whether a bot of this name can be played against. */
export function isOpponent(game: HandGame, name: string): boolean {
  return name === OWN_BOT || Object.hasOwn(game.houseBots, name);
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
  const bot = new BotSeat(HOUSE_BOTS[match.game.name][name], match, seat);
  return {
    act: async () => bot.act(),
    written: async () => ({ log: bot.log, drawings: bot.drawings }),
    stop() {},
  };
}

/**
 * The user's draft runs in the sandbox, where it is first shown any turns that it missed. This rejects, with a sentence
 * for the user, if the draft does not start, and so does `act` if the draft had to be ended by force.
 */
export async function seatDraft(
  game: HandGame,
  match: Match,
  seat: Seat,
  time: TimeControl | null,
): Promise<Opponent> {
  const draft = currentDraft(game);
  const program = await compileDraft(draft);
  const sandbox = takeSandbox(draft.language);
  let isStopped = false;
  const stop = (): void => {
    if (!isStopped) releaseSandbox(draft.language, sandbox);
    isStopped = true;
  };

  const saved = match.toJSON();
  const { settings, seed, openings } = saved;
  const first = await sandbox.ask("join", { program, game: game.name, time, seat, settings, seed }, saved);
  if ("fault" in first) {
    stop();
    throw new Error(`Your bot did not start: ${first.fault.message.split("\n")[0]}`);
  }
  if (match.turn === 0 && openings[seat] === null && first.action !== null)
    match.open(seat, readAction(match.game, first.action));
  return {
    async act() {
      const answer = await sandbox.ask("act", match.toJSON());
      if ("fault" in answer) return match.forfeit(seat, answer.fault.kind, answer.fault.message);
      return answer.action === null ? undefined : readAction(match.game, answer.action);
    },
    written: () => sandbox.ask("written"),
    stop,
  };
}
