// What a new season does with each table. A test holds these lists to the schema.

/** They belong to the people, and go on. Of `facts`, only the state does. */
export const CARRIED_TABLES = [
  "facts",
  "accounts",
  "people",
  "sessions",
  "departures",
  "changeLog",
  "drafts",
  "earlierDrafts",
  "browserNames",
  "houseBots",
  // Those whose time is still to come, if the game is the same.
  "milestones",
];

/** They belong to one set of rules, and start empty. */
export const SEASON_TABLES = [
  "versions",
  "matches",
  "appearances",
  "pairs",
  "replays",
  "ratings",
  "frozenRatings",
  "frozenVersions",
  "challenges",
  "attempts",
  "rounds",
];

/** Of those that are carried, these are left out of the season that ends, so that what is deleted later is gone. */
export const PRESENT_TABLES = ["sessions", "changeLog", "drafts", "earlierDrafts"];
