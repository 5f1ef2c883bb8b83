import type { Game, Picture, Replay, Seat } from "@arena/game";
import { bySeat, SEATS } from "@arena/game/internal";
import { formatNumber, Mascot, Problem, visible } from "../basics";
import {
  type Command,
  type Cursor,
  drawingCommands,
  drawingsAt,
  leadChanges,
  type Renderer,
  type Rendering,
  toggle,
  type Viewpoint,
} from "../renderer";
import { Dialogue } from "./dialogue";
import { Lines } from "./lines";
import { GLIDE_MS, PictureView } from "./picture";
import { type Pictures, recordTranscript, type Transcript } from "./record";
import { readReel } from "./reel";

/** Above this many turns a second, a glide would last a frame or two. */
const MAX_GLIDING_SPEED = 20;
const MAX_NAME_ON_BUTTON = 16;
const SEAT_SWITCHES = ["as-first-seat", "as-second-seat"];

const TRANSCRIPT_SWITCH = toggle("transcript", false, {
  key: "p",
  label: "The protocol's lines, in place of the picture",
  button: "Transcript",
});

/** For a game that has no picture, an empty one with room for all that the bots drew, if they drew. */
function blankPicture({ players }: Replay): Picture | undefined {
  const drawings = players.flatMap((player) => player.drawings);
  if (drawings.length === 0) return undefined;
  const width = drawings.reduce((most, { x, x2 = x }) => Math.max(most, x + 1, x2 + 1), 1);
  const height = drawings.reduce((most, { y, y2 = y }) => Math.max(most, y + 1, y2 + 1), 1);
  return { width, height, shapes: [] };
}

/** The switch that shows only what a seat knew. It turns off the other seat's. */
function seatCommand({ players }: Replay, seat: Seat): Command {
  const letters = [...visible(players[seat].name)];
  const name = letters.length > MAX_NAME_ON_BUTTON ? `seat ${seat}` : letters.join("");
  const words = `What ${name} knew`;
  return {
    ...toggle(SEAT_SWITCHES[seat], false, { key: String(seat + 1), label: words, button: words }),
    run(cursor) {
      for (const [other, name] of SEAT_SWITCHES.entries())
        if (other === seat || cursor.isFlipped(name)) cursor.flip(name);
    },
  };
}

function glideMsAt({ playing, speed }: Cursor): number {
  if (!playing) return GLIDE_MS;
  return speed > MAX_GLIDING_SPEED ? 0 : Math.min(GLIDE_MS, 1000 / speed);
}

/** What a seat does on the cursor's turn. */
function ActionPanel({ dialogue, seat, cursor }: { dialogue: Dialogue; seat: Seat; cursor: Cursor }) {
  const answer = dialogue.answer(seat, cursor.turn);
  const waits = !cursor.atResult && dialogue.waits(seat, cursor.turn);
  return (
    <p class={`box action seat${seat}`}>
      <span class="caps">{waits ? "Waits" : answer === undefined ? "No move" : "Plays"}</span>
      {answer !== undefined && <code title={answer}>{visible(answer)}</code>}
    </p>
  );
}

function render(replay: Replay, transcript: Transcript | undefined): Rendering {
  const { players, turns, winner, scoreless } = replay;
  const [first, second] = winner === 1 ? players.toReversed() : players;
  const { turnName = "turn", scores = null } = transcript ?? {};
  const dialogue = new Dialogue(replay, transcript);
  const picturesAt = transcript?.pictures && readReel<Pictures>(transcript.pictures);
  const blank = picturesAt ? undefined : blankPicture(replay);

  const scene = (cursor: Cursor, viewpoint?: Viewpoint) => {
    const seat = viewpoint?.seat ?? SEATS.find((seat) => cursor.isFlipped(SEAT_SWITCHES[seat]));
    const seats = seat === undefined ? SEATS : [seat];
    const lines = <Lines dialogue={dialogue} cursor={cursor} seats={seats} />;
    if (cursor.isFlipped("transcript")) return lines;
    const { turn = cursor.turn, value } = picturesAt?.(cursor.turn) ?? {};
    const picture = (seat !== undefined && value?.seats[seat]) || value?.whole || blank;
    const drawings = bySeat((by) => (seats.includes(by) ? drawingsAt(replay, by, cursor) : []));
    return (
      <>
        {typeof picture === "string" && <Problem title="No picture" causes={[picture]} />}
        {typeof picture === "object" && (
          <PictureView picture={picture} drawings={drawings} glideMs={glideMsAt(cursor)} />
        )}
        {turn < cursor.turn && !cursor.playing && (
          <p class="skipped quiet">
            This picture is of {turnName} {formatNumber(turn)}. The match is too long to keep them all.
          </p>
        )}
        {(picture === blank || typeof picture === "string") && lines}
      </>
    );
  };
  return {
    layout: "transcript",
    title: transcript?.title,
    turnName,
    length: transcript ? transcript.length : turns,
    scores,
    why: scoreless ? "" : `The final score is ${formatNumber(first.score)} to ${formatNumber(second.score)}.`,
    markers: scores ? leadChanges(replay, scores) : [],
    waits: (seat, turn) => dialogue.waits(seat, turn),
    speeds: [0.5, 1, 2, 5, 10, 20, 50, 100, 1000],
    speed: 2,
    stepSeconds: 0,
    commands: [
      ...(transcript?.hasSeatPictures ? SEATS.map((seat) => seatCommand(replay, seat)) : []),
      ...(picturesAt || blank ? [TRANSCRIPT_SWITCH, ...drawingCommands(replay)] : []),
    ],
    Face: Mascot,
    scene,
    panel: picturesAt && ((cursor, seat) => <ActionPanel dialogue={dialogue} seat={seat} cursor={cursor} />),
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
