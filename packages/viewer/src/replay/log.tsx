import type { LogEntry, Replay, Seat } from "@arena/game";
import { faultWithoutLog } from "@arena/game/internal";
import { capitalise, formatNumber, visible } from "../shell/format";
import { Icon } from "../shell/icon";
import { Name } from "../shell/name";
import type { Cursor } from "./cursor";
import type { Show } from "./show";

/** A bot's log entries by the place where the cursor shows them: start-up with turn 0, and farewells at the end. */
export type LogIndex = Map<number, LogEntry[]>;

export function indexLog(replay: Replay, seat: Seat): LogIndex {
  const index: LogIndex = new Map();
  for (const entry of replay.players[seat].log.toSorted((a, b) => a.turn - b.turn)) {
    const place = Math.max(0, Math.min(replay.turns, entry.turn));
    const entries = index.get(place) ?? [];
    entries.push(entry);
    index.set(place, entries);
  }
  return index;
}

export function Log({
  show,
  seat,
  cursor,
  index,
}: {
  show: Show;
  seat: Seat;
  cursor: Cursor;
  index: LogIndex;
}) {
  const { turn } = cursor;
  const { name, fault } = show.replay.players[seat];
  const entries = index.get(turn) ?? [];
  const places = [...index.keys()];
  const jump = (direction: "previous" | "next", place: number | undefined) => (
    <button
      type="button"
      class="round small"
      aria-label={`${capitalise(direction)} entry`}
      title={place === undefined ? undefined : `To ${show.turnName} ${formatNumber(place)}`}
      aria-disabled={place === undefined}
      onClick={() => cursor.seek(place ?? turn)}
    >
      <Icon name={direction} />
    </button>
  );
  const blank = index.size === 0 && !fault;
  // A fault's message quotes the end of the log, which is needless above the entries themselves.
  const failed = turn === cursor.end && (entries.length > 0 ? faultWithoutLog(fault) : fault);
  return (
    <section class={`log box seat${seat}${blank ? " blank" : ""}`} aria-label={`Log of ${name}`}>
      <header>
        <h3>
          Log <Name of={name} seat={seat} />
        </h3>
        {blank ? (
          <span class="quiet">empty</span>
        ) : (
          <span>
            {jump(
              "previous",
              places.findLast((place) => place < turn),
            )}
            {jump(
              "next",
              places.find((place) => place > turn),
            )}
          </span>
        )}
      </header>
      {!blank && (
        <div class="lines">
          {failed && <pre class="fault">{capitalise(visible(failed.message))}</pre>}
          {entries.map((entry) => (
            <pre key={entry} class={entry.turn < 0 ? "start-up" : undefined}>
              {visible(entry.text)}
            </pre>
          ))}
          {entries.length === 0 && !failed && <p class="quiet">Nothing on this {show.turnName}.</p>}
        </div>
      )}
    </section>
  );
}
