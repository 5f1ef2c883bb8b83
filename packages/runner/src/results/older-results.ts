import type { MatchRecord, Meeting, TournamentResult } from "@arena/game/internal/results";
import { rulesOf } from "../formats/formats";
import type { TournamentPlan } from "./plan";
import { Outcomes } from "./tally";

/** Each stage's meetings. `matches` are in schedule order, which is a round of every meeting at a time. */
function meetingsOf(
  { stages, rounds, players }: TournamentPlan,
  matches: Iterator<MatchRecord>,
): Meeting[][] {
  return stages.map((stage) => {
    const meetings = stage.meetings.map(([a, b]) => ({
      a: players[a].name,
      b: players[b].name,
      outcomes: new Outcomes(),
    }));
    for (let round = 0; round < rounds; round++) {
      for (const { a, outcomes } of meetings) {
        const { names, winner } = matches.next().value as MatchRecord;
        outcomes.add(winner === null ? 0.5 : Number(names[winner] === a));
      }
    }
    return meetings.map(({ a, b, outcomes }) => ({ a, b, ...outcomes }));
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
