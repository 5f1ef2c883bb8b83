import { type Game, type Pair, type Replay, stepReplay, verifyReplay } from "@arena/game";
import { bySeat, openingLines, SEATS } from "@arena/game/internal";

/** A transcript stops keeping `turn` lines after this many characters. */
const MAX_LENGTH = 8_000_000;

/** What only a game's rules can tell about a replay, for a page that does not have them. */
export interface Transcript {
  turnName: string;
  /** Where the replay breaks the rules. If there are any, the rest is empty. */
  problems: string[];
  /** The lines that opened each seat's match. */
  openings: Pair<string[]>;
  /** The `turn` line that each seat was sent, by turn. A very long match has only the first ones. */
  views: Pair<string[]>;
  /** Each seat's score before every turn, and at the end. */
  scores: Pair<number[]>;
}

export function recordTranscript(game: Game, replay: Replay): Transcript {
  const transcript: Transcript = {
    turnName: game.turnName ?? "turn",
    problems: verifyReplay(game, replay),
    openings: [[], []],
    views: [[], []],
    scores: [[], []],
  };
  if (transcript.problems.length > 0) return transcript;

  const { seeds, players, settings } = replay;
  transcript.openings = bySeat((seat) => openingLines(game, replay, seeds.bots[seat], players[seat].params));
  const views = bySeat(() => game.createView(settings));
  const forfeited = players.some(({ fault }) => fault && fault.turn >= 0);
  let length = 0;
  stepReplay(game, replay, (state, turn) => {
    const keep = length < MAX_LENGTH && (turn < replay.turns || forfeited);
    for (const seat of SEATS) {
      transcript.scores[seat].push(game.score(state, seat));
      if (!keep) continue;
      game.fillView(state, seat, views[seat]);
      const line = `turn ${game.formatView(views[seat])}`.trimEnd();
      transcript.views[seat].push(line);
      length += line.length;
    }
  });
  return transcript;
}
