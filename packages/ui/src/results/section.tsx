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
