import { SEATS } from "@arena/game/internal";
import { capitalise } from "@arena/support/text";
import { formatNumber, percent } from "../basics";
import type { Cursor, Marker, MarkerKind } from "../renderer";
import { describeFault } from "./forfeits";
import type { OpenedMatch } from "./open";

/** The scrubber shows one marker for each seat in each of this many stretches. */
const STRETCHES = 90;
const FORFEIT: MarkerKind = { name: "forfeit", sign: "diamond" };

/** The markers that there is room for on a scrubber of `span` turns. */
export function chooseMarkers({ markers, replay, turnName }: OpenedMatch, span: number): Marker[] {
  const faults = SEATS.flatMap((seat): Marker[] => {
    const { name, fault } = replay.players[seat];
    if (!fault) return [];
    const label = `${name} ${describeFault(fault, turnName)}`;
    return [{ turn: replay.turns, kind: FORFEIT, seat, label, weight: Infinity }];
  });
  const chosen = new Map<string, Marker>();
  for (const marker of [...markers, ...faults]) {
    const place = `${marker.seat} ${Math.floor((STRETCHES * marker.turn) / (span + 1))}`;
    if (marker.weight > (chosen.get(place)?.weight ?? -1)) chosen.set(place, marker);
  }
  // The heaviest come last, and so lie on top.
  return [...chosen.values()].sort((a, b) => a.weight - b.weight);
}

export function Markers(props: { markers: Marker[]; turnName: string; cursor: Cursor }) {
  const { markers, turnName, cursor } = props;
  return markers.map((marker) => {
    const label = `${capitalise(turnName)} ${formatNumber(marker.turn)}: ${marker.label}`;
    return (
      <button
        key={marker}
        type="button"
        tabIndex={-1}
        class={`marker ${marker.kind.sign}-mark seat${marker.seat ?? "-none"}`}
        style={{ left: percent(marker.turn, cursor.span) }}
        title={label}
        aria-label={label}
        onClick={() => cursor.arriveAt(marker.turn)}
      />
    );
  });
}

export function Legend({ markers }: { markers: Marker[] }) {
  return (
    <ul class="legend">
      {[...new Set(markers.map(({ kind }) => kind))].map(({ name, sign }) => (
        <li key={name}>
          <i class={`marker ${sign}-mark`} /> {name}
        </li>
      ))}
    </ul>
  );
}
