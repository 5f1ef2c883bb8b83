import type { LadderInfo } from "../api/shapes";
import type { Base } from "../core/services";
import type { Sight } from "../core/sight";
import { isProvisional } from "./fit";
import type { Moment, StoredRating } from "./queries";

const NO_RATING = { elo: 0, low: 0, high: 0 };

export function viewRating({ elo, low, high }: StoredRating): typeof NO_RATING {
  const round = (figure: number): number => Math.round(figure * 10) / 10;
  return { elo: round(elo), low: round(low), high: round(high) };
}

/** The ladder is what every open page asks for, so it is made once for each change. */
export class LadderView {
  readonly #made = new Map<Moment, LadderInfo>();

  constructor(private readonly base: Base) {
    base.changes.listen(({ topic }) => {
      if (topic === "ladder" || topic === "contest") this.#made.clear();
    });
  }

  seenBy({ ratings: moment }: Sight): LadderInfo {
    const ladder = this.#made.get(moment) ?? this.#make(moment);
    this.#made.set(moment, ladder);
    return ladder;
  }

  #make(moment: Moment): LadderInfo {
    const { store, config } = this.base;
    const frozen = moment === "frozen" ? store.state.get().frozen : null;
    return {
      isFrozen: frozen !== null,
      matches: frozen?.matches ?? store.tallies.countMatches(),
      standings: store.ratings.ladder(moment).map((row, index) => ({
        ...row,
        rank: index + 1,
        isHouse: row.isHouse === 1,
        description: row.isHouse ? config.game.houseBots[row.name]?.description : undefined,
        matches: row.matches ?? 0,
        provisional: isProvisional(row.matches ?? 0),
        rating: row.matches === null ? NO_RATING : viewRating(row),
      })),
    };
  }
}
