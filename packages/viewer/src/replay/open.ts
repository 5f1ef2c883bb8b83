import { type Game, InputError, parseReplay, type Replay } from "@arena/game";
import { showBoulders } from "../boulders/show";
import type { Recording } from "../data/pages";
import { showToonSplat } from "../toonsplat/show";
import { recordTranscript } from "../transcript/record";
import { showTranscript } from "../transcript/show";
import type { Opened, Show } from "./show";

const UNREADABLE = "This replay cannot be opened";

function toReplay(value: unknown): Replay {
  return parseReplay(
    typeof value === "string" || value instanceof Uint8Array ? value : JSON.stringify(value),
  );
}

/** Checks a replay's form, then checks it against the rules. Whatever is wrong comes back as causes to display. */
export function openRecording(recording: Recording, game?: Game): Opened {
  if ("problem" in recording) return { title: UNREADABLE, causes: [recording.problem] };
  try {
    const replay = toReplay(recording.replay);
    let shown: Show | string[];
    if (replay.game === "boulders") shown = showBoulders(replay);
    else if (replay.game === "toonsplat") shown = showToonSplat(replay);
    else shown = showTranscript(replay, recording.transcript ?? (game && recordTranscript(game, replay)));
    return Array.isArray(shown) ? { title: "This replay does not fit the rules", causes: shown } : shown;
  } catch (error) {
    if (error instanceof InputError) return { title: UNREADABLE, causes: [error.message] };
    throw error;
  }
}
