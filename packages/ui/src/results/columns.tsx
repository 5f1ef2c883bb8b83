import type { Standing, Tie } from "@arena/game/internal/results";
import { formatNumber } from "../basics";
import { roundName } from "../tournament";
import type { Column } from "./standings";
import { formatCounts, formatMargin, TallyBar } from "./tally";

type Figures = Omit<Standing, "reason">;
type StandingsColumn = Column<Figures>;

const POINTS: StandingsColumn = { title: "Points", cell: ({ points }) => formatNumber(points) };
const SHARE: StandingsColumn = { title: "Points a match", cell: ({ share }) => share?.toFixed(3) ?? "" };

function reached(rounds: Tie[][]): StandingsColumn {
  const cell = ({ name }: Figures): string => {
    const out = rounds.findIndex((ties) => !ties.some(({ winner }) => winner === name));
    return out < 0 ? "Winner" : roundName(rounds.length - out);
  };
  return { title: "Reached", cell };
}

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
export function columnsOf(standings: readonly Figures[], bracket: Tie[][] | null = null): StandingsColumn[] {
  const hasShares = standings.some(({ share }) => share !== undefined);
  const order = bracket?.length ? reached(bracket) : hasShares ? SHARE : POINTS;
  return [
    order,
    ...(standings.some(({ buchholz }) => buchholz !== undefined) ? [BUCHHOLZ] : []),
    ...(order === POINTS ? [] : [{ ...POINTS, extra: true }]),
    TALLY,
    ...(standings.some(({ margin }) => margin !== null) ? [MARGIN] : []),
    ...(standings.some(({ forfeits }) => forfeits > 0) ? [FORFEITS] : []),
  ];
}
