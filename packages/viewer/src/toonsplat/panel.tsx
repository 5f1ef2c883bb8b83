import type { Seat } from "@arena/game";
import { useMemo } from "preact/hooks";
import { toPoints, turnsToPlot } from "../replay/series";
import { formatNumber, percent } from "../shell/format";
import { formatPoint, pointFor } from "./frame";
import type { History } from "./history";

const MODES = ["across first", "up or down first", "by a random path"];

/** A team's territory over the match, and where its botlets are going, in its own frame. */
export function Panel({ history, seat, turn }: { history: History; seat: Seat; turn: number }) {
  const { size } = history.settings;
  const { turns } = history.replay;
  const points = useMemo(() => {
    const paintedAt = (tick: number): number => history.painted[seat][tick];
    const most = Math.max(1, ...history.painted[0], ...history.painted[1]);
    return toPoints(turnsToPlot(turns, paintedAt), paintedAt, 0, most * 1.1);
  }, [history, seat, turns]);
  return (
    <section class={`panel box seat${seat}`}>
      <header>
        <h3>Squares</h3>
        <span>
          <b>{formatNumber(history.painted[seat][turn])}</b>{" "}
          <span class="quiet">of {formatNumber(size * size)}</span>
        </span>
      </header>
      <div class="mini-chart territory">
        <svg
          viewBox="0 0 1000 100"
          preserveAspectRatio="none"
          role="img"
          aria-label="Squares held over the match"
        >
          <polygon points={`0,100 ${points} 1000,100`} />
          <polyline points={points} />
        </svg>
        <i style={{ left: percent(turn, turns) }} />
      </div>
      <header>
        <h3>Botlets</h3>
        <span class="quiet">in its own frame</span>
      </header>
      <ol class="botlets">
        {Array.from(history.squares(turn, seat), (square, botlet) => {
          const [target] = history.queues[seat].targets(turn, botlet, 1);
          const more = history.queues[seat].length(turn, botlet) - 1;
          return (
            <li key={botlet} title={target && `Goes ${MODES[target.mode]}`}>
              <b>{botlet}</b> {formatPoint(pointFor(seat, square, size))}
              <span class="quiet">
                {target ? ` → ${formatPoint(target)}` : " stays"}
                {more > 0 && ` +${more}`}
              </span>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
