import { DYNAMITE } from "@arena/boulders-core";
import { formatNumber } from "@arena/ui";

/** A match is cut into at most this many stretches. */
const STRETCHES = 40;
const MAX_BANDS = 4;

/** One kind of move in the chart. */
export interface Band {
  label: string;
  /** The CSS class that colours it. */
  tone: string;
  /** Its share of each stretch. */
  shares: number[];
  /** Its outline in a box that is 1000 wide and 100 high, stacked on the bands before it. */
  outline: string;
}

interface Kind {
  label: string;
  tone: string;
  has(move: number): boolean;
}

/** A bot's favourite positions, if it has some; otherwise ranges, since it would all be "other". */
function kindsOf(moves: Int32Array): Kind[] {
  const counts = new Map<number, number>();
  for (const move of moves) if (move !== DYNAMITE) counts.set(move, (counts.get(move) ?? 0) + 1);
  const favourites = [...counts]
    .filter(([, count]) => count >= moves.length * 0.03)
    .sort((a, b) => b[1] - a[1])
    .slice(0, MAX_BANDS)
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
    ...positions.map((kind, index) => ({ ...kind, tone: `tone${index}` })),
    { label: "other", tone: "tone-other", has: (move) => move !== DYNAMITE },
    { label: "dynamite", tone: "tone-dynamite", has: () => true },
  ];
}

/** The games in a stretch of a chart that is `span` games across. */
export function strideOf(span: number): number {
  return Math.max(1, Math.ceil(span / STRETCHES));
}

/** How often a bot played each kind of move, stretch by stretch. */
export function mixOfMoves(moves: Int32Array, span: number): Band[] {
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
  const bands = kinds.map(({ label, tone }, index): Band => {
    const shares = counts[index].map((count, stretch) => count / (endOf(stretch) - stretch * stride));
    const above = below.map((height, stretch) => height + shares[stretch]);
    const outline = [...edge(above), ...edge(below).reverse()].join(" ");
    below = above;
    return { label, tone, shares, outline };
  });
  return bands.filter(({ shares }) => shares.some((share) => share > 0));
}
