interface Props<T extends string> {
  names: readonly T[];
  value: T;
  onChange(name: NoInfer<T>): void;
}

/** A row of tabs for the element whose id is "tab-panel". The arrow keys move along it. */
export function Tabs<T extends string>({ names, value, onChange }: Props<T>) {
  const moveOnArrow = ({ key, currentTarget }: KeyboardEvent): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!step) return;
    const index = (names.indexOf(value) + step + names.length) % names.length;
    onChange(names[index]);
    ((currentTarget as Element).children[index] as HTMLElement).focus();
  };
  return (
    <div class="tabs" role="tablist" onKeyDown={moveOnArrow}>
      {names.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          aria-selected={name === value}
          aria-controls="tab-panel"
          tabIndex={name === value ? 0 : -1}
          onClick={() => onChange(name)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}
