import type { MatchRecord, Pairing, Standing, TournamentResult } from "@arena/game/internal/results";
import {
  type Pairing as Evidence,
  eloRatings,
  findCycles,
  type Separation,
  separation,
  supportedNashRatings,
} from "@arena/ratings";
import { countOf, formatCount } from "@arena/support/text";
import { rulesOf } from "../formats/formats";
import type { FormatRules, TournamentSoFar } from "../formats/scheduler";
import type { Forfeits } from "./forfeits";
import { type TournamentPlan, toMeetings } from "./plan";
import { Outcomes, type TournamentTally } from "./tally";

/** A tournament's matches, added up. */
export interface Totals {
  finished: TournamentSoFar;
  tally: TournamentTally;
  forfeits: Forfeits;
}

function describeRepeats(pairings: readonly Pairing[]): string[] {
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

function describeCycles(cycles: readonly string[][]): string[] {
  return cycles
    .slice(0, 3)
    .map(
      ([first, ...rest]) => `There is a cycle: ${first} beats ${[...rest, first].join(", which beats ")}.`,
    );
}

function describeGap(standings: readonly Standing[], { place, moreRounds }: Separation, paired?: boolean) {
  const [ahead, behind] = [standings[place - 1], standings[place]];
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
function describeDoubts(
  standings: readonly Standing[],
  evidence: readonly Evidence[],
  options: { rounds: number; paired?: boolean; places: number },
): string[] {
  const ranking = standings.map(({ name }) => name);
  return separation(ranking, evidence, options)
    .filter(({ separated }) => !separated)
    .map((gap) => describeGap(standings, gap, options.paired));
}

/** Drops the digits that are only the solver's, so that bots which are level on points are level in Elo. */
function withoutNoise({ elo, low, high }: Standing["rating"]): Standing["rating"] {
  const round = (value: number) => Math.round(value * 1e6) / 1e6 + 0;
  return { elo: round(elo), low: round(low), high: round(high) };
}

/** Ranks and rates the bots. */
export function rankAndRate(
  rules: FormatRules,
  { rounds, paired }: TournamentPlan,
  { finished, tally, forfeits }: Totals,
  scoreless = false,
) {
  const { names } = finished;
  const pairs = tally.pairs();
  const evidence = pairs.map((pair) => pair.evidence());
  const ratings = eloRatings(names, evidence);
  const nash = supportedNashRatings(names, evidence);

  const [reasonOf, figuresOf] = [rules.reasons(finished), rules.figures?.(finished)];
  const standings: Standing[] = [];
  for (const level of rules.rank(finished)) {
    const rank = standings.length + 1;
    for (const name of level) {
      const { outcomes, margin } = tally.bot(name);
      standings.push({
        rank,
        name,
        reason: reasonOf(name),
        points: outcomes.wins + outcomes.draws / 2,
        ...outcomes,
        forfeits: forfeits.count(name),
        margin: scoreless ? null : margin.value,
        rating: withoutNoise(ratings.get(name) as Standing["rating"]),
        nash: nash?.get(name) ?? null,
        ...figuresOf?.(name),
      });
    }
  }

  const pairings = pairs.map((pair) => ({ ...pair.pairing(), ...(scoreless && { margin: null }) }));
  const cycles = findCycles(names, evidence);
  return {
    standings,
    pairings,
    cycles,
    bracket: rules.bracket?.(finished) ?? null,
    ...(rules.seeding && { seeding: rules.seeding(finished) }),
    ...(rules.stages && { stages: rules.stages(finished) }),
    clocks: standings.map(({ name }) => tally.bot(name).clock()),
    forfeits: forfeits.list(),
    notes: [
      ...(rules.explain?.(finished) ?? []),
      // Below a knockout's final, places say how far a bot went, and claim nothing about its strength.
      ...describeDoubts(standings, evidence, { rounds, paired, places: rules.bracket ? 1 : 3 }),
      ...describeCycles(cycles),
      ...describeRepeats(pairings),
      ...(paired
        ? ["Each deal was played twice, with the seats swapped. Intervals and tests count pairs."]
        : []),
    ],
  };
}

/** Each stage's meetings. `matches` are in schedule order, which is a round of every meeting at a time. */
function meetingsOf({ stages, rounds, players }: TournamentPlan, matches: Iterator<MatchRecord>) {
  return stages.map((stage) => {
    const outcomes = stage.meetings.map(() => new Outcomes());
    for (let round = 0; round < rounds; round++) {
      for (const [index, [a]] of stage.meetings.entries()) {
        const { names, winner } = matches.next().value as MatchRecord;
        outcomes[index].add(winner === null ? 0.5 : Number(names[winner] === players[a].name));
      }
    }
    return toMeetings(players, stage, outcomes);
  });
}

/** Adds what earlier releases did not store: the reason and figures for each place, the seeding and the stages. */
export function upgradeResult(
  result: TournamentResult,
  plan: TournamentPlan,
  matches: Iterator<MatchRecord>,
): TournamentResult {
  if (result.standings[0].reason) return result;
  const stages = meetingsOf(plan, matches);
  const finished = { names: plan.players.map(({ name }) => name), seed: plan.seed, stages };
  const format = result.format === "custom" ? () => null : result.format;
  const rules = rulesOf(format, { first: stages[0]?.[0].a, stages: undefined });
  const [reasonOf, figuresOf] = [rules.reasons(finished), rules.figures?.(finished)];
  return {
    ...result,
    standings: result.standings.map((bot) => ({
      ...bot,
      ...figuresOf?.(bot.name),
      reason: reasonOf(bot.name),
    })),
    ...(rules.seeding && { seeding: rules.seeding(finished) }),
    ...(rules.stages && { stages: rules.stages(finished) }),
  };
}
