import { Mascot, visible } from "@arena/ui";
import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import type { Live } from "../live/use-live";

/** A button with words on it. The `main` one stands out. */
export function Pill({ main, ...button }: { main?: boolean } & ButtonHTMLAttributes) {
  return <button type="button" class={main ? "pill main" : "pill"} {...button} />;
}

/** Says that something is on its way. */
export function Waiting({ children }: { children: ComponentChildren }) {
  return (
    <p class="waiting">
      <Mascot seat={0} />
      <span>{children}</span>
    </p>
  );
}

/** Stands in for a list that has nothing in it. */
export function Empty({ children }: { children: ComponentChildren }) {
  return <p class="empty quiet">{children}</p>;
}

/** Stands in for an answer that has not come. */
export function Pending({ of: { failure } }: { of: Live<unknown> }) {
  return failure ? <p class="complaint">{visible(failure.message)}</p> : <Empty>Loading…</Empty>;
}

type Tone = "plain" | "good" | "bad" | "you";

/** A word or two beside a name. */
export function Badge({ tone = "plain", children }: { tone?: Tone; children: string }) {
  return <span class={`badge ${tone}`}>{children}</span>;
}

/** The top of a page that has little else on it. */
export function Greeting({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <header class="greeting">
      <p class="greeters">
        <Mascot seat={0} /> <Mascot seat={1} />
      </p>
      <h1>{title}</h1>
      {children}
    </header>
  );
}

interface PagerProps {
  /** Where this page of a list starts, unless it is the first, and where the next does. */
  before: number | undefined;
  next: number | null;
  onTurn(before: number | undefined): void;
}

/** Buttons for a list that comes newest first, a page at a time. */
export function Pager({ before, next, onTurn }: PagerProps) {
  if (before === undefined && next === null) return null;
  return (
    <div class="actions more">
      {before !== undefined && <Pill onClick={() => onTurn(undefined)}>Back to the newest</Pill>}
      {next !== null && <Pill onClick={() => onTurn(next)}>Older</Pill>}
    </div>
  );
}
