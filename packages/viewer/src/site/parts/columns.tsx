import type { SiteResult, SiteStanding, SiteTie } from "../../data/tournament";
import { formatNumber } from "../../shell/format";
import { roundName } from "./rounds";
import type { Column } from "./standings";
import { formatCounts, formatMargin, TallyBar } from "./tally";

type StandingsColumn = Column<SiteStanding>;

const POINTS: StandingsColumn = { title: "Points", cell: ({ points }) => formatNumber(points) };
const SHARE: StandingsColumn = { title: "Points a match", cell: ({ share }) => share?.toFixed(3) };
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

function reached(rounds: SiteTie[][]): StandingsColumn {
  const cell = ({ name }: SiteStanding): string => {
    const out = rounds.findIndex((ties) => !ties.some(({ winner }) => winner === name));
    return out < 0 ? "Winner" : roundName(rounds.length - out);
  };
  return { title: "Reached", cell };
}

/** The columns of a tournament's standings. The first is the one that the order follows. */
export function columnsOf({
  standings,
  bracket,
}: Pick<SiteResult, "standings" | "bracket">): StandingsColumn[] {
  const has = (key: "share" | "buchholz"): boolean =>
    standings.some((standing) => standing[key] !== undefined);
  const order = bracket?.length ? reached(bracket) : has("share") ? SHARE : POINTS;
  return [
    order,
    ...(has("buchholz") ? [BUCHHOLZ] : []),
    ...(order === POINTS ? [] : [{ ...POINTS, extra: true }]),
    TALLY,
    MARGIN,
    ...(standings.some(({ forfeits }) => forfeits > 0) ? [FORFEITS] : []),
  ];
}
