import type { ComponentChild, ComponentChildren } from "preact";
import { percent } from "./format";

interface ChoiceProps<T> {
  /** What is being chosen, for screen readers. */
  label: string;
  options: readonly T[];
  value: T;
  titleOf(option: T): ComponentChild;
  onChange(option: T): void;
}

/** A row of buttons, of which one is pressed. It needs choice.css. */
export function Choice<T>({ label, options, value, titleOf, onChange }: ChoiceProps<T>) {
  return (
    <fieldset class="choice" aria-label={label}>
      {options.map((option, index) => (
        <button key={index} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {titleOf(option)}
        </button>
      ))}
    </fieldset>
  );
}

/** A part of a whole, as a bar. Without a label, screen readers skip it. */
export function Meter({ part, whole, label }: { part: number; whole: number; label?: string }) {
  return (
    <span class="meter" {...(label && { role: "img", "aria-label": label })}>
      <i style={{ width: percent(part, whole) }} />
    </span>
  );
}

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
