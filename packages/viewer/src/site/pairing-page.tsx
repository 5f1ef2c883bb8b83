import type { MatchRow } from "../data/pages";
import { describeFault } from "../replay/forfeits";
import { formatMs, formatNumber, plural, visible } from "../shell/format";
import { Icon } from "../shell/icon";
import { Problem } from "../shell/problem";
import { matchCommand } from "./command";
import { type Field, formatTally } from "./field";
import { useMatches } from "./load";
import { BotLink, formatMargin, Section, TallyBar, useFirstOf } from "./parts";

interface Props {
  field: Field;
  bot: number;
  opponent: number;
}

/** One match, from `bot`'s side. */
function Match({ field, bot, opponent, row }: Props & { row: MatchRow }) {
  const [bots, stage, round, seed, scores, winner, usedMs, replay, faults] = row;
  const seat = bots.indexOf(bot);
  const outcome = winner === null ? "Drew" : winner === seat ? "Won" : "Lost";
  const names = bots.map((index) => field.names[index]);
  return (
    <li class="match">
      <span class={`outcome ${outcome.toLowerCase()}`}>{outcome}</span>
      <b>
        {formatNumber(scores[seat])} – {formatNumber(scores[1 - seat])}
      </b>
      <span class="about quiet">
        Match {formatNumber(round + 1)} · {stage} · in seat {seat} · {formatMs(usedMs[seat])} against{" "}
        {formatMs(usedMs[1 - seat])}
        {faults?.map(
          (fault, by) =>
            fault && (
              <span key={by} class="fault">
                {visible(
                  `${names[by]} ${describeFault(fault, field.turnName)}: ${fault.message.split("\n")[0]}`,
                )}
              </span>
            ),
        )}
      </span>
      {replay ? (
        <a class="pill main" href={field.link(bot, opponent, replay)}>
          <Icon name="play" /> Watch
        </a>
      ) : (
        <details>
          <summary class="quiet">
            Play it again from seed <code>{visible(seed)}</code>
          </summary>
          <pre>{visible(matchCommand(field.data, names, seed))}</pre>
          <p class="quiet">
            No replay was kept. Replace each <code>FILE_OF_…</code> with that bot's file, or with a house
            bot's name.
          </p>
        </details>
      )}
    </li>
  );
}

export function PairingPage({ field, bot, opponent }: Props) {
  const tally = field.tally(bot, opponent);
  const { rows = [], problem } = useMatches(field, Math.min(bot, opponent));
  const matches = rows
    .filter(([bots]) => bots.includes(bot) && bots.includes(opponent))
    .sort((a, b) => a[2] - b[2]);
  const [shown, more] = useFirstOf(matches);
  if (!tally) return <Problem title="No matches" causes={["these two bots did not meet."]} />;
  const repeats =
    tally.distinct < tally.matches
      ? `The bots repeat themselves, so these count as ${plural(tally.distinct, "distinct match", "distinct matches")}.`
      : undefined;
  return (
    <>
      <header class="versus">
        <h1>
          <span class="seat1">
            <BotLink field={field} bot={bot} />
          </span>
          <span class="points">
            {formatNumber(tally.wins + tally.draws / 2)} – {formatNumber(tally.losses + tally.draws / 2)}
          </span>
          <span class="seat0">
            <BotLink field={field} bot={opponent} />
          </span>
        </h1>
        <TallyBar tally={tally} />
        <p class="quiet">
          {formatTally(tally)}
          {tally.margin !== null && `, by a mean margin of ${formatMargin(tally.margin)}`}.
        </p>
      </header>
      <Section title={plural(tally.matches, "match", "matches")} note={repeats}>
        {problem && <Problem title="The matches cannot be listed" causes={[problem]} />}
        <ol>
          {shown.map((row) => (
            <Match key={row} field={field} bot={bot} opponent={opponent} row={row} />
          ))}
        </ol>
        {more}
      </Section>
    </>
  );
}
