import { Name, Names } from "@arena/ui";
import { Rank } from "@arena/ui/results";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Badges, type Standing } from "../ladder/standing";
import { Empty } from "../parts/basics";
import { LADDER_SCALE } from "../parts/format";
import { useSliding } from "../parts/use-sliding";

/** The leading entrants always stay. The rest take turns in the other rows, so that everybody sees their own name. */
const [ROWS, LEADERS] = [15, 3];
const TURN_MS = 9000;

/** The ladder, to be read from the back of a room. */
export function BigLadder({ standings: ladder }: { standings: Standing[] }) {
  // House bots win nothing, so they come last, and the entrants are numbered among themselves.
  const standings = useMemo(() => ladder.toSorted((a, b) => Number(a.isHouse) - Number(b.isHouse)), [ladder]);
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurn((before) => before + 1), TURN_MS);
    return () => clearInterval(timer);
  }, []);
  const list = useSliding("li", standings);

  const others = ROWS - LEADERS;
  const pages = Math.max(1, Math.ceil((standings.length - LEADERS) / others));
  // The last page reaches back, so that it is full too.
  const from = Math.max(LEADERS, Math.min(LEADERS + (turn % pages) * others, standings.length - others));
  const shown = [...standings.slice(0, LEADERS), ...standings.slice(from, from + others)];
  const startsGroup = (index: number): boolean =>
    (index === LEADERS && from > LEADERS) || (index > 0 && shown[index].isHouse && !shown[index - 1].isHouse);
  return (
    <div class="box big-ladder" ref={list}>
      <h2>Best entrants</h2>
      {shown.length === 0 && <Empty>The first working bot goes here.</Empty>}
      <Names among={standings.map(({ name }) => name)}>
        <ol style={{ "--rows": ROWS }}>
          {shown.map((row, index) => (
            <li key={row.name} class={startsGroup(index) ? "after-gap" : undefined}>
              {row.matches > 0 && !row.isHouse ? (
                <Rank of={standings.indexOf(row) + 1} />
              ) : (
                <span class="rank">–</span>
              )}
              <b class={row.isHouse ? "quiet" : undefined}>
                <Name of={row.name} />
              </b>
              <Badges of={row} />
              <span class="elo">{row.matches > 0 && LADDER_SCALE.format(row.rating.elo)}</span>
            </li>
          ))}
        </ol>
      </Names>
    </div>
  );
}
