import { useState } from "preact/hooks";
import { formatNumber, formatSigned, percent } from "../shell/format";
import type { Field } from "./field";
import { BotLink, formatMargin, Section, TallyBar, useFirstOf } from "./parts";

/** A field larger than this gets a search box. */
const SMALL_FIELD = 24;
/** Any more rows wait behind a button, which keeps the cross table within reach. */
const FIRST_ROWS = 100;

/** How each built-in format orders bots that its main measure leaves level. */
const TIE_BREAKS = new Map([
  [
    "round-robin",
    "Bots level on points are ranked by their points against each other, then by the strength of the bots they took points from (Sonneborn-Berger), then by wins. Any still level share a place.",
  ],
  [
    "swiss",
    "Bots are ranked by points per match, so a bye costs nothing. Level bots are ranked by how well their opponents did (Buchholz), then by their points against each other. Any still level share a place.",
  ],
  [
    "knockout",
    "Bots that went out in the same round are ranked by their place in qualifying, not by these points.",
  ],
  ["gauntlet", "Bots that took the same points from the challenger share a place."],
]);

export function Standings({ field }: { field: Field }) {
  const { standings, format } = field.data;
  const [search, setSearch] = useState("");
  const large = standings.length > SMALL_FIELD;
  const lowest = Math.min(0, ...standings.map(({ rating }) => rating.low));
  const span = Math.max(1, ...standings.map(({ rating }) => rating.high)) - lowest;
  const at = (elo: number): string => percent(elo - lowest, span);
  const anyForfeits = standings.some(({ forfeits }) => forfeits > 0);
  const found = [...standings.entries()].filter(([, { name }]) =>
    name.toLowerCase().includes(search.toLowerCase()),
  );
  const [shown, more] = useFirstOf(found, FIRST_ROWS);
  const tieBreaks = TIE_BREAKS.get(format);
  return (
    <Section title="Standings" note="Ratings with 95% intervals. The field averages 0.">
      {large && (
        <input
          type="search"
          placeholder="Find a bot"
          aria-label="Find a bot"
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      <div class="scrolls">
        <table class="list standings">
          <thead>
            <tr>
              <th>#</th>
              <th class="words">Bot</th>
              <th>Points</th>
              <th class="extra" colSpan={2}>
                Won · drawn · lost
              </th>
              <th class="extra">Margin</th>
              {anyForfeits && <th class="extra">Forfeits</th>}
              <th>Elo</th>
              <th class="words interval-column">Interval</th>
            </tr>
          </thead>
          <tbody>
            {shown.map(([bot, standing]) => {
              const { rank, points, wins, draws, losses, margin, forfeits, rating } = standing;
              const range = `${formatSigned(Math.round(rating.low))} to ${formatSigned(Math.round(rating.high))}`;
              return (
                <tr key={bot}>
                  <td>
                    <span class={`rank rank${rank}`}>{rank}</span>
                  </td>
                  <th class="words" scope="row">
                    <BotLink field={field} bot={bot} />
                  </th>
                  <td>
                    <b>{formatNumber(points)}</b>
                  </td>
                  <td class="extra">
                    <TallyBar tally={standing} />
                  </td>
                  <td class="extra quiet">{[wins, draws, losses].map(formatNumber).join(" · ")}</td>
                  <td class="extra quiet">{formatMargin(margin)}</td>
                  {anyForfeits && (
                    <td class={forfeits > 0 ? "extra fault" : "extra quiet"}>{formatNumber(forfeits)}</td>
                  )}
                  <td>
                    <b>{formatSigned(Math.round(rating.elo))}</b>
                  </td>
                  <td class="interval-column">
                    <span
                      class="interval"
                      role="img"
                      aria-label={range}
                      title={range}
                      style={{ "--zero": at(0) }}
                    >
                      <i style={{ left: at(rating.low), width: percent(rating.high - rating.low, span) }} />
                      <b style={{ left: at(rating.elo) }} />
                    </span>
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      {found.length === 0 && <p class="quiet">No bot has that in its name.</p>}
      {more}
      {tieBreaks && <p class="tie-breaks quiet">{tieBreaks}</p>}
    </Section>
  );
}
