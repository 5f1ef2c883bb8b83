import { parseReplay, type Replay, type Seat } from "@arena/game";
import type { Draft } from "../drafts";
import { compileDraft } from "../sandbox/program";
import type { Sandbox } from "../sandbox/sandbox";
import { releaseSandbox, takeSandbox } from "../sandbox/spares";
import type { Shell } from "../shell/context";

const MAX_SANDBOXES = 4;

/** A match to play. */
export interface Fixture {
  seed: string;
  /** The draft's seat. */
  seat: Seat;
}

/** A finished match. */
export interface Played extends Fixture {
  replay: Replay;
  /** The draft's line at fault, if it forfeited and that can be told. */
  line?: number;
}

interface Run extends Pick<Shell, "game" | "settings" | "time"> {
  draft: Draft;
  opponent: string;
  fixtures: Fixture[];
  signal: AbortSignal;
  onPlayed(played: Played, index: number): void;
}

/**
 * Plays a draft against a house bot, in sandboxes, until all are played or the draft forfeits one.
 * It rejects with the signal's reason, or with a sentence for the user.
 */
export async function playMatches(run: Run): Promise<void> {
  const { draft, game, settings, time, fixtures, signal } = run;
  const program = await compileDraft(draft);
  signal.throwIfAborted();
  // One core is left for the page. Each Python takes seconds to start and much memory, so there is only one.
  const spareCores = Math.max(1, Math.min(navigator.hardwareConcurrency - 1, MAX_SANDBOXES));
  const length = draft.language === "python" ? 1 : Math.min(spareCores, fixtures.length);
  const sandboxes = Array.from({ length }, () => takeSandbox(draft.language));
  const closeAll = (): void => {
    for (const sandbox of sandboxes) sandbox.close(signal.reason);
  };
  const waiting = [...fixtures.entries()];

  const work = async (sandbox: Sandbox): Promise<void> => {
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      const [index, fixture] = next;
      const answer = await sandbox.ask(
        "playMatch",
        { program, game, settings, time, ...fixture },
        run.opponent,
      );
      // The draft ran in that worker, so what comes back is checked like any file.
      const replay = parseReplay(answer.replay);
      if (replay.players[fixture.seat].fault) waiting.length = 0;
      run.onPlayed(
        { ...fixture, replay, line: Number.isInteger(answer.line) ? answer.line : undefined },
        index,
      );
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
