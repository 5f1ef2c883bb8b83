import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { formatNumber, formatSigned } from "../shell/format";
import { Name } from "../shell/name";
import { type Field, formatTally, type Tally } from "./field";

/** A long list starts with this many items, and doubles on request. */
const PAGE = 50;

export function Section(props: { title: string; note?: string; children: ComponentChildren }) {
  return (
    <section class="box section" aria-label={props.title}>
      <header>
        <h2>{props.title}</h2>
        {props.note && <p class="quiet">{props.note}</p>}
      </header>
      {props.children}
    </section>
  );
}

export function BotLink({ field, bot }: { field: Field; bot: number }) {
  return (
    <a class="bot-link" href={field.link(bot)}>
      <Name of={field.names[bot]} />
    </a>
  );
}

export function Stat({ label, value, note }: { label: string; value: string; note?: string }) {
  return (
    <div class="box stat">
      <h3>{label}</h3>
      <b>{value}</b>
      {note && <span class="quiet">{note}</span>}
    </div>
  );
}

/** Wins, draws and losses as one bar. */
export function TallyBar({ tally }: { tally: Pick<Tally, "wins" | "draws" | "losses"> }) {
  return (
    <span class="tally" title={formatTally(tally)}>
      {(["wins", "draws", "losses"] as const).map(
        (kind) => tally[kind] > 0 && <i key={kind} class={kind} style={{ flexGrow: tally[kind] }} />,
      )}
    </span>
  );
}

export function formatMargin(margin: number | null): string {
  return margin === null ? "–" : formatSigned(Math.abs(margin) >= 100 ? Math.round(margin) : margin);
}

/** The first items of a list, and a button that shows more. */
export function useFirstOf<Item>(items: Item[], first = PAGE): [shown: Item[], more: ComponentChildren] {
  const [count, setCount] = useState(first);
  const more = items.length > count && (
    <button type="button" class="pill more" onClick={() => setCount(count * 2)}>
      Show more ({formatNumber(items.length - count)} left)
    </button>
  );
  return [items.slice(0, count), more];
}
