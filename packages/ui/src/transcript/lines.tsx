import type { Seat } from "@arena/game";
import { quote } from "@arena/support/text";
import { formatNumber, Name, Scroller, visible } from "../basics";
import type { Cursor } from "../renderer";
import type { Dialogue } from "./dialogue";

interface LinesProps {
  dialogue: Dialogue;
  cursor: Cursor;
  /** The seats whose lines are shown. */
  seats: readonly Seat[];
}

/** How many turns are listed on each side of the current one. */
const CONTEXT = 4;

/** The protocol's lines around the cursor. */
export function Lines({ dialogue, cursor, seats }: LinesProps) {
  const { replay, transcript } = dialogue;
  const { horizon } = cursor;
  const first = Math.max(0, Math.min(cursor.turn - CONTEXT, horizon - 2 * CONTEXT));
  const turns = Array.from({ length: Math.min(2 * CONTEXT, horizon) + 1 }, (_, index) => first + index);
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
        {seats.map((seat) => (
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
          {seats.map((seat) => (
            <span key={seat}>
              {dialogue.lines(seat, turn, cursor.showsResult).map(([direction, text], index) => (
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
