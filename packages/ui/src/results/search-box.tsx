/** Text without what a search ignores. */
export function searchable(text: string): string {
  return text.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();
}

/** The items whose names hold what was typed. */
export function findByName<Item extends { name: string }>(items: readonly Item[], search: string): Item[] {
  return items.filter(({ name }) => searchable(name).includes(searchable(search)));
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
