import { formatNumber } from "../../shell/format";
import { Name } from "../../shell/name";
import { Rank } from "../parts/rank";
import { Crowd } from "./crowd";
import { PLACES_A_SCREEN, type Step } from "./steps";

/** One screen of the standings, known from the index `from` on, beside the bots that are still to come. */
export function PlacesSlide({ from, until, figure, places, running }: Extract<Step, { kind: "places" }>) {
  const fresh = until - from;
  const [best, worst] = [places[0].rank, places[fresh - 1].rank];
  const place = fresh > 1 ? `Sharing place ${best}` : `Place ${best}`;
  return (
    <div class="slide">
      <h1>{best === worst ? place : `Places ${best} to ${worst}`}</h1>
      <div class="countdown">
        <div>
          <p class="caps">{figure}</p>
          <ol>
            {Array.from({ length: from % PLACES_A_SCREEN }, (_, row) => (
              <li key={row} class="unknown quiet">
                ?
              </li>
            ))}
            {places.map((place, row) => (
              <li
                key={`bot ${place.name}`}
                class={row < fresh ? "fresh" : undefined}
                style={{ "--order": fresh - 1 - row }}
              >
                <Rank of={place.rank} />
                <Name of={place.name} />
                <b>{place.figure}</b>
              </li>
            ))}
          </ol>
        </div>
        <div>
          <h2>{formatNumber(from)} still in the running</h2>
          <Crowd names={running} />
        </div>
      </div>
    </div>
  );
}
