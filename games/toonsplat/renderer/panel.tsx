import type { Seat } from "@arena/game";
import { formatNumber, percent, Scroller } from "@arena/ui";
import { type Cursor, toCurve, turnsToPlot } from "@arena/ui/renderer";
import { useMemo } from "preact/hooks";
import { formatPoint, pointFor } from "./frame";
import type { History } from "./history";

const MODES = ["across first", "up or down first", "by a random path"];

/** A team's territory over the match, and where its botlets are going, in its own frame. */
export function Panel({ history, cursor, seat }: { history: History; cursor: Cursor; seat: Seat }) {
  const { size } = history.settings;
  const { turn, horizon, span } = cursor;
  const { line, area } = useMemo(() => {
    const paintedAt = (tick: number): number => history.painted[seat][tick];
    const most = Math.max(
      1,
      ...history.painted.map((counts) => Math.max(...counts.subarray(0, horizon + 1))),
    );
    return toCurve(turnsToPlot(horizon, paintedAt), paintedAt, { span, bottom: 0, top: most * 1.1 });
  }, [history, seat, horizon, span]);
  return (
    <section class={`panel box seat${seat}`}>
      <header>
        <h3>Squares</h3>
        <span>
          <b>{formatNumber(history.painted[seat][turn])}</b>{" "}
          <span class="quiet">of {formatNumber(size * size)}</span>
        </span>
      </header>
      <div class="mini-chart curve territory">
        <svg
          viewBox="0 0 1000 100"
          preserveAspectRatio="none"
          role="img"
          aria-label="Squares held over the match"
        >
          <polygon points={area} />
          <polyline points={line} />
        </svg>
        <i style={{ left: percent(turn, span) }} />
      </div>
      <header>
        <h3>Botlets</h3>
        <span class="quiet">in its own frame</span>
      </header>
      <Scroller class="botlets" label={`Botlets of seat ${seat}`}>
        <ol>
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
      </Scroller>
    </section>
  );
}
