import type { Reason, Standing, Tie } from "@arena/game/internal/results";
import { type ComponentChildren, Fragment } from "preact";
import { formatNumber, formatSigned, percent, Scroller } from "../basics";
import { roundName } from "../tournament";
import { findByName, SearchBox, useFirstOf, useRemembered } from "./lists";
import { BotLink, type Linking, Rank, TieBreakRow } from "./rows";
import { formatCounts, formatMargin, TallyBar } from "./tally";

/** A field larger than this gets a search box. */
const SMALL_FIELD = 24;
/** Any more rows wait behind a button, which keeps what follows within reach. */
const FIRST_ROWS = 100;

type Rating = Standing["rating"];
/** Its rating is null until it has played. */
type RatedBot = Pick<Standing, "rank" | "name"> & { reason?: Reason; rating: Rating | null };

/** How ratings are written and drawn. */
export interface Scale {
  /** The rating that gets a dashed line. */
  centre: number;
  format(elo: number): string;
  /** The titles of the last two columns. */
  titles: [rating: string, interval: string];
}

const AROUND_ZERO: Scale = {
  centre: 0,
  format: (elo) => formatSigned(Math.round(elo)),
  titles: ["Elo", "Interval"],
};

/** A column between a bot's name and its rating. */
export interface Column<Row> {
  title: string;
  cell(row: Row): ComponentChildren;
  /** Whether a phone does without it. */
  extra?: boolean;
}

interface Props<Row> extends Linking {
  /** Best first. */
  standings: readonly Row[];
  columns: readonly Column<Row>[];
  scale?: Scale;
  /** What follows a bot's name. */
  tags?(row: Row): ComponentChildren;
}

export function formatRange({ low, high }: Rating, { format } = AROUND_ZERO): string {
  return `${format(low)} to ${format(high)}`;
}

function Interval(props: { rating: Rating; scale: Scale; lowest: number; span: number }) {
  const { rating, scale, lowest, span } = props;
  const at = (elo: number): string => percent(elo - lowest, span);
  const range = formatRange(rating, scale);
  return (
    <span class="interval" role="img" aria-label={range} title={range} style={{ "--zero": at(scale.centre) }}>
      <i style={{ left: at(rating.low), width: percent(rating.high - rating.low, span) }} />
      <b style={{ left: at(rating.elo) }} />
    </span>
  );
}

/** Ranked bots with their ratings, for a tournament or a ladder. */
export function Standings<Row extends RatedBot>(props: Props<Row>) {
  const { standings, columns, scale = AROUND_ZERO, tags, linkTo } = props;
  const [search, setSearch] = useRemembered("search", "");
  const ratings = standings.flatMap(({ rating }) => rating ?? []);
  const lowest = Math.min(scale.centre, ...ratings.map(({ low }) => low));
  const span = Math.max(scale.centre + 1, ...ratings.map(({ high }) => high)) - lowest;
  const found = findByName(standings, search);
  const [shown, more] = useFirstOf("standings", found, FIRST_ROWS);
  return (
    <>
      {standings.length > SMALL_FIELD && <SearchBox label="Find a bot" value={search} onInput={setSearch} />}
      <Scroller class="scrolls" label="The table of standings">
        <table class="list standings">
          <thead>
            <tr>
              <th>#</th>
              <th class="words">Bot</th>
              {columns.map(({ title, extra }) => (
                <th key={title} class={extra ? "extra" : undefined}>
                  {title}
                </th>
              ))}
              <th>{scale.titles[0]}</th>
              <th class="words interval-column">{scale.titles[1]}</th>
            </tr>
          </thead>
          <tbody>
            {shown.map((row) => (
              <Fragment key={row.name}>
                <tr>
                  <td>{row.rating && <Rank of={row.rank} />}</td>
                  <th class="words" scope="row">
                    <BotLink name={row.name} linkTo={linkTo} />
                    {tags?.(row)}
                  </th>
                  {columns.map(({ title, cell, extra }) => (
                    <td key={title} class={extra ? "extra quiet" : "figure"}>
                      {cell(row)}
                    </td>
                  ))}
                  <td class="figure">{row.rating ? scale.format(row.rating.elo) : "–"}</td>
                  <td class="interval-column">
                    {row.rating && <Interval rating={row.rating} scale={scale} lowest={lowest} span={span} />}
                  </td>
                </tr>
                <TieBreakRow of={row.reason} columns={columns.length + 3} />
              </Fragment>
            ))}
          </tbody>
        </table>
      </Scroller>
      {search && found.length === 0 && <p class="quiet">No bot has that in its name.</p>}
      {more}
    </>
  );
}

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
