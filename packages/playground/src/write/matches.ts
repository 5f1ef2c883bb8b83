import { parseReplay, type Replay, type Seat } from "@arena/game";
import type { Program } from "../sandbox/messages";
import { releaseSandbox, type Sandbox, takeSandbox } from "../sandbox/sandbox";
import type { Playground } from "../shell/context";

const MAX_SANDBOXES = 4;

/** A finished match. */
export interface DraftMatch {
  seed: string;
  /** The draft's seat. */
  seat: Seat;
  replay: Replay;
  /** The draft's line at fault, if it forfeited and that can be told. */
  line?: number;
}

interface Run extends Pick<Playground, "game" | "settings" | "time"> {
  program: Program;
  opponent: string;
  /** One for each match. The draft takes the two seats in turn. */
  seeds: string[];
  signal: AbortSignal;
  onPlayed(played: DraftMatch, index: number): void;
}

/**
 * Plays a draft against a house bot, in sandboxes, until all are played or the draft forfeits one.
 * It rejects with the signal's reason, or with a sentence for the user.
 */
export async function playMatches(run: Run): Promise<void> {
  const { program, game, settings, time, opponent, seeds, signal } = run;
  // One core is left for the page, unless that would halve the speed. The browser would compile each Python
  // apart, so there is only one.
  const cores = navigator.hardwareConcurrency;
  const spareCores = cores <= 2 ? cores : Math.min(cores - 1, MAX_SANDBOXES);
  const length = program.language === "python" ? 1 : Math.min(spareCores, seeds.length);
  const sandboxes = Array.from({ length }, () => takeSandbox(program.language));
  const closeAll = (): void => {
    for (const sandbox of sandboxes) sandbox.close(signal.reason);
  };
  const waiting = [...seeds.entries()];

  const work = async (sandbox: Sandbox): Promise<void> => {
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      const [index, seed] = next;
      const seat: Seat = index % 2 === 0 ? 0 : 1;
      const match = { program, game: game.name, settings, time, seed, seat };
      const answer = await sandbox.ask("playMatch", match, opponent);
      // The draft ran in that worker, so what comes back is checked like any file.
      const replay = parseReplay(answer.replay);
      if (replay.players[seat].fault) waiting.length = 0;
      const line = Number.isInteger(answer.line) ? answer.line : undefined;
      run.onPlayed({ seed, seat, replay, line }, index);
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
    for (const sandbox of sandboxes) releaseSandbox(program.language, sandbox);
  }
}
