import type { Pairing, Standing } from "@arena/game/internal/results";
import { formatCount } from "@arena/game/internal/text";
import { type Pairing as Evidence, type Separation, separation } from "@arena/ratings";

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
      `${distinct}.${more > 0 ? others : ""} Points count every match; ratings count a repeated one once.`,
  ];
}

export function describeCycles(cycles: readonly string[][]): string[] {
  return cycles
    .slice(0, 3)
    .map(
      ([first, ...rest]) => `There is a cycle: ${first} beats ${[...rest, first].join(", which beats ")}.`,
    );
}

function describeGap({ ahead, behind, moreRounds }: Separation, lead: number): string {
  const doubt = `${ahead} and ${behind} are not statistically separated`;
  if (moreRounds !== null) {
    // It is a projection from few results, so more than two digits would be false precision.
    const rounds = Number(moreRounds.toPrecision(2));
    return `${doubt}: about ${formatCount(rounds)} more ${rounds === 1 ? "round" : "rounds"} would settle it.`;
  }
  if (Math.abs(lead) < 1) return `${doubt}: their ratings are level.`;
  if (lead < 0) return `${doubt} in that order: ${behind} has the higher rating.`;
  return `${doubt}, and more rounds like these would not change that.`;
}

/** Says which of the top `places` may be luck. */
export function describeDoubts(
  standings: readonly Standing[],
  evidence: readonly Evidence[],
  options: { rounds: number; places: number },
): string[] {
  const ranking = standings.map(({ name }) => name);
  return separation(ranking, evidence, options)
    .filter(({ separated }) => !separated)
    .map((gap) => describeGap(gap, standings[gap.place - 1].rating.elo - standings[gap.place].rating.elo));
}
