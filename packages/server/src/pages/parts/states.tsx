import { Mascot, visible } from "@arena/ui";
import type { ComponentChildren } from "preact";
import type { Live } from "../live/use-live";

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

/** A word or two beside a name. */
export function Badge({
  tone = "plain",
  children,
}: {
  tone?: "plain" | "good" | "bad" | "you";
  children: string;
}) {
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
