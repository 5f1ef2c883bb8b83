import type { Pairing, Standing } from "@arena/game/internal/results";
import { type Pairing as Evidence, type Separation, separation } from "@arena/ratings";
import { countOf, formatCount } from "@arena/support/text";

export function describeRepeats(pairings: readonly Pairing[]): string[] {
  const played = ({ wins, draws, losses }: Pairing) => wins + draws + losses;
  const repeating = pairings.filter((pairing) => pairing.distinct < played(pairing));
  if (repeating.length === 0) return [];
  const [first] = repeating;
  const distinct = first.distinct === 1 ? "one distinct match" : "two distinct matches, one for each seating";
  const more = repeating.length - 1;
  const others =
    more === 1
      ? " One more pairing only repeats itself too."
      : ` ${formatCount(more)} more pairings only repeat themselves too.`;
  return [
    `${first.a} and ${first.b} play the same way every time, so their ${formatCount(played(first))} matches are ` +
      `${distinct}.${more > 0 ? others : ""} Points and Elo count every match; intervals and tests count a repeated one once.`,
  ];
}

export function describeCycles(cycles: readonly string[][]): string[] {
  return cycles
    .slice(0, 3)
    .map(
      ([first, ...rest]) => `There is a cycle: ${first} beats ${[...rest, first].join(", which beats ")}.`,
    );
}

function describeGap(
  ahead: Standing,
  behind: Standing,
  moreRounds: Separation["moreRounds"],
  paired?: boolean,
): string {
  // The test is a little stricter than the intervals, and must not seem to deny what the table shows.
  const doubt =
    ahead.rating.low > behind.rating.high
      ? `The lead of ${ahead.name} over ${behind.name} is borderline`
      : `${ahead.name} and ${behind.name} are not statistically separated`;
  if (moreRounds !== null) {
    // It is a projection from few results, so more than two digits would be false precision.
    const rough = Number(moreRounds.toPrecision(2));
    const rounds = paired ? rough + (rough % 2) : rough;
    return `${doubt}: about ${countOf(rounds, "more round")} would settle it.`;
  }
  const lead = Math.round(ahead.rating.elo) - Math.round(behind.rating.elo);
  if (lead === 0) return `${doubt}: their ratings are level.`;
  if (lead > 0) return `${doubt}, and more rounds like these would not change that.`;
  return `${doubt}${ahead.rank === behind.rank ? "" : " in that order"}: ${behind.name} has the higher rating.`;
}

/** Says which of the top `places` may be luck. */
export function describeDoubts(
  standings: readonly Standing[],
  evidence: readonly Evidence[],
  options: { rounds: number; paired?: boolean; places: number },
): string[] {
  const ranking = standings.map(({ name }) => name);
  return separation(ranking, evidence, options)
    .filter(({ separated }) => !separated)
    .map(({ place, moreRounds }) =>
      describeGap(standings[place - 1], standings[place], moreRounds, options.paired),
    );
}
