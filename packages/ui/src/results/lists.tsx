import { type ComponentChildren, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { formatNumber } from "../basics";

/** A long list starts with this many items, and doubles on request. */
const PAGE = 50;

/** Where the parts note what the reader has typed and opened, for a page that wants it back after leaving. */
export const Memory = createContext<Record<string, unknown> | null>(null);

/** State that starts from the page's {@link Memory}, if it has one. `key` is unique in the page. */
export function useRemembered<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const memory = useContext(Memory);
  const [value, setValue] = useState((memory?.[key] ?? initial) as Value);
  const remember = (next: Value): void => {
    if (memory) memory[key] = next;
    setValue(next);
  };
  return [value, remember];
}

/** The first items of a list, and a button that shows more. */
export function useFirstOf<Item>(
  key: string,
  items: Item[],
  first = PAGE,
): [shown: Item[], more: ComponentChildren] {
  const [count, setCount] = useRemembered(key, first);
  const more = items.length > count && (
    <button type="button" class="pill more" onClick={() => setCount(count * 2)}>
      Show more ({formatNumber(items.length - count)} left)
    </button>
  );
  return [items.slice(0, count), more];
}

/** A `<details>` that is as the reader left it. */
export function Details(props: { name: string; open?: boolean; children: ComponentChildren }) {
  const [open, setOpen] = useRemembered(props.name, props.open ?? false);
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      {props.children}
    </details>
  );
}

/** Text without what a search ignores. */
export function searchable(text: string): string {
  return text.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();
}

/** The items whose names, or any of whose `textsOf`, hold what was typed. */
export function findByName<Item extends { name: string }>(
  items: readonly Item[],
  search: string,
  textsOf: (item: Item) => (string | null | undefined)[] = () => [],
): Item[] {
  const wanted = searchable(search);
  return items.filter((item) =>
    [item.name, ...textsOf(item)].some((text) => searchable(text ?? "").includes(wanted)),
  );
}

export function SearchBox(props: { label: string; value: string; onInput(value: string): void }) {
  return (
    <input
      type="search"
      class="search"
      placeholder={props.label}
      aria-label={props.label}
      value={props.value}
      onInput={(event) => props.onInput(event.currentTarget.value)}
    />
  );
}
