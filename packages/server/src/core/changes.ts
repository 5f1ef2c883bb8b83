/**
 * The names of the server-sent events. An event carries no data: it says that something of that name has changed
 * for this viewer, who then asks for it again.
 */
export const TOPICS = ["contest", "ladder", "matches", "versions", "milestones", "finals", "admin"] as const;

export type Topic = (typeof TOPICS)[number];

/** That something has changed, without what it now is. */
export interface Change {
  topic: Topic;
  /** The accounts whose own it is. */
  owners: readonly number[];
}

/** Passes news of changes to whoever keeps a copy: open pages, and caches. */
export class Changes {
  readonly #listeners = new Set<(change: Change) => void>();

  listen(listener: (change: Change) => void): void {
    this.#listeners.add(listener);
  }

  tell(topic: Topic, ...owners: number[]): void {
    for (const listener of this.#listeners) listener({ topic, owners });
  }
}
