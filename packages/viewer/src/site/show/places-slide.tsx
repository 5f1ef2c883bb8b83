import type { SiteResult } from "../../data/tournament";
import { formatNumber } from "../../shell/format";
import { Name } from "../../shell/name";
import { columnsOf } from "../parts/columns";
import { Rank } from "../parts/rank";
import { Crowd } from "./crowd";
import { PLACES_A_SCREEN } from "./steps";

/** One screen of the standings, known from the index `from` on, beside the bots that are still to come. */
export function PlacesSlide({ result, from, until }: { result: SiteResult; from: number; until: number }) {
  const { standings } = result;
  const top = from - (from % PLACES_A_SCREEN);
  const [best, worst] = [standings[from].rank, standings[until - 1].rank];
  const [figure] = columnsOf(result);
  const place = until - from > 1 ? `Sharing place ${best}` : `Place ${best}`;
  return (
    <div class="slide">
      <h1>{best === worst ? place : `Places ${best} to ${worst}`}</h1>
      <div class="countdown">
        <div>
          <p class="caps">{figure.title}</p>
          <ol>
            {standings.slice(top, top + PLACES_A_SCREEN).map((standing, row) =>
              top + row < from ? (
                <li key={top + row} class="unknown quiet">
                  ?
                </li>
              ) : (
                <li
                  key={top + row}
                  class={top + row < until ? "fresh" : undefined}
                  style={{ "--order": until - 1 - top - row }}
                >
                  <Rank of={standing.rank} />
                  <Name of={standing.name} />
                  <b>{figure.cell(standing)}</b>
                </li>
              ),
            )}
          </ol>
        </div>
        <div>
          <h2>{formatNumber(from)} still in the running</h2>
          <Crowd bots={standings.slice(0, from)} />
        </div>
      </div>
    </div>
  );
}
