import type { Qualifier } from "@arena/game/internal/results";
import { formatNumber, Scroller } from "@arena/ui";
import { BotLink, type Linking, TieBreakRow, useFirstOf } from "@arena/ui/results";
import { Fragment } from "preact";

const FIRST_ROWS = 16;

/** A knockout's qualifying table. */
export function Seeding({ seeding, linkTo }: Linking & { seeding: Qualifier[] }) {
  const [shown, more] = useFirstOf("seeding", seeding, FIRST_ROWS);
  return (
    <>
      <Scroller class="scrolls" label="The qualifying table">
        <table class="list qualifying">
          <thead>
            <tr>
              <th>Seed</th>
              <th class="words">Bot</th>
              <th>Points</th>
            </tr>
          </thead>
          <tbody>
            {shown.map(({ seed, name, points, reason }) => (
              <Fragment key={name}>
                <tr>
                  <td>{seed}</td>
                  <th class="words" scope="row">
                    <BotLink name={name} linkTo={linkTo} />
                  </th>
                  <td class="figure">{formatNumber(points)}</td>
                </tr>
                <TieBreakRow of={reason} columns={2} />
              </Fragment>
            ))}
          </tbody>
        </table>
      </Scroller>
      {more}
    </>
  );
}
