import type { Seat, TimeControl } from "@arena/game";
import { currentDraft } from "../drafts";
import { releaseSandbox, takeSandbox } from "../sandbox/sandbox";
import { compileDraft } from "./compile-draft";
import type { HandGame } from "./hand-games";
import { actionIn, type MatchInPlay, type Opponent } from "./held-match";

/** The name of the user's draft, among the house bots' names. */
export const OWN_BOT = "your bot";

/** Whether a bot of this name can be played against. */
export function isOpponent(game: HandGame, name: string): boolean {
  return name === OWN_BOT || Object.hasOwn(game.houseBots, name);
}

/**
 * The user's draft runs in the sandbox, where it is first shown any turns that it missed. This rejects, with a sentence
 * for the user, if the draft does not start, and so does `act` if the draft had to be ended by force.
 */
export async function seatDraft(
  game: HandGame,
  match: MatchInPlay,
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
  if (match.turn === 0 && openings[seat] === null && first.action !== undefined)
    match.open?.(seat, first.action);
  return {
    act: async () => actionIn(await sandbox.ask("act", match.toJSON()), match, seat),
    written: () => sandbox.ask("written"),
    stop,
  };
}
