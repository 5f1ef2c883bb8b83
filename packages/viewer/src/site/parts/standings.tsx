import type { ComponentChildren } from "preact";
import type { SiteStanding } from "../../data/tournament";
import { formatSigned, percent } from "../../shell/format";
import { Scroller } from "../../shell/scroller";
import { BotLink, type Linking } from "./bot-link";
import { Rank } from "./rank";
import { useFirstOf, useRemembered } from "./remembered";

/** A field larger than this gets a search box. */
const SMALL_FIELD = 24;
/** Any more rows wait behind a button, which keeps what follows within reach. */
const FIRST_ROWS = 100;

type Rating = SiteStanding["rating"];
type RatedBot = Pick<SiteStanding, "rank" | "name" | "rating">;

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
}

export function formatRange({ low, high }: Rating): string {
  return `${formatSigned(Math.round(low))} to ${formatSigned(Math.round(high))}`;
}

function Interval({ rating, lowest, span }: { rating: Rating; lowest: number; span: number }) {
  const at = (elo: number): string => percent(elo - lowest, span);
  const range = formatRange(rating);
  return (
    <span class="interval" role="img" aria-label={range} title={range} style={{ "--zero": at(0) }}>
      <i style={{ left: at(rating.low), width: percent(rating.high - rating.low, span) }} />
      <b style={{ left: at(rating.elo) }} />
    </span>
  );
}

function searchable(text: string): string {
  return text.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();
}

/** Ranked bots with their ratings, for a tournament or a ladder. */
export function Standings<Row extends RatedBot>({ standings, columns, linkTo }: Props<Row>) {
  const [search, setSearch] = useRemembered("search", "");
  const lowest = Math.min(0, ...standings.map(({ rating }) => rating.low));
  const span = Math.max(1, ...standings.map(({ rating }) => rating.high)) - lowest;
  const found = standings.filter(({ name }) => searchable(name).includes(searchable(search)));
  const [shown, more] = useFirstOf("standings", found, FIRST_ROWS);
  return (
    <>
      {standings.length > SMALL_FIELD && (
        <input
          type="search"
          class="search"
          placeholder="Find a bot"
          aria-label="Find a bot"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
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
              <th>Elo</th>
              <th class="words interval-column">Interval</th>
            </tr>
          </thead>
          <tbody>
            {shown.map((row) => (
              <tr key={row.name}>
                <td>
                  <Rank of={row.rank} />
                </td>
                <th class="words" scope="row">
                  <BotLink name={row.name} linkTo={linkTo} />
                </th>
                {columns.map(({ title, cell, extra }) => (
                  <td key={title} class={extra ? "extra quiet" : "figure"}>
                    {cell(row)}
                  </td>
                ))}
                <td class="figure">{formatSigned(Math.round(row.rating.elo))}</td>
                <td class="interval-column">
                  <Interval rating={row.rating} lowest={lowest} span={span} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {search && found.length === 0 && <p class="quiet">No bot has that in its name.</p>}
      {more}
    </>
  );
}
