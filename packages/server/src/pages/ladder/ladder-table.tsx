import { formatNumber, Names } from "@arena/ui";
import { type Column, Standings } from "@arena/ui/results";
import type { LadderInfo } from "../../ladder/routes";
import { to } from "../addresses";
import { LADDER_SCALE } from "../parts/format";
import { Badge, Empty } from "../parts/states";
import { useSliding } from "../parts/use-sliding";
import { Badges, type Standing } from "./standing";

type Row = Omit<Standing, "rating"> & { rating: Standing["rating"] | null };

const COLUMNS: Column<Row>[] = [
  { title: "Version", cell: ({ isHouse, versionNumber }) => (isHouse ? "" : versionNumber), extra: true },
  { title: "Matches", cell: ({ matches }) => formatNumber(matches), extra: true },
];

export function LadderTable({ ladder: { standings } }: { ladder: LadderInfo }) {
  const rows = standings.map((row) => ({ ...row, rating: row.matches > 0 ? row.rating : null }));
  const table = useSliding("tbody tr", standings);
  if (rows.length === 0) return <Empty>Nobody is on the ladder yet. The first working bot goes here.</Empty>;
  return (
    <div class="ladder stack" ref={table}>
      <Names among={standings.map(({ name }) => name)}>
        <Standings
          standings={rows}
          columns={COLUMNS}
          scale={LADDER_SCALE}
          tags={(row) => <Badges of={row} />}
          linkTo={to.bot}
        />
      </Names>
      <ul class="key footnote quiet">
        <li>
          A bot that is rated 100 above another takes about 64% of the points between them. Its range narrows
          as it plays.
        </li>
        <li>
          <Badge>house</Badge> comes with the game, so that you always have a bot to beat next.
        </li>
        <li>
          <Badge tone="good">new</Badge> has played few matches, so its rating is provisional and may still
          jump.
        </li>
      </ul>
    </div>
  );
}
