import type { Replay } from "@arena/game";
import { checkPictures } from "@arena/ui/transcript";
import { type MountOptions, mountViewer, type Viewer } from "@arena/viewer";
import { OWN_GAME } from "../games";
import type { Findings } from "../sandbox/messages";
import { releaseSandbox, takeSandbox } from "../sandbox/sandbox";

const isOfOwnGame = (replay: Replay | undefined): replay is Replay =>
  replay !== undefined && replay.game === OWN_GAME?.code.name;

async function examine(replay: Replay): Promise<Findings> {
  const sandbox = takeSandbox("typescript");
  try {
    const findings = await sandbox.ask("examine", replay);
    if ("problems" in findings) return findings;
    // The game's code ran in that worker, so what it drew is checked again here.
    checkPictures(findings.transcript);
    return { transcript: { ...findings.transcript, title: OWN_GAME?.description.title } };
  } catch (error) {
    return { problems: [(error as Error).message] };
  } finally {
    releaseSandbox("typescript", sandbox);
  }
}

interface Options extends Pick<MountOptions, "turn" | "theme" | "onTurn" | "onOpen"> {
  replay: Replay | undefined;
  /** Whether it starts playing by itself. */
  plays?: boolean;
}

/**
 * Mounts the viewer, and gives the function that removes it. The page does not have the rules of a game that is not
 * built in, so the sandbox draws each replay of it first, those that the user opens included.
 */
export function showReplay(
  element: Element,
  { replay: first, turn, plays, onOpen, ...options }: Options,
): () => void {
  let viewer: Viewer | undefined;
  let latest: Replay | undefined;
  const show = async (replay: Replay | undefined, start: Pick<Options, "turn" | "plays">): Promise<void> => {
    latest = replay;
    const findings = isOfOwnGame(replay) ? await examine(replay) : undefined;
    if (replay !== latest) return;
    viewer?.unmount();
    viewer = mountViewer(element, {
      ...options,
      replay,
      findings,
      turn: start.turn,
      onOpen(opened) {
        onOpen?.(opened);
        if (isOfOwnGame(opened)) void show(opened, {});
      },
    });
    if (start.plays) viewer.play();
  };
  void show(first, { turn, plays });
  return () => {
    latest = undefined;
    viewer?.unmount();
  };
}
