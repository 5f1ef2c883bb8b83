import {
  type Game,
  InputError,
  type Pair,
  type Picture,
  type RecordedAction,
  type Replay,
  resolveSettings,
  type Settings,
  stepReplay,
} from "@arena/game";
import { bySeat, openingLines, readPicture, SEATS } from "@arena/game/internal";
import { describeThrown } from "@arena/support/text";

/** Raised whenever {@link Transcript} changes, so that a results site writes its transcripts again. */
export const TRANSCRIPT_VERSION = 2;

/** A transcript stops keeping `turn` lines after this many characters, and pictures after as many again. */
const MAX_LENGTH = 8_000_000;

/** What only a game's rules can tell about a replay, for a page that does not have them. It is plain data. */
export interface Transcript {
  turnName: string;
  /** The turns that the match has unless it ends early. */
  length: number;
  /** The lines that opened each seat's match. */
  openings: Pair<string[]>;
  /** The `turn` line that each seat was sent, by turn. A very long match has only the first ones. */
  views: Pair<string[]>;
  /** The protocol's text for each action that the replay holds as a number, where that is not just its digits. */
  spellings: Record<number, string>;
  /** Each seat's score before every turn, and at the end. */
  scores: Pair<number[]>;
  /** If the game draws, each turn's picture or why it has none. A very long match has the first ones, and the last. */
  pictures?: Record<number, Picture | string>;
}

function spell(game: Game, recorded: (RecordedAction | null)[]): Transcript["spellings"] {
  const numbers = new Set(recorded.filter((action) => typeof action === "number"));
  const spelt = [...numbers].map((action) => [action, game.formatAction(action)] as const);
  return Object.fromEntries(spelt.filter(([action, text]) => text !== String(action)));
}

/** A faulty picture is no reason to lose the rest of the replay. */
function tryDrawing(game: Game, state: unknown, settings: Settings): Picture | string {
  try {
    return readPicture(game.drawPosition?.(state, settings));
  } catch (error) {
    return error instanceof InputError
      ? error.message
      : `the game's drawPosition threw ${describeThrown(error)}`;
  }
}

/** Plays a replay whose actions have been checked, and notes what a page will need. */
export function recordTranscript(game: Game, replay: Replay): Transcript {
  const { seeds, players } = replay;
  const settings = resolveSettings(game, replay.settings);
  const transcript: Transcript = {
    turnName: game.turnName ?? "turn",
    length: game.maxTurns(settings),
    openings: bySeat((seat) => openingLines(game, replay, seeds.bots[seat], players[seat].params)),
    views: [[], []],
    spellings: spell(
      game,
      players.flatMap(({ opening, actions }) => [opening, ...actions]),
    ),
    scores: [[], []],
    pictures: game.drawPosition && {},
  };

  const views = bySeat(() => game.createView(settings));
  const forfeited = players.some(({ fault }) => fault && fault.turn >= 0);
  const kept = { views: 0, pictures: 0 };
  stepReplay(game, replay, (state, turn) => {
    const keepViews = kept.views < MAX_LENGTH && (turn < replay.turns || forfeited);
    for (const seat of SEATS) {
      transcript.scores[seat].push(game.score(state, seat));
      if (!keepViews) continue;
      game.fillView(state, seat, views[seat]);
      const line = `turn ${game.formatView(views[seat])}`.trimEnd();
      transcript.views[seat].push(line);
      kept.views += line.length;
    }
    if (transcript.pictures && (kept.pictures < MAX_LENGTH || turn === replay.turns)) {
      transcript.pictures[turn] = tryDrawing(game, state, settings);
      kept.pictures += JSON.stringify(transcript.pictures[turn]).length;
    }
  });
  return transcript;
}
