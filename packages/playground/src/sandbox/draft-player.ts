import type { Fault, Match, ReplayPlayer, Seat, TimeControl } from "@arena/game";
import { readAction } from "@arena/game/internal";
import { currentDraft } from "../drafts";
import type { GameName } from "../games";
import type { Answer } from "./messages";
import { compileDraft } from "./program";
import { releaseSandbox, takeSandbox } from "./spares";

/** The user's draft in one seat of a match that the page drives. */
export interface DraftPlayer {
  /** Its action before the first turn, if it gave one and the seat can still open. */
  opening: unknown;
  /**
   * Its answer for the match's next turn. It is first shown any turns that it missed. The match is not changed.
   * It rejects, with a sentence for the user, if the bot had to be ended by force.
   */
  next(match: Match): Promise<{ action: unknown } | { fault: Fault }>;
  /** What it has logged and drawn so far. */
  written(): Promise<Pick<ReplayPlayer, "log" | "drawings">>;
  /** Frees its sandbox. */
  stop(): void;
}

/**
 * Starts the user's current draft for a game, in the sandbox and on that game's clock. It rejects, with a sentence for
 * the user, if the draft does not get ready.
 */
export async function startDraft(
  { game, time }: { game: GameName; time: TimeControl | null },
  seat: Seat,
  match: Match,
): Promise<DraftPlayer> {
  const draft = currentDraft(game);
  const program = await compileDraft(draft);
  const sandbox = takeSandbox(draft.language);
  const saved = match.toJSON();
  const seating = { program, game, time, seat, settings: saved.settings, seed: saved.seed };
  const read = (answer: Answer) =>
    "fault" in answer
      ? answer
      : { action: answer.action === null ? undefined : readAction(match.game, answer.action) };
  let isStopped = false;
  const stop = (): void => {
    if (!isStopped) releaseSandbox(draft.language, sandbox);
    isStopped = true;
  };

  const first = read(await sandbox.ask("join", seating, saved));
  if ("fault" in first) {
    stop();
    throw new Error(`Your bot did not start: ${first.fault.message.split("\n")[0]}`);
  }
  return {
    opening: first.action,
    next: async (now) => read(await sandbox.ask("act", now.toJSON())),
    written: () => sandbox.ask("written"),
    stop,
  };
}
