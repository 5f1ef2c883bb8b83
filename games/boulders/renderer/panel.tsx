import type { Seat } from "@arena/game";
import { formatNumber, formatPercent, percent } from "@arena/ui";
import type { Cursor } from "@arena/ui/renderer";
import { useMemo } from "preact/hooks";
import type { History } from "./history";
import { mixOfMoves, strideOf } from "./mix";

/** The rack has this many sticks at most. In a long match, each stands for several. */
const RACK = 25;

/** A bot's dynamite, and its mix of moves over the match. */
export function Panel({ history, cursor, seat }: { history: History; cursor: Cursor; seat: Seat }) {
  const { turn, horizon, span } = cursor;
  const [start, left] = [history.sticks[seat][0], history.sticks[seat][turn]];
  const rack = Math.min(RACK, start);
  const stride = strideOf(span);
  // Whole stretches, so that playing without spoilers does not count every move again on each frame.
  const known = horizon === cursor.end ? horizon : horizon - (horizon % stride);
  const bands = useMemo(
    () => mixOfMoves(history.moves[seat].subarray(0, known), span),
    [history, seat, known, span],
  );
  const stretch = Math.floor(Math.min(turn, known - 1) / stride);
  const first = stretch * stride;
  const last = Math.min(known, first + stride) - 1;
  return (
    <section class={`panel box seat${seat}`}>
      <header>
        <h3>Dynamite</h3>
        <span class="sticks-left">
          <b>{formatNumber(left)}</b> <span class="quiet">of {formatNumber(start)}</span>
        </span>
      </header>
      <div class="rack">
        {Array.from({ length: rack }, (_, index) => (
          <i key={index} class={index < (left * rack) / start ? undefined : "spent"} />
        ))}
      </div>
      {known > 0 && (
        <>
          <header class="stretch">
            <h3>Moves</h3>
            <span class="quiet">
              {first === last
                ? `game ${formatNumber(last)}`
                : `games ${formatNumber(first)}–${formatNumber(last)}`}
            </span>
          </header>
          <div class="mini-chart">
            <svg
              viewBox="0 0 1000 100"
              preserveAspectRatio="none"
              role="img"
              aria-label="Mix of moves over the match"
            >
              {bands.map(({ tone, outline }) => (
                <polygon key={tone} class={tone} points={outline} />
              ))}
            </svg>
            <i style={{ left: percent(turn, span) }} />
          </div>
          <ul class="mix">
            {bands.map(({ label, tone, shares }) => (
              <li key={tone}>
                <i class={tone} /> <b>{label}:</b> <span class="quiet">{formatPercent(shares[stretch])}</span>
              </li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}
