import { parseReplay, type Replay, type Seat } from "@arena/game";
import type { Draft } from "../drafts";
import type { Sandbox } from "../sandbox/sandbox";
import { releaseSandbox, takeSandbox } from "../sandbox/sandbox";
import type { Playground } from "../shell/context";
import { compileDraft } from "../typescript/client";

const MAX_SANDBOXES = 4;

/** A match to play. */
export interface PlannedMatch {
  seed: string;
  /** The draft's seat. */
  seat: Seat;
}

/** A finished match. */
export interface DraftMatch extends PlannedMatch {
  replay: Replay;
  /** The draft's line at fault, if it forfeited and that can be told. */
  line?: number;
}

interface Run extends Pick<Playground, "game" | "settings" | "time"> {
  draft: Draft;
  opponent: string;
  planned: PlannedMatch[];
  signal: AbortSignal;
  onPlayed(played: DraftMatch, index: number): void;
}

/**
 * Plays a draft against a house bot, in sandboxes, until all are played or the draft forfeits one.
 * It rejects with the signal's reason, or with a sentence for the user.
 */
export async function playMatches(run: Run): Promise<void> {
  const { draft, game, settings, time, planned, signal } = run;
  const program = await compileDraft(draft);
  signal.throwIfAborted();
  // One core is left for the page. Each Python takes seconds to start and much memory, so there is only one.
  const spareCores = Math.max(1, Math.min(navigator.hardwareConcurrency - 1, MAX_SANDBOXES));
  const length = draft.language === "python" ? 1 : Math.min(spareCores, planned.length);
  const sandboxes = Array.from({ length }, () => takeSandbox(draft.language));
  const closeAll = (): void => {
    for (const sandbox of sandboxes) sandbox.close(signal.reason);
  };
  const waiting = [...planned.entries()];

  const work = async (sandbox: Sandbox): Promise<void> => {
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      const [index, plan] = next;
      const answer = await sandbox.ask(
        "playMatch",
        { program, game: game.name, settings, time, ...plan },
        run.opponent,
      );
      // The draft ran in that worker, so what comes back is checked like any file.
      const replay = parseReplay(answer.replay);
      if (replay.players[plan.seat].fault) waiting.length = 0;
      run.onPlayed({ ...plan, replay, line: Number.isInteger(answer.line) ? answer.line : undefined }, index);
    }
  };

  signal.addEventListener("abort", closeAll);
  try {
    await Promise.all(sandboxes.map(work));
  } catch (error) {
    closeAll();
    throw error;
  } finally {
    signal.removeEventListener("abort", closeAll);
    for (const sandbox of sandboxes) releaseSandbox(draft.language, sandbox);
  }
}
