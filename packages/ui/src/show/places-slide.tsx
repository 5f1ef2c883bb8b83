import { formatNumber } from "../basics/format";
import { PLACES_A_SCREEN, type Place, type Screen } from "../show-plan/screens";
import { titleOf } from "../show-plan/titles";
import { Crowd } from "./crowd";
import { PlaceList } from "./place-list";
import { RoadList } from "./road";

/** Any more names would not fit above the places. */
const MAX_RUNNING = 12;
/** Places that are known already fill the list up to this length. */
const MIN_LISTED = 5;

/** The places just revealed, under their bots' opponents and the bots that are still to come. */
export function PlacesSlide(screen: Extract<Screen, { kind: "places" }>) {
  const { from, until, places, running, roads } = screen;
  const fresh = until - from;
  const hasCrowd = (roads?.length ?? 0) < 2 && fresh < PLACES_A_SCREEN && running.length <= MAX_RUNNING;
  return (
    <div class="slide countdown">
      <h1>{titleOf(screen)}</h1>
      <div class="aside">
        {roads?.map((road) => (
          <RoadList key={road.name} road={road} />
        ))}
        <div>
          <h2>{formatNumber(from)} still to be revealed</h2>
          {hasCrowd && <Crowd names={running} />}
        </div>
      </div>
      <PlaceList
        places={places.slice(0, Math.max(fresh, MIN_LISTED))}
        fresh={fresh}
        room={roads ? 15 : hasCrowd ? 18 : 22}
      />
    </div>
  );
}

export function SeedsSlide({ places }: { places: Place[] }) {
  return (
    <div class="slide">
      <h1>Qualifying</h1>
      <PlaceList places={places} areSeeds />
      <p class="quiet">Every bot played every other. Nobody is out yet: these points only give the seeds.</p>
    </div>
  );
}
