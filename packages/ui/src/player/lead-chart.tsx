import type { Pair } from "@arena/game";
import { SEATS } from "@arena/game/internal";
import { capitalise } from "@arena/support/text";
import { useMemo, useState } from "preact/hooks";
import { formatNumber, Name, percent } from "../basics";
import { type Cursor, toCurve, turnsToPlot } from "../renderer";
import type { OpenedMatch } from "./open";

function plot(scores: Pair<ArrayLike<number>>, horizon: number, span: number) {
  const leadAt = (turn: number): number => scores[0][turn] - scores[1][turn];
  const turns = turnsToPlot(horizon, leadAt);
  const most = [Math.max(0, ...turns.map(leadAt)), Math.max(0, ...turns.map((turn) => -leadAt(turn)))];
  // Each side keeps some height, so that the line of level scores never lies on an edge.
  const range = Math.max(1, most[0] + most[1]);
  const [top, bottom] = [most[0] + range * 0.1, -most[1] - range * 0.1];
  const level = (100 * top) / (top - bottom);
  return { leadAt, most, level, ...toCurve(turns, leadAt, { span, bottom, top }) };
}

/** Who leads and by how much. The first seat is above the line. Clicking or dragging seeks. */
export function LeadChart({ match, cursor }: { match: OpenedMatch; cursor: Cursor }) {
  const { scores, replay, turnName } = match;
  const { horizon, span } = cursor;
  const chart = useMemo(() => scores && plot(scores, horizon, span), [scores, horizon, span]);
  const [pointedAt, setPointedAt] = useState<number | null>(null);
  if (!chart) return null;
  const { line, area, level, most, leadAt } = chart;

  const onPointer = (event: PointerEvent): void => {
    const target = event.currentTarget as HTMLElement;
    const { left, width } = target.getBoundingClientRect();
    const turn = Math.round(Math.max(0, Math.min(1, (event.clientX - left) / width)) * span);
    if (event.type === "pointerdown") target.setPointerCapture(event.pointerId);
    if (target.hasPointerCapture(event.pointerId)) cursor.seek(turn);
    setPointedAt(turn);
  };
  const hovered = pointedAt !== null && pointedAt <= horizon ? pointedAt : null;
  const lead = hovered === null ? 0 : leadAt(hovered);
  const leader = lead > 0 ? 0 : 1;
  return (
    <div
      class="lead"
      onPointerDown={onPointer}
      onPointerMove={onPointer}
      onPointerLeave={() => setPointedAt(null)}
    >
      <svg viewBox="0 0 1000 100" preserveAspectRatio="none" role="img" aria-label="The lead over the match">
        {SEATS.map((seat) => (
          <g key={seat} class={`seat${seat}`} clip-path={`url(#side${seat})`}>
            <clipPath id={`side${seat}`}>
              <rect width="1000" y={seat === 0 ? 0 : level} height={seat === 0 ? level : 100 - level} />
            </clipPath>
            <polygon points={area} />
            <polyline points={line} />
          </g>
        ))}
        <path class="level" d={`M0 ${level}H1000`} />
      </svg>
      <div class="to-come" style={{ left: percent(cursor.turn, span) }} />
      {SEATS.filter((seat) => most[seat] > most[1 - seat] / 8).map((seat) => (
        <span key={seat} class={`side side${seat}`}>
          <Name of={replay.players[seat].name} seat={seat} /> ahead by up to {formatNumber(most[seat])}
        </span>
      ))}
      {hovered !== null && (
        <div class="tip" style={{ left: percent(hovered, span), translate: `-${percent(hovered, span)}` }}>
          {capitalise(turnName)} {formatNumber(hovered)}:{" "}
          {lead !== 0 && <Name of={replay.players[leader].name} />}
          {lead === 0 ? "level" : ` +${formatNumber(Math.abs(lead))}`}
        </div>
      )}
    </div>
  );
}
