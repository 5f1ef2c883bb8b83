import type { Page } from "../versions/queries";

/** Reads one more than was asked for, to tell whether there is a next page. */
export function readPage<Item extends { id: number }>(
  { before, limit }: Page,
  read: (page: Page) => Item[],
): { items: Item[]; next: number | null } {
  const items = read({ before, limit: limit + 1 });
  return { items: items.slice(0, limit), next: items.length > limit ? items[limit - 1].id : null };
}
