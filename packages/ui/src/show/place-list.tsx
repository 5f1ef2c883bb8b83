import { visible } from "../basics/format";
import { Name } from "../basics/name";
import { Rank } from "../results/rank";
import type { Place } from "../show-plan/screens";

interface Props {
  places: readonly Place[];
  /** How many of them, from the top, have just been revealed. */
  fresh?: number;
  /** Whether their ranks are seeds, which win no medal. */
  areSeeds?: boolean;
  /** The height that they must fit into, in ems. */
  room?: number;
}

const SIZES = [1.1, 1, 0.9, 0.8, 0.7];
const SMALLEST = 0.6;
/** At size 1. */
const LETTERS_A_LINE = 105;

/** About how tall their rows are, in the slide's ems. */
function heightOf(places: readonly Place[], size: number): number {
  const lines = ({ tieBreak }: Place): number => Math.ceil((size * (tieBreak?.length ?? 0)) / LETTERS_A_LINE);
  return size * places.reduce((sum, place) => sum + Math.max(2.5, 2 + 1.2 * lines(place)), 0);
}

/** Places, each with its figure and any tie-break. */
export function PlaceList({ places, fresh = 0, areSeeds, room = 23 }: Props) {
  const size = SIZES.find((candidate) => heightOf(places, candidate) <= room) ?? SMALLEST;
  return (
    <ol class="places" style={{ "--size": size }}>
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
