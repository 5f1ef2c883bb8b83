import type { Qualifier } from "@arena/game/internal/results";
import { formatNumber } from "../../shell/format";
import { Scroller } from "../../shell/scroller";
import { BotLink, type Linking } from "./bot-link";
import { useFirstOf } from "./remembered";

const FIRST_ROWS = 16;

const TIE_BREAKS: Record<NonNullable<Qualifier["tieBreak"]>, string> = {
  "head-to-head": "Head to head",
  "sonneborn-berger": "Beat stronger bots",
  wins: "More wins",
  lot: "By lot",
};

/** A knockout's qualifying table. */
export function Seeding({ seeding, linkTo }: Linking & { seeding: Qualifier[] }) {
  const [shown, more] = useFirstOf("seeding", seeding, FIRST_ROWS);
  const anyLevel = seeding.some(({ tieBreak }) => tieBreak);
  return (
    <>
      <Scroller class="scrolls" label="The qualifying table">
        <table class="list qualifying">
          <thead>
            <tr>
              <th>Seed</th>
              <th class="words">Bot</th>
              <th>Points</th>
              {anyLevel && <th class="words">Above the next seed</th>}
            </tr>
          </thead>
          <tbody>
            {shown.map(({ seed, name, points, tieBreak }) => (
              <tr key={name}>
                <td>{seed}</td>
                <th class="words" scope="row">
                  <BotLink name={name} linkTo={linkTo} />
                </th>
                <td class="figure">{formatNumber(points)}</td>
                {anyLevel && <td class="words tie-break quiet">{tieBreak && TIE_BREAKS[tieBreak]}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {more}
    </>
  );
}
