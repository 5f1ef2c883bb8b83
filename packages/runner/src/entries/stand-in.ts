import { snapshotHouseBot } from "../languages/drivers";
import { type EntryGroup, NO_SUCH_FILE } from "./find";
import type { LeftOut } from "./left-out";
import type { ReadBot } from "./read-entries";

/**
 * Plays for a broken entry, and forfeits every match at its start, for the entry's reason. It is a real bot, so its
 * matches are stored, replayed and sent to workers like any others.
 */
export function standInFor({ entry, reason }: LeftOut, gameName: string, group: EntryGroup): ReadBot {
  const cause = reason.startsWith(NO_SUCH_FILE)
    ? "it never ran, since the machine that played the match did not have its file."
    : `it cannot be built or loaded: ${reason}`;
  const [game, excuse] = [gameName, cause].map((text) => JSON.stringify(text));
  const code = `exports.default = { game: ${game}, createPlayer() { throw { standInFor: ${excuse} }; } };`;
  return {
    entry,
    group,
    location: { kind: "house", name: entry },
    givenName: undefined,
    params: {},
    snapshot: snapshotHouseBot(code),
    passedOver: [],
  };
}
