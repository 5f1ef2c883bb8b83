import type { Seat } from "@arena/game";
import { formatNumber, formatPercent, percent } from "../shell/format";
import type { History } from "./history";
import type { Mix } from "./mix";

/** The rack has this many sticks at most. In a long match, each stands for several. */
const RACK = 25;

/** A bot's dynamite, and its mix of moves over the match. */
export function Panel({
  history,
  mix,
  seat,
  turn,
}: {
  history: History;
  mix: Mix;
  seat: Seat;
  turn: number;
}) {
  const { turns } = history.replay;
  const [start, left] = [history.sticks[seat][0], history.sticks[seat][turn]];
  const rack = Math.min(RACK, start);
  const stretch = Math.floor(Math.min(turn, turns - 1) / mix.stride);
  const first = stretch * mix.stride;
  const last = Math.min(turns, (stretch + 1) * mix.stride) - 1;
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
      {turns > 0 && (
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
              {mix.bands.map(({ tone, outline }) => (
                <polygon key={tone} class={tone} points={outline} />
              ))}
            </svg>
            <i style={{ left: percent(turn, turns) }} />
          </div>
          <ul class="mix">
            {mix.bands.map(({ label, tone, shares }) => (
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
