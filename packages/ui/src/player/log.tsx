import type { LogEntry, Replay, Seat } from "@arena/game";
import { faultWithoutLog, findCutTurns } from "@arena/game/internal";
import { capitalise } from "@arena/support/text";
import { formatNumber, Icon, Name, Scroller, visible } from "../basics";
import type { Command, Cursor } from "../renderer";
import { Rerun } from "./forfeits";
import { CommandButton } from "./keys";
import type { OpenedMatch } from "./open";

/** A bot's log by the place where the cursor shows it: start-up with turn 0, and farewells at the end. */
interface LogIndex {
  entries: Map<number, LogEntry[]>;
  /** The places that lost lines because the log was too long. */
  cut: { first: number; last: number } | null;
}

export function indexLog(replay: Replay, seat: Seat): LogIndex {
  const { log } = replay.players[seat];
  const placeOf = (turn: number): number => Math.max(0, Math.min(replay.turns, turn));
  const entries = new Map<number, LogEntry[]>();
  for (const entry of log.toSorted((a, b) => a.turn - b.turn)) {
    const here = entries.get(placeOf(entry.turn)) ?? [];
    here.push(entry);
    entries.set(placeOf(entry.turn), here);
  }
  const cut = findCutTurns(log);
  return { entries, cut: cut && { first: placeOf(cut.first), last: placeOf(cut.last) } };
}

interface Props {
  match: OpenedMatch;
  seat: Seat;
  cursor: Cursor;
  index: LogIndex;
  enlarge: Command;
  isPrivate?: boolean;
}

function Lines({ match, seat, cursor: { turn, end }, index }: Props) {
  const { replay, turnName } = match;
  const { name, fault } = replay.players[seat];
  const entries = index.entries.get(turn) ?? [];
  const cut = index.cut && index.cut.first <= turn && turn <= index.cut.last && index.cut;
  // A fault's message quotes the end of the log, which is needless above the entries themselves.
  const failed = turn === end && (entries.length > 0 ? faultWithoutLog(fault) : fault);
  return (
    <Scroller class="lines" label={`Lines logged by ${name}`}>
      {failed && <pre class="fault">{capitalise(visible(failed.message))}</pre>}
      {cut && (
        <div class="cut quiet">
          <p>
            The log was too long to keep, and is cut from {turnName} {formatNumber(cut.first)} to {turnName}{" "}
            {formatNumber(cut.last)}.
          </p>
          <Rerun match={match} seat={seat} purpose="For all of it" />
        </div>
      )}
      {entries.map((entry) => (
        <pre key={entry} class={entry.turn < 0 ? "start-up" : undefined}>
          {visible(entry.text)}
        </pre>
      ))}
      {entries.length === 0 && !failed && !cut && <p class="quiet">Nothing on this {turnName}.</p>}
    </Scroller>
  );
}

export function Log(props: Props) {
  const { match, seat, cursor, index, enlarge, isPrivate } = props;
  const { name, fault } = match.replay.players[seat];
  const places = [...index.entries.keys()];
  const previous = places.findLast((place) => place < cursor.turn);
  const next = places.find((place) => place > cursor.turn);
  const jump = (direction: "previous" | "next", place: number | undefined) => (
    <button
      type="button"
      class="round small"
      aria-label={`${capitalise(direction)} entry`}
      title={place === undefined ? undefined : `To ${match.turnName} ${formatNumber(place)}`}
      aria-disabled={place === undefined}
      onClick={() => cursor.seek(place ?? cursor.turn)}
    >
      <Icon name={direction} />
    </button>
  );
  const blank = places.length === 0 && !fault;
  return (
    <section class={`log box seat${seat}${blank ? " blank" : ""}`} aria-label={`Log of seat ${seat}`}>
      <header>
        <h3>
          Log <Name of={name} seat={seat} />
        </h3>
        {blank ? (
          <span class="quiet">{isPrivate ? "private" : "empty"}</span>
        ) : (
          <span>
            {jump("previous", previous)}
            {jump("next", next)}
            <CommandButton command={enlarge} cursor={cursor} icon="enlarge" look="small" />
          </span>
        )}
      </header>
      {!blank && <Lines {...props} />}
    </section>
  );
}
