import { formatNumber } from "../../shell/format";
import { Crowd } from "./crowd";
import { PlaceList } from "./place-list";
import { RoadList } from "./road";
import { PLACES_A_SCREEN, type Place, type Screen } from "./screens";
import { titleOf } from "./titles";

/** Any more names would not fit beside the places. */
const MAX_RUNNING = 12;

/** One screen of the standings, beside the new bots' opponents or else the bots that are still to come. */
export function PlacesSlide(screen: Extract<Screen, { kind: "places" }>) {
  const { from, until, places, running, roads } = screen;
  return (
    <div class="slide">
      <h1>{titleOf(screen)}</h1>
      <div class="countdown">
        <PlaceList places={places} unknown={from % PLACES_A_SCREEN} fresh={until - from} />
        <div class="aside">
          {roads?.map((road) => (
            <RoadList key={road.name} road={road} />
          ))}
          <h2>{formatNumber(from)} still in the running</h2>
          {(roads?.length ?? 0) < 2 && running.length <= MAX_RUNNING && <Crowd names={running} />}
        </div>
      </div>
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
