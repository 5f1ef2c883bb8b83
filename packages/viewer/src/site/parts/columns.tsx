import { formatNumber } from "@arena/ui";
import type { SiteResult, SiteStanding } from "../../data/tournament";
import { leadingFigure, POINTS } from "./leading-figure";
import type { Column } from "./standings";
import { formatCounts, formatMargin, TallyBar } from "./tally";

type StandingsColumn = Column<SiteStanding>;

const BUCHHOLZ: StandingsColumn = {
  title: "Buchholz",
  cell: ({ buchholz }) => buchholz?.toFixed(3),
  extra: true,
};
const MARGIN: StandingsColumn = { title: "Margin", cell: ({ margin }) => formatMargin(margin), extra: true };
const TALLY: StandingsColumn = {
  title: "Won · drawn · lost",
  cell: (standing) => (
    <span class="counts">
      <TallyBar tally={standing} />
      <span>{formatCounts(standing)}</span>
    </span>
  ),
  extra: true,
};
const FORFEITS: StandingsColumn = {
  title: "Forfeits",
  cell: ({ forfeits }) => <span class={forfeits > 0 ? "fault" : undefined}>{formatNumber(forfeits)}</span>,
  extra: true,
};

/** The columns of a tournament's standings. The first is the one that the order follows. */
export function columnsOf({
  standings,
  bracket,
}: Pick<SiteResult, "standings" | "bracket">): StandingsColumn[] {
  const order = leadingFigure({ standings, bracket });
  return [
    order,
    ...(standings.some(({ buchholz }) => buchholz !== undefined) ? [BUCHHOLZ] : []),
    ...(order === POINTS ? [] : [{ ...POINTS, extra: true }]),
    TALLY,
    MARGIN,
    ...(standings.some(({ forfeits }) => forfeits > 0) ? [FORFEITS] : []),
  ];
}
