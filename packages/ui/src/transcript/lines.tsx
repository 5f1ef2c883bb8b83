import type { RecordedAction, Replay, Seat } from "@arena/game";
import { endLine, SEATS } from "@arena/game/internal";
import { quote } from "@arena/support/text";
import { formatNumber, Name, Scroller, visible } from "../basics";
import type { Cursor } from "../renderer";
import type { Transcript } from "./record";

type Line = [direction: "sent" | "answer", text: string];

interface LinesProps {
  replay: Replay;
  transcript: Transcript | undefined;
  cursor: Cursor;
  /** How many turns are listed on each side of the current one. */
  context: number;
}

function linesOf({ replay, transcript, cursor }: LinesProps, seat: Seat, turn: number): Line[] {
  const { opening, actions, fault } = replay.players[seat];
  const spell = (action: RecordedAction): string =>
    typeof action === "number" ? (transcript?.spellings[action] ?? String(action)) : action;
  const lines: Line[] = [];
  if (turn === 0) {
    for (const line of transcript?.openings[seat] ?? []) lines.push(["sent", line]);
    if (fault?.turn !== -1) lines.push(["answer", `ready ${spell(opening ?? "")}`.trimEnd()]);
  }
  const view = transcript?.views[seat][turn];
  if (view !== undefined) lines.push(["sent", view]);
  else if (transcript && turn < replay.turns) lines.push(["sent", "[cut: the transcript is too long]"]);
  if (turn < replay.turns) lines.push(["answer", spell(actions[turn])]);
  else if (cursor.showsResult) {
    lines.push(["sent", endLine(seat, replay.winner, [replay.players[0].score, replay.players[1].score])]);
  }
  return lines;
}

/** The protocol's lines around the cursor. */
export function Lines(props: LinesProps) {
  const { replay, transcript, cursor, context } = props;
  const { horizon } = cursor;
  const first = Math.max(0, Math.min(cursor.turn - context, horizon - 2 * context));
  const turns = Array.from({ length: Math.min(2 * context, horizon) + 1 }, (_, index) => first + index);
  return (
    <Scroller class="box protocol" label="Transcript">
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
          <b>{turn === cursor.end && cursor.showsResult ? "end" : formatNumber(turn)}</b>
          {SEATS.map((seat) => (
            <span key={seat}>
              {linesOf(props, seat, turn).map(([direction, text], index) => (
                <code key={index} class={direction}>
                  {visible(turn === cursor.turn ? text : text.slice(0, 200))}
                </code>
              ))}
            </span>
          ))}
        </button>
      ))}
    </Scroller>
  );
}
