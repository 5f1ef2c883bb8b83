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
import type { ProblemText } from "../basics";
import type { Rendering, ShownGame } from "../renderer";
import { type Transcript, transcriptRenderer } from "../transcript";

/** A replay on its way to a page, or why it could not be read. */
export type Recording =
  | {
      /** Still unchecked. */
      replay: unknown;
      /** For a game whose rules the page lacks: where the replay breaks them, or else its transcript. */
      problems?: string[];
      transcript?: Transcript;
    }
  | { problem: string };

/** A checked match, ready for the player. */
export interface OpenedMatch extends Rendering {
  replay: Replay;
  title: string;
  /** Whether the command knows its game by name. */
  isBuiltIn: boolean;
  /** Whether the match is still being played. Its replay then has only the turns so far. */
  live: boolean;
}

/** What came of opening a replay. */
export type Opened = OpenedMatch | ProblemText;

/** Where the rules and the renderer of a match come from. */
interface Games {
  builtIn(name: string): ShownGame;
  /** The rules of a game that is not built in. */
  own?: Game;
}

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

function toMatch(replay: Replay, live: boolean, games: Games, recorded?: Transcript): OpenedMatch {
  const { title, rules, renderer } = games.builtIn(replay.game);
  const { render } = renderer ?? transcriptRenderer(rules ?? games.own, recorded);
  const rendering = render(replay);
  return { ...rendering, replay, live, title: rendering.title ?? title, isBuiltIn: rules !== undefined };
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
export function openRecording(recording: Recording, games: Games): Opened {
  return explainErrors("This replay cannot be opened", () => {
    if ("problem" in recording) throw new InputError(recording.problem);
    const replay = toReplay(recording.replay);
    const rules = games.builtIn(replay.game).rules ?? games.own;
    const causes = recording.problems ?? (rules ? verifyReplay(rules, replay) : countActions(replay));
    if (causes.length > 0) return { title: "This replay does not fit the rules", causes };
    return toMatch(replay, false, games, recording.transcript);
  });
}

/** The same for a match that may still be going on. */
export function openMatch(saved: SavedMatch, names: Pair<string>, games: Games): Opened {
  return explainErrors("This match cannot be shown", () => {
    const rules = games.builtIn(saved.game).rules ?? games.own;
    if (!rules)
      throw new InputError(`the viewer needs the rules of ${quote(saved.game)}, as the option "game".`);
    const { replay, live } = replaySoFar(rules, saved, names);
    return toMatch(replay, live, games);
  });
}
