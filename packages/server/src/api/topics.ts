/**
 * The names of the server-sent events. An event carries no data: it says that something of that name has changed
 * for this viewer, who then asks for it again.
 */
export const TOPICS = ["contest", "ladder", "matches", "versions", "finals", "admin"] as const;

export type Topic = (typeof TOPICS)[number];
