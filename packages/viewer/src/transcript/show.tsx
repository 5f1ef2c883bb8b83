import type { Replay, Seat } from "@arena/game";
import { endLine, SEATS } from "@arena/game/internal";
import { quote } from "@arena/game/internal/text";
import type { Cursor } from "../replay/cursor";
import { leadChanges, type Show } from "../replay/show";
import { formatNumber, visible } from "../shell/format";
import { Mascot } from "../shell/mascot";
import { Name } from "../shell/name";
import type { Transcript } from "./record";

/** How many turns are listed on each side of the current one. */
const CONTEXT = 4;

type Line = [direction: "sent" | "answer", text: string];

function linesOf(replay: Replay, transcript: Transcript | undefined, seat: Seat, turn: number): Line[] {
  const { opening, actions, fault } = replay.players[seat];
  const lines: Line[] = [];
  if (turn === 0) {
    for (const line of transcript?.openings[seat] ?? []) lines.push(["sent", line]);
    if (fault?.turn !== -1) lines.push(["answer", `ready ${opening ?? ""}`.trimEnd()]);
  }
  const view = transcript?.views[seat][turn];
  if (view !== undefined) lines.push(["sent", view]);
  else if (transcript && turn < replay.turns) lines.push(["sent", "[cut: the transcript is too long]"]);
  if (turn < replay.turns) lines.push(["answer", String(actions[turn])]);
  else lines.push(["sent", endLine(seat, replay.winner, [replay.players[0].score, replay.players[1].score])]);
  return lines;
}

function Lines({ replay, transcript, cursor }: { replay: Replay; transcript?: Transcript; cursor: Cursor }) {
  const first = Math.max(0, Math.min(cursor.turn - CONTEXT, cursor.end - 2 * CONTEXT));
  const turns = Array.from({ length: Math.min(2 * CONTEXT, cursor.end) + 1 }, (_, index) => first + index);
  return (
    <div class="box protocol">
      {!transcript && (
        <p class="quiet">
          This page does not have the rules of {quote(replay.game)}, so it shows only the bots' answers,
          unchecked. For the whole transcript, run <code>arena view REPLAY --game MODULE</code>.
        </p>
      )}
      <div class="exchange">
        <span />
        {SEATS.map((seat) => (
          <Name key={seat} of={replay.players[seat].name} seat={seat} />
        ))}
      </div>
      {turns.map((turn) => (
        <button
          key={turn - first}
          type="button"
          tabIndex={-1}
          class="exchange"
          aria-current={turn === cursor.turn}
          onClick={() => cursor.seek(turn)}
        >
          <b>{turn === cursor.end ? "end" : formatNumber(turn)}</b>
          {SEATS.map((seat) => (
            <span key={seat}>
              {linesOf(replay, transcript, seat, turn).map(([direction, text], index) => (
                <code key={index} class={direction}>
                  {visible(turn === cursor.turn ? text : text.slice(0, 200))}
                </code>
              ))}
            </span>
          ))}
        </button>
      ))}
    </div>
  );
}

/** Shows a game that has no renderer as the lines of the protocol. @returns The replay's problems, if it has any. */
export function showTranscript(replay: Replay, transcript: Transcript | undefined): Show | string[] {
  if (transcript?.problems.length) return transcript.problems;
  const { players, turns, winner } = replay;
  const uneven = players.find(({ actions }) => actions.length !== turns);
  if (uneven)
    return [`the replay has ${turns} turns, but ${uneven.actions.length} actions for ${quote(uneven.name)}.`];
  const [first, second] = winner === 1 ? [players[1], players[0]] : players;
  return {
    replay,
    kind: "transcript",
    turnName: transcript?.turnName ?? "turn",
    scores: transcript?.scores ?? null,
    why: `The final score is ${formatNumber(first.score)} to ${formatNumber(second.score)}.`,
    markers: transcript ? leadChanges(replay, transcript.scores) : [],
    speeds: [1, 2, 5, 20, 100, 1000],
    speed: 2,
    commands: [],
    Face: Mascot,
    Stage: ({ cursor }) => <Lines replay={replay} transcript={transcript} cursor={cursor} />,
  };
}
