import { Name } from "../../shell/name";
import { Rank } from "../parts/rank";
import type { Place } from "./screens";

interface Props {
  places: readonly Place[];
  /** How many empty lines stand above them. */
  unknown?: number;
  /** How many of them, from the top, have just been revealed. */
  fresh?: number;
  /** Whether their ranks are seeds, which win no medal. */
  areSeeds?: boolean;
}

/** Places, each with its figure and any tie-break. */
export function PlaceList({ places, unknown = 0, fresh = 0, areSeeds }: Props) {
  return (
    <ol class="places">
      {Array.from({ length: unknown }, (_, row) => (
        <li key={row} class="unknown quiet">
          ?
        </li>
      ))}
      {places.map(({ rank, name, figure, tieBreak }, row) => (
        <li
          key={`bot ${name}`}
          class={row < fresh ? "fresh" : undefined}
          style={{ "--order": fresh - 1 - row }}
        >
          {areSeeds ? <span class="seeded">Seed {rank}</span> : <Rank of={rank} />}
          <Name of={name} />
          <b>{figure}</b>
          {tieBreak && <small>{tieBreak}</small>}
        </li>
      ))}
    </ol>
  );
}
