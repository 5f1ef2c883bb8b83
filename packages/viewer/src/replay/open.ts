import {
  type Game,
  InputError,
  type Pair,
  parseReplay,
  type Replay,
  type SavedMatch,
  verifyReplay,
} from "@arena/game";
import { replaySoFar } from "@arena/game/internal";
import { quote } from "@arena/support/text";
import type { Opened, Show } from "@arena/ui/renderer";
import type { Recording } from "../data/pages";
import { findRenderer } from "../renderers";
import { recordTranscript, type Transcript } from "../transcript/record";
import { renderTranscript } from "../transcript/render";

function toReplay(value: unknown): Replay {
  return parseReplay(
    typeof value === "string" || value instanceof Uint8Array ? value : JSON.stringify(value),
  );
}

/** All that can be checked without the rules. */
function countActions({ players, turns }: Replay): string[] {
  return players
    .filter(({ actions }) => actions.length !== turns)
    .map(
      ({ name, actions }) =>
        `the replay has ${turns} turns, but ${actions.length} actions for ${quote(name)}.`,
    );
}

function toShow(replay: Replay, live: boolean, game?: Game, transcript?: Transcript): Show {
  const rendering =
    findRenderer(replay.game)?.render(replay) ??
    renderTranscript(replay, transcript ?? (game && recordTranscript(game, replay)));
  return { ...rendering, replay, live };
}

function explainErrors(title: string, open: () => Opened): Opened {
  try {
    return open();
  } catch (error) {
    if (error instanceof InputError) return { title, causes: [error.message] };
    throw error;
  }
}

/** Checks a replay's form, then checks it against the rules. Whatever is wrong comes back as causes to display. */
export function openRecording(recording: Recording, game?: Game): Opened {
  return explainErrors("This replay cannot be opened", () => {
    if ("problem" in recording) throw new InputError(recording.problem);
    const replay = toReplay(recording.replay);
    const rules = findRenderer(replay.game)?.rules ?? game;
    const causes = recording.problems ?? (rules ? verifyReplay(rules, replay) : countActions(replay));
    if (causes.length > 0) return { title: "This replay does not fit the rules", causes };
    return toShow(replay, false, game, recording.transcript);
  });
}

/** The same for a match that may still be going on. */
export function openMatch(saved: SavedMatch, names: Pair<string>, game?: Game): Opened {
  return explainErrors("This match cannot be shown", () => {
    const rules = findRenderer(saved.game)?.rules ?? game;
    if (!rules)
      throw new InputError(`the viewer needs the rules of ${quote(saved.game)}, as the option "game".`);
    const { replay, live } = replaySoFar(rules, saved, names);
    return toShow(replay, live, game);
  });
}
