import type { ComponentChildren } from "preact";

/** A part that scrolls by itself. It takes the focus, so that keys can scroll it too. */
export function Scroller(props: { class: string; label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: see above.
    // biome-ignore lint/a11y/useSemanticElements: it holds no form's fields.
    <div class={`scroller ${props.class}`} role="group" aria-label={props.label} tabIndex={0}>
      {props.children}
    </div>
  );
}
