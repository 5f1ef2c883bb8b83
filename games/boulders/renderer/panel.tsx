import { DYNAMITE } from "@arena/boulders-core";
import type { Seat } from "@arena/game";
import { formatNumber, formatPercent, percent } from "@arena/ui";
import type { Cursor } from "@arena/ui/renderer";
import { useMemo } from "preact/hooks";
import type { History } from "./history";

/** A match is cut into at most this many stretches. */
const STRETCHES = 40;
/** Up to this many kinds of position get a shade of the seat's colour. */
const SHADES = [
  "color-mix(in srgb, var(--team-light) 65%, #fff)",
  "var(--team)",
  "var(--team-dark)",
  "color-mix(in srgb, var(--team-dark) 55%, #000)",
];

/** One kind of move in the chart. */
interface Kind {
  label: string;
  colour: string;
  has(move: number): boolean;
}

/** A bot's favourite positions, if it has some; otherwise ranges, since it would all be "other". */
function kindsOf(moves: Int32Array): Kind[] {
  const counts = new Map<number, number>();
  for (const move of moves) if (move !== DYNAMITE) counts.set(move, (counts.get(move) ?? 0) + 1);
  const favourites = [...counts]
    .filter(([, count]) => count >= moves.length * 0.03)
    .sort((a, b) => b[1] - a[1])
    .slice(0, SHADES.length)
    .map(([position]) => position)
    .sort((a, b) => a - b);
  const positions =
    favourites.length > 0
      ? favourites.map((position) => ({
          label: formatNumber(position),
          has: (move: number) => move === position,
        }))
      : [1e2, 1e4, 1e7, 1e9].map((limit) => ({
          label: `under ${limit.toLocaleString("en-US", { notation: "compact" })}`,
          has: (move: number) => move !== DYNAMITE && move < limit,
        }));
  return [
    ...positions.map((kind, index) => ({ ...kind, colour: SHADES[index] })),
    { label: "other", colour: "#8f8ba3", has: (move) => move !== DYNAMITE },
    { label: "dynamite", colour: "var(--text)", has: () => true },
  ];
}

/** The games in a stretch of a chart that is `span` games across. */
function strideOf(span: number): number {
  return Math.max(1, Math.ceil(span / STRETCHES));
}

/**
 * How often a bot played each kind of move. A band has its share of each stretch, and its outline in a box that is
 * 1000 wide and 100 high, stacked on the bands before it.
 */
export function mixOfMoves(moves: Int32Array, span: number) {
  const stride = strideOf(span);
  const stretches = Math.ceil(moves.length / stride);
  const kinds = kindsOf(moves);
  const counts = kinds.map(() => new Array<number>(stretches).fill(0));
  for (const [game, move] of moves.entries()) {
    counts[kinds.findIndex((kind) => kind.has(move))][Math.floor(game / stride)]++;
  }

  const endOf = (stretch: number): number => Math.min(moves.length, (stretch + 1) * stride);
  const edge = (heights: number[]): string[] =>
    heights.flatMap((height, stretch) =>
      [stretch * stride, endOf(stretch)].map((game) => `${(1000 * game) / span},${100 - 100 * height}`),
    );
  let below = new Array<number>(stretches).fill(0);
  const bands = kinds.map(({ label, colour }, index) => {
    const shares = counts[index].map((count, stretch) => count / (endOf(stretch) - stretch * stride));
    const above = below.map((height, stretch) => height + shares[stretch]);
    const outline = [...edge(above), ...edge(below).reverse()].join(" ");
    below = above;
    return { label, colour, shares, outline };
  });
  return bands.filter(({ shares }) => shares.some((share) => share > 0));
}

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
              {bands.map(({ colour, outline }) => (
                <polygon key={colour} style={{ fill: colour }} points={outline} />
              ))}
            </svg>
            <i style={{ left: percent(turn, span) }} />
          </div>
          <ul class="mix">
            {bands.map(({ label, colour, shares }) => (
              <li key={colour}>
                <i style={{ background: colour }} /> <b>{label}:</b>{" "}
                <span class="quiet">{formatPercent(shares[stretch])}</span>
              </li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}
