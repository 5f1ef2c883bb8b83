import { formatTimeControl } from "@arena/game";
import { gameTitle } from "../renderers";
import { formatNumber, plural, visible } from "../shell/format";
import { Icon } from "../shell/icon";
import { Mascot } from "../shell/mascot";
import { Name } from "../shell/name";
import { Bracket } from "./bracket";
import { CrossTable } from "./cross-table";
import type { Field } from "./field";
import { Section } from "./parts";
import { Standings } from "./standings";

function Verdict({ field }: { field: Field }) {
  const { standings, format } = field.data;
  const leaders = standings.filter(({ rank }) => rank === 1);
  if (leaders.length === 0) return <>No results</>;
  if (leaders.length > 2) return <>{leaders.length} bots share first place</>;
  const [first, second] = leaders.map(({ name }) => <Name key={name} of={name} />);
  if (second)
    return (
      <>
        {first} and {second} share first place
      </>
    );
  return (
    <>
      {first} {format === "gauntlet" ? "tops the gauntlet" : "wins"}
    </>
  );
}

function Podium({ field }: { field: Field }) {
  return (
    <ol class="podium">
      {field.data.standings.slice(0, 3).map(({ name, rank }, bot) => (
        <li key={name} class={`rank${Math.min(rank, 3)} step${bot}`}>
          <a href={field.link(bot)}>
            {rank === 1 && <Icon name="crown" />}
            <Mascot seat={bot === 0 ? 0 : 1} />
            <Name of={name} />
            <b>{rank}</b>
          </a>
        </li>
      ))}
    </ol>
  );
}

function Notes({ field }: { field: Field }) {
  const { notes, cycles, skipped } = field.data;
  if (notes.length + cycles.length + skipped.length === 0) return null;
  return (
    <Section title="Worth knowing">
      <ul class="notes">
        {notes.map((note) => (
          <li key={note}>{visible(note)}</li>
        ))}
        {cycles.map((cycle) => (
          <li key={cycle}>
            A cycle, in which each beats the next: {visible([...cycle, cycle[0]].join(" → "))}.
          </li>
        ))}
        {skipped.map(({ entry, reason }) => (
          <li key={entry}>
            <b>{visible(entry)}</b> was left out.
            <pre class="fault">{visible(reason)}</pre>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function Overview({ field }: { field: Field }) {
  const { game, format, standings, pairings, settings, time, seed, bracket } = field.data;
  const matches = pairings.reduce((sum, [, , wins, draws, losses]) => sum + wins + draws + losses, 0);
  return (
    <>
      <header class="hero">
        <div>
          <h1>
            <Verdict field={field} />
          </h1>
          <p class="summary">
            {gameTitle(game)} {format.replace("-", " ")} · {plural(standings.length, "bot")} ·{" "}
            {plural(matches, "match", "matches")}
          </p>
          <p class="facts">
            {Object.entries(settings).map(
              ([key, value]) =>
                value !== false && (
                  <span key={key}>{value === true ? key : `${key} ${formatNumber(value)}`}</span>
                ),
            )}
            <span>clock {formatTimeControl(time)}</span>
            <span class="seed">seed {visible(seed)}</span>
          </p>
        </div>
        <Podium field={field} />
      </header>
      {bracket && bracket.length > 0 && <Bracket field={field} rounds={bracket} />}
      <div class={standings.length > 12 ? "stack" : "stack pair"}>
        <Standings field={field} />
        <CrossTable field={field} />
      </div>
      <Notes field={field} />
    </>
  );
}
