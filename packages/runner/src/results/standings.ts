import type { Standing } from "@arena/game/internal/results";
import { eloRatings, findCycles, supportedNashRatings } from "@arena/ratings";
import type { FormatRules, TournamentSoFar } from "../formats/scheduler";
import type { Forfeits } from "./forfeits";
import { describeCycles, describeDoubts, describeRepeats } from "./notes";
import type { TournamentPlan } from "./plan";
import type { TournamentTally } from "./tally";

/** A tournament's matches, added up. */
export interface Totals {
  finished: TournamentSoFar;
  tally: TournamentTally;
  forfeits: Forfeits;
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
        wins: outcomes.wins,
        draws: outcomes.draws,
        losses: outcomes.losses,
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
