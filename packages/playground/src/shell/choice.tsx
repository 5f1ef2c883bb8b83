interface Props<T extends string> {
  /** What is being chosen, for screen readers. */
  label: string;
  /** Each choice's title. */
  options: Record<T, { title: string }>;
  value: T;
  onChange(value: T): void;
}

/** A row of buttons, of which one is pressed. */
export function Choice<T extends string>({ label, options, value, onChange }: Props<T>) {
  return (
    <fieldset class="choice" aria-label={label}>
      {(Object.keys(options) as T[]).map((option) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {options[option].title}
        </button>
      ))}
    </fieldset>
  );
}
