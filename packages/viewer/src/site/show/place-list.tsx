import { visible } from "../../shell/format";
import { Name } from "../../shell/name";
import { Rank } from "../parts/rank";
import type { Place } from "./screens";

interface Props {
  places: readonly Place[];
  /** How many of them, from the top, have just been revealed. */
  fresh?: number;
  /** Whether their ranks are seeds, which win no medal. */
  areSeeds?: boolean;
  /** The height that they must fit into, in ems. */
  room?: number;
}

const LETTERS_A_LINE = 105;

/** About how tall its row is, in ems. */
function heightOf({ tieBreak }: Place): number {
  return Math.max(2.3, 2 + 1.2 * Math.ceil((tieBreak?.length ?? 0) / LETTERS_A_LINE));
}

/** Places, each with its figure and any tie-break. */
export function PlaceList({ places, fresh = 0, areSeeds, room = 23 }: Props) {
  const height = places.reduce((sum, place) => sum + heightOf(place), 0);
  return (
    <ol class="places" style={{ "--size": Math.min(1.1, room / height) }}>
      {places.map(({ rank, name, figure, tieBreak }, row) => (
        <li key={name} class={row < fresh ? "fresh" : undefined} style={{ "--order": fresh - 1 - row }}>
          {areSeeds ? <span class="seeded">Seed {rank}</span> : <Rank of={rank} />}
          <Name of={name} />
          <b>{figure}</b>
          {tieBreak && <small>{visible(tieBreak)}</small>}
        </li>
      ))}
    </ol>
  );
}
