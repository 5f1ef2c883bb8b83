import type { ComponentChild } from "preact";

interface Props<T> {
  /** What is being chosen, for screen readers. */
  label: string;
  options: readonly T[];
  value: T;
  titleOf(option: T): ComponentChild;
  onChange(option: T): void;
}

/** A row of buttons, of which one is pressed. It needs choice.css. */
export function Choice<T>({ label, options, value, titleOf, onChange }: Props<T>) {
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
