import { formatNumber, Name, visible } from "../basics";
import { formatScore, Rank } from "../results";
import { PLACES_A_SCREEN, type Place, type Road, type Screen, titleOf } from "../show-plan";

/** More names than this could not be read from the back of a room. */
const MAX_NAMED = 100;

/** Bots, side by side. */
export function Crowd({ names }: { names: readonly string[] }) {
  if (names.length > MAX_NAMED) return null;
  return (
    <ul class="crowd" style={{ "--size": Math.min(1.1, 3.8 / Math.sqrt(names.length)) }}>
      {names.map((name, index) => (
        <li key={name} style={{ "--order": index / names.length }}>
          <Name of={name} />
        </li>
      ))}
    </ul>
  );
}

function verbOf({ points }: Road["stages"][number]): string {
  if (!points) return "Against";
  return points[0] === points[1] ? "Drew with" : points[0] > points[1] ? "Beat" : "Lost to";
}

/** A Swiss bot's opponents, stage by stage. */
function RoadList({ road }: { road: Road }) {
  return (
    <div class="road" style={{ "--size": Math.min(1, 7 / (road.stages.length + 1)) }}>
      <h2>
        <Name of={road.name} /> <span>stage by stage</span>
      </h2>
      <ol>
        {road.stages.map((stage, index) => (
          <li key={index}>
            <span class="quiet">
              {stage.opponent === null ? "Sat out, as the number of bots is odd" : verbOf(stage)}
            </span>
            {stage.opponent !== null && (
              <>
                <Name of={stage.opponent} />
                <b>{stage.points ? formatScore(stage.points) : "secret"}</b>
              </>
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}

/** It leads into one of a leader's earlier wins. */
export function LookBackSlide({ name, opponent, road }: { name: string; opponent: string; road?: Road }) {
  return (
    <div class="slide look-back">
      <h1>
        A look back at <Name of={name} />
      </h1>
      {road && <RoadList road={road} />}
      <p>
        Its place is still to be revealed. Next, a match that it won against <Name of={opponent} />.
      </p>
    </div>
  );
}

/** Any more names would not fit above the places. */
const MAX_RUNNING = 12;
/** Places that are known already fill the list up to this length. */
const MIN_LISTED = 5;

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
