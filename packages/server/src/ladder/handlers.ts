import { nameKey } from "../accounts/names";
import { found } from "../core/refusal";
import type { Services } from "../core/services";
import type { Moment, Sight } from "../core/sight";
import type { Handlers, Reply } from "../http/handler";
import { isProvisional } from "./fit";
import type { LadderTables, StoredRating } from "./queries";
import type { LADDER } from "./routes";

const NO_RATING = { elo: 0, low: 0, high: 0 };

function viewRating({ elo, low, high }: StoredRating): typeof NO_RATING {
  const round = (figure: number): number => Math.round(figure * 10) / 10;
  return { elo: round(elo), low: round(low), high: round(high) };
}

export function viewVersionRating({ ratings }: LadderTables, version: number, sight: Sight) {
  const rating = ratings.get(version, sight.ratings);
  return { rating: rating ? viewRating(rating) : null, provisional: isProvisional(rating?.matches ?? 0) };
}

function viewLadder({ store, config }: Services<LadderTables>, moment: Moment): Reply<typeof LADDER.ladder> {
  const frozen = moment === "frozen" ? store.state.get().frozen : null;
  return {
    isFrozen: frozen !== null,
    matches: frozen?.matches ?? store.tallies.countMatches(),
    groups: store.accounts.groups(),
    standings: store.ratings.ladder(moment).map((row, index) => ({
      ...row,
      rank: index + 1,
      description: row.isHouse ? config.game.houseBots[row.name]?.description : undefined,
      matches: row.matches ?? 0,
      provisional: isProvisional(row.matches ?? 0),
      rating: row.matches === null ? NO_RATING : viewRating(row),
    })),
  };
}

/** A group's entrants and the house bots, ranked among themselves. */
function onlyGroup(ladder: Reply<typeof LADDER.ladder>, group: string): Reply<typeof LADDER.ladder> {
  const rows = ladder.standings.filter((row) => row.isHouse || row.group === group);
  return { ...ladder, standings: rows.map((row, index) => ({ ...row, rank: index + 1 })) };
}

export function ladderHandlers(services: Services<LadderTables>): Handlers<typeof LADDER> {
  // The ladder is what every open page asks for, so it is made once for each change.
  const made = new Map<string, Reply<typeof LADDER.ladder>>();
  services.changes.listen(({ topic }) => {
    if (topic === "ladder" || topic === "contest") made.clear();
  });
  function once(key: string, make: () => Reply<typeof LADDER.ladder>): Reply<typeof LADDER.ladder> {
    const ladder = made.get(key) ?? make();
    made.set(key, ladder);
    return ladder;
  }
  return {
    ladder({ sight, query }) {
      const { ratings: moment } = sight();
      const whole = once(moment, () => viewLadder(services, moment));
      if (query.group === undefined) return whole;
      const key = nameKey(query.group);
      const group = found(
        whole.groups.find((one) => nameKey(one) === key),
        "group",
      );
      return once(`${moment} ${group}`, () => onlyGroup(whole, group));
    },
  };
}
