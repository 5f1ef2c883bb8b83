import type { Game, Picture, Replay } from "@arena/game";
import { bySeat } from "@arena/game/internal";
import { formatNumber, Mascot, Problem } from "../basics";
import {
  type Cursor,
  drawingCommands,
  drawingsAt,
  leadChanges,
  type Renderer,
  type Rendering,
  toggle,
} from "../renderer";
import { Lines } from "./lines";
import { PictureView } from "./picture";
import { recordTranscript, type Transcript } from "./record";

const TOO_MANY =
  "the match has more pictures than a page keeps, which is the first 8 MB of them and the last.";

/** For a game that has no picture, an empty one with room for all that the bots drew, if they drew. */
function blankPicture({ players }: Replay): Picture | undefined {
  const drawings = players.flatMap((player) => player.drawings);
  if (drawings.length === 0) return undefined;
  const width = drawings.reduce((most, { x, x2 = x }) => Math.max(most, x + 1, x2 + 1), 1);
  const height = drawings.reduce((most, { y, y2 = y }) => Math.max(most, y + 1, y2 + 1), 1);
  return { width, height, shapes: [] };
}

function render(replay: Replay, transcript: Transcript | undefined): Rendering {
  const { players, turns, winner } = replay;
  const [first, second] = winner === 1 ? players.toReversed() : players;
  const blank = blankPicture(replay);
  const pictureAt = (turn: number): Picture | string | undefined =>
    transcript?.pictures ? (transcript.pictures[turn] ?? TOO_MANY) : blank;
  const scene = (cursor: Cursor) => {
    const picture = cursor.isFlipped("picture") ? undefined : pictureAt(cursor.turn);
    const drawings = bySeat((seat) => drawingsAt(replay, seat, cursor));
    return (
      <>
        {typeof picture === "string" && <Problem title="No picture" causes={[picture]} />}
        {typeof picture === "object" && <PictureView picture={picture} drawings={drawings} />}
        <Lines
          replay={replay}
          transcript={transcript}
          cursor={cursor}
          context={typeof picture === "object" ? 0 : 4}
        />
      </>
    );
  };
  const pictureSwitch = toggle("picture", true, {
    key: "p",
    label: "The picture, or more lines",
    button: "Picture",
  });
  return {
    layout: "transcript",
    turnName: transcript?.turnName ?? "turn",
    length: transcript?.length ?? turns,
    scores: transcript?.scores ?? null,
    why: `The final score is ${formatNumber(first.score)} to ${formatNumber(second.score)}.`,
    markers: transcript ? leadChanges(replay, transcript.scores) : [],
    speeds: [0.5, 1, 2, 5, 20, 100, 1000],
    speed: 2,
    stepSeconds: 0,
    commands: pictureAt(0) ? [pictureSwitch, ...drawingCommands(replay)] : [],
    Face: Mascot,
    scene,
  };
}

/**
 * The renderer of a game that brings none: its own pictures if it has any, and the lines of the protocol.
 *
 * @param recorded - Stands in for the rules, in a page that does not have them.
 */
export function transcriptRenderer(rules?: Game, recorded?: Transcript): Pick<Renderer, "render"> {
  return { render: (replay) => render(replay, recorded ?? (rules && recordTranscript(rules, replay))) };
}
