import type { Pair } from "@arena/game";
import { formatNumber, Name } from "../basics";

/** One line of a {@link TieBox}. */
export interface Side {
  /** Null for a bye. It is absent while nobody is known. */
  name?: string | null;
  seed?: number | null;
  points?: number;
  /** It is absent while there is no result. */
  won?: boolean;
  onSeeding?: boolean;
}

function Line({ name, seed, points, won, onSeeding }: Side) {
  return (
    <span class={won ? "through" : won === false || !name ? "quiet" : undefined}>
      {seed !== undefined && <small>{seed}</small>}
      {name ? <Name of={name} /> : <em>{name === null ? "bye" : "?"}</em>}
      {onSeeding && <small class="seeding">won on seeding</small>}
      {points !== undefined && <b>{formatNumber(points)}</b>}
    </span>
  );
}

/** Two bots' meeting. */
export function TieBox({ sides, href }: { sides: Pair<Side>; href?: string }) {
  return (
    <a class="tie" href={href}>
      <Line {...sides[0]} />
      <Line {...sides[1]} />
    </a>
  );
}
