import type { ComponentChildren } from "preact";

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

/** A figure in a box, for a row of them. */
export function Stat(props: { title: string; figure: string; children?: ComponentChildren }) {
  return (
    <div class="box stat">
      <h2 class="caps">{props.title}</h2>
      <b>{props.figure}</b>
      <span class="quiet">{props.children}</span>
    </div>
  );
}
