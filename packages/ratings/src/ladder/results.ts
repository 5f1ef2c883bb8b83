import { ELO_PER_LOGIT, type EloEstimate } from "../elo/scale";
import { Z95 } from "../numeric/distributions";
import { checkCount, MAX_PLAYERS, refuse, type Tally } from "../results";

/** All the matches between two players of a ladder, counted for `a`. */
export interface LadderPairing extends Omit<Tally, "pairs"> {
  /** The id of the player whose wins and losses these are. */
  readonly a: number;
  /** The opponent's id. */
  readonly b: number;
}

/** A field whose players come and go. Players are known by numeric ids. */
export interface Ladder {
  /** The players to rate: at most 1,000. Any other player is retired. */
  readonly active: readonly number[];
  /**
   * Those of them that are never replaced, such as house bots.
   * @defaultValue none
   */
  readonly house?: readonly number[];
  /** The latest rating of each player that has one, active or retired. */
  readonly last: ReadonlyMap<number, EloEstimate>;
  /** One for each pair that has met. Those of two retired players, or of one with no rating, are ignored. */
  readonly pairings: readonly LadderPairing[];
  /**
   * The average of the first ratings.
   * @defaultValue 0
   */
  readonly start?: number;
}

/**
 * A ladder's usable results, by index: the `size` active players come first, and then their retired opponents.
 * Links are columns, since an object for each of 300,000 would take several times the memory.
 */
export interface IndexedLadder {
  readonly ids: readonly number[];
  readonly size: number;
  readonly house: readonly boolean[];
  /** Each player's last strength, or NaN. */
  readonly last: Float64Array;
  /** The variance of that strength, as its interval implies. */
  readonly lastVariance: Float64Array;
  /** Each link's players, with `a < b`, so `a` is active. Links are in order of `b`, and then of `a`. */
  readonly a: Int32Array;
  readonly b: Int32Array;
  readonly matches: Float64Array;
  readonly draws: Float64Array;
  /** What `a` took. */
  readonly points: Float64Array;
}

/** Checks a ladder, and puts it in a canonical order, so that even rounding does not depend on the input's. */
export function indexLadder({ active, house = [], last, pairings }: Ladder): IndexedLadder {
  if (active.length > MAX_PLAYERS) refuse("active", `at most ${MAX_PLAYERS} players`, active.length);
  const isActive = new Set(active);
  const isKnown = (id: number) => isActive.has(id) || last.has(id);
  const usable = pairings.filter(({ a, b, wins, draws, losses }) => {
    checkCount("a pairing's wins", wins);
    checkCount("a pairing's draws", draws);
    checkCount("a pairing's losses", losses);
    if (a === b) refuse("a pairing's b", "a player other than a", b);
    return wins + draws + losses > 0 && (isActive.has(a) ? isKnown(b) : isActive.has(b) && last.has(a));
  });

  const seen = new Set<number>();
  for (const { a, b } of usable) seen.add(a).add(b);
  const sorted = [...seen].sort((x, y) => x - y);
  const rated = sorted.filter((id) => isActive.has(id));
  const ids = [...rated, ...sorted.filter((id) => !isActive.has(id))];
  const indices = new Map(ids.map((id, index) => [id, index]));
  const indexOf = (id: number) => indices.get(id) as number;

  const keys = new Float64Array(usable.length).map((_, link) => {
    const [first, second] = [indexOf(usable[link].a), indexOf(usable[link].b)];
    return Math.max(first, second) * MAX_PLAYERS + Math.min(first, second);
  });
  const order = new Int32Array(usable.length).map((_, link) => link).sort((x, y) => keys[x] - keys[y]);
  const a = order.map((link) => keys[link] % MAX_PLAYERS);
  const column = (value: (pairing: LadderPairing, first: number) => number) =>
    new Float64Array(order.length).map((_, link) => value(usable[order[link]], ids[a[link]]));
  const ratings = ids.map((id) => checkRating(id, last.get(id)));
  return {
    ids,
    size: rated.length,
    house: ids.map((id) => house.includes(id)),
    last: Float64Array.from(ratings, (rating) => (rating ? rating.elo / ELO_PER_LOGIT : Number.NaN)),
    lastVariance: Float64Array.from(ratings, (rating) =>
      rating ? ((rating.high - rating.low) / ELO_PER_LOGIT / (2 * Z95)) ** 2 : Number.NaN,
    ),
    a,
    b: order.map((link) => Math.floor(keys[link] / MAX_PLAYERS)),
    matches: column(({ wins, draws, losses }) => wins + draws + losses),
    draws: column(({ draws }) => draws),
    points: column(({ a, wins, draws, losses }, first) => (a === first ? wins : losses) + draws / 2),
  };
}

function checkRating(id: number, rating: EloEstimate | undefined): EloEstimate | undefined {
  if (!rating || Number.isFinite(rating.elo + rating.low + rating.high)) return rating;
  return refuse(`last.get(${id})`, "a finite rating", `${rating.elo} (${rating.low} to ${rating.high})`);
}
