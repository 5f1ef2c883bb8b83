import {
  type Game,
  InputError,
  type Pair,
  type Picture,
  type RecordedAction,
  type Replay,
  resolveSettings,
  type Seat,
  type Settings,
  stepReplay,
} from "@arena/game";
import { bySeat, openingLines, readPicture, SEATS, seatsToMove, turnLine } from "@arena/game/internal";
import { describeThrown, formatCount } from "@arena/support/text";
import { findChange, type Reel, type ReelLimits, ReelRecorder, readReel } from "./reel";

const PICTURE_LIMITS: ReelLimits = { stored: 2_000_000, examined: 100_000_000 };
const LINE_LIMITS: ReelLimits = { stored: 500_000, examined: 10_000_000 };
const MAX_PICTURE_LENGTH = 1_000_000;

/** A picture, or why there is none. */
export type Drawn = Picture | string;

/** One turn's pictures. A seat's is null if it is the same as the whole. */
export interface Pictures {
  whole: Drawn;
  seats: Pair<Drawn | null>;
}

/** What only a game's rules can tell about a replay, for a page that does not have them. It is plain data. */
export interface Transcript {
  title?: string;
  turnName: string;
  /** The turns that the match has unless it ends early, or null if the game has no set length. */
  length: number | null;
  /** The lines that opened each seat's match. */
  openings: Pair<string[]>;
  /** For each seat, the words of the last `turn` line that it was sent. */
  lines: Pair<Reel>;
  /** The seats that were asked when the replay stops: at a forfeit, or in a match that is still going on. */
  lastAsked: readonly Seat[];
  /** The protocol's text for each action that the replay holds as a number, where that is not just its digits. */
  spellings: Record<number, string>;
  /** Each seat's score before every turn, and at the end. Null if the game has no score. */
  scores: Pair<number[]> | null;
  /** If the game draws, the {@link Pictures} of each turn. */
  pictures?: Reel;
  /** Whether any seat's picture differs from the whole. */
  hasSeatPictures: boolean;
}

function spell(game: Game, recorded: (RecordedAction | null)[]): Transcript["spellings"] {
  const numbers = new Set(recorded.filter((action) => typeof action === "number"));
  const spelt = [...numbers].map((action) => [action, game.formatAction(action)] as const);
  return Object.fromEntries(spelt.filter(([action, text]) => text !== String(action)));
}

/** A faulty picture is no reason to lose the rest of the replay. Nobody plays a recording, so it keeps no actions. */
function tryDrawing(game: Game, state: unknown, settings: Settings, seat?: Seat): Drawn {
  try {
    const picture = readPicture(game.drawPosition?.(state, settings, seat));
    for (const shape of picture.shapes) {
      delete shape.action;
      if (shape.type === "grid") delete shape.actions;
    }
    return picture;
  } catch (error) {
    return error instanceof InputError
      ? error.message
      : `the game's drawPosition threw ${describeThrown(error)}`;
  }
}

function withinLimit(drawn: Drawn): Drawn {
  const { length } = JSON.stringify(drawn);
  if (length <= MAX_PICTURE_LENGTH) return drawn;
  return `the picture has ${formatCount(length)} characters as JSON, and a page keeps at most ${formatCount(MAX_PICTURE_LENGTH)}. A grid takes less room than a shape for each square.`;
}

function drawAll(game: Game, state: unknown, settings: Settings): Pictures {
  const whole = tryDrawing(game, state, settings);
  const seats = bySeat((seat) => {
    const own = tryDrawing(game, state, settings, seat);
    return findChange(whole, own) ? withinLimit(own) : null;
  });
  return { whole: withinLimit(whole), seats };
}

/** Plays a replay whose actions have been checked, and notes what a page will need. */
export function recordTranscript(game: Game, replay: Replay): Transcript {
  const { seeds, players, turns } = replay;
  const settings = resolveSettings(game, replay.settings);
  const views = bySeat(() => game.createView(settings));
  const lines = bySeat(() => new ReelRecorder<string[]>(turns, LINE_LIMITS));
  const pictures = game.drawPosition && new ReelRecorder<Pictures>(turns, PICTURE_LIMITS);
  const scores: Pair<number[]> = [[], []];
  let hasSeatPictures = false;

  const last = stepReplay(game, replay, (state, turn) => {
    const asked = seatsToMove(game, state);
    for (const seat of SEATS) {
      scores[seat].push(game.score(state, seat));
      if (!asked.includes(seat)) continue;
      lines[seat].offer(turn, () => {
        game.fillView(state, seat, views[seat]);
        return turnLine(game, views[seat], turn).trimEnd().split(" ");
      });
    }
    pictures?.offer(turn, () => {
      const drawn = drawAll(game, state, settings);
      hasSeatPictures ||= drawn.seats.some((own) => own !== null);
      return drawn;
    });
  });
  return {
    title: game.title,
    turnName: game.turnName ?? "turn",
    length: game.openEnded ? null : game.maxTurns(settings),
    openings: bySeat((seat) => openingLines(game, replay, seeds.bots[seat], players[seat].params)),
    lines: bySeat((seat) => lines[seat].reel),
    lastAsked: seatsToMove(game, last),
    spellings: spell(
      game,
      players.flatMap(({ opening, actions }) => [opening, ...actions]),
    ),
    scores: game.scoreless ? null : scores,
    pictures: pictures?.reel,
    hasSeatPictures,
  };
}

/** For a transcript that was recorded where a game's own code could tamper with it. @throws {@link InputError} */
export function checkPictures({ pictures = [] }: Transcript): void {
  const picturesAt = readReel<Pictures>(pictures);
  for (const [turn] of pictures) {
    const { whole, seats = [] } = picturesAt(turn)?.value ?? {};
    for (const drawn of [whole, ...seats]) if (drawn && typeof drawn !== "string") readPicture(drawn);
  }
}
