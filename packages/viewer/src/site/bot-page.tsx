import { SEATS } from "@arena/game/internal";
import { describeFault } from "../replay/forfeits";
import {
  capitalise,
  formatMs,
  formatNumber,
  formatPercent,
  formatSigned,
  plural,
  visible,
} from "../shell/format";
import { Name } from "../shell/name";
import { Problem } from "../shell/problem";
import { type Field, formatTally } from "./field";
import { useMatches } from "./load";
import { formatMargin, Section, Stat, TallyBar, useFirstOf } from "./parts";

interface Props {
  field: Field;
  bot: number;
}

function Forfeits({ field, bot }: Props) {
  const { rows = [], problem } = useMatches(field, bot);
  const forfeits = rows.flatMap(([bots, , round, , , , , replay, faults]) =>
    SEATS.flatMap((seat) => {
      const fault = faults?.[seat];
      return fault && bots[seat] === bot ? { fault, round, replay, opponent: bots[1 - seat] } : [];
    }),
  );
  const [shown, more] = useFirstOf(forfeits);
  return (
    <Section title="Forfeits">
      {problem && <Problem title="The forfeits cannot be listed" causes={[problem]} />}
      <ul class="forfeits">
        {shown.map(({ fault, round, replay, opponent }, index) => (
          <li key={index}>
            <a
              href={
                replay
                  ? `${field.link(bot, opponent, replay)}&turn=${Math.max(0, fault.turn)}`
                  : field.link(bot, opponent)
              }
            >
              <b>{capitalise(describeFault(fault, field.turnName))}</b> in match {round + 1} against{" "}
              <Name of={field.names[opponent]} />
            </a>
            <pre class="fault">{capitalise(visible(fault.message))}</pre>
          </li>
        ))}
      </ul>
      {more}
    </Section>
  );
}

function Opponents({ field, bot }: Props) {
  const met = field.names.flatMap((name, opponent) => {
    const tally = field.tally(bot, opponent);
    return tally ? { name, opponent, tally } : [];
  });
  const [shown, more] = useFirstOf(met);
  return (
    <Section title="Opponents" note="In the order of the standings. Each leads to its matches.">
      <div class="scrolls">
        <table class="list">
          <thead>
            <tr>
              <th class="words">Opponent</th>
              <th>Share</th>
              <th colSpan={2}>Won · drawn · lost</th>
              <th class="extra">Margin</th>
            </tr>
          </thead>
          <tbody>
            {shown.map(({ name, opponent, tally }) => (
              <tr key={name}>
                <th class="words" scope="row">
                  <a class="bot-link" href={field.link(bot, opponent)}>
                    <Name of={name} />
                  </a>
                </th>
                <td>
                  <b>{formatPercent(tally.share)}</b>
                </td>
                <td class="wide">
                  <TallyBar tally={tally} />
                </td>
                <td class="quiet">{[tally.wins, tally.draws, tally.losses].map(formatNumber).join(" · ")}</td>
                <td class="extra quiet">{formatMargin(tally.margin)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {more}
    </Section>
  );
}

export function BotPage({ field, bot }: Props) {
  const { standings, clocks } = field.data;
  const standing = standings[bot];
  const { name, rank, points, rating, margin, forfeits, nash } = standing;
  const clock = clocks.find((summary) => summary.name === name);
  const [elo, low, high] = [rating.elo, rating.low, rating.high].map((value) =>
    formatSigned(Math.round(value)),
  );
  return (
    <>
      <header class="title">
        <span class={`rank rank${rank}`}>{rank}</span>
        <div>
          <h1>
            <Name of={name} />
          </h1>
          <p class="quiet">
            Place {rank} of {standings.length}, with{" "}
            {forfeits > 0 ? plural(forfeits, "forfeit") : "no forfeits"}.
            {nash &&
              nash.weight >= 0.005 &&
              ` It is ${formatPercent(nash.weight)} of the field's equilibrium mix.`}
          </p>
        </div>
      </header>
      <div class="stats">
        <Stat label="Points" value={formatNumber(points)} note={formatTally(standing)} />
        <Stat label="Elo" value={elo} note={`${low} to ${high}`} />
        <Stat label="Margin" value={formatMargin(margin)} note="mean lead in score" />
        {clock && (
          <Stat
            label="Clock, a match"
            value={formatMs(clock.meanMs)}
            note={`at most ${formatMs(clock.mostMs)}; slowest ${field.turnName} ${formatMs(clock.slowestTurnMs)}`}
          />
        )}
      </div>
      <Opponents field={field} bot={bot} />
      {forfeits > 0 && <Forfeits field={field} bot={bot} />}
    </>
  );
}
