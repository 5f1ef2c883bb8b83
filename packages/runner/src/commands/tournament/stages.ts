import type { Seat } from "@arena/game";
import { bySeat } from "@arena/game/internal";
import type { Meeting } from "@arena/game/internal/results";
import { quote } from "@arena/support/text";
import { badOption } from "../../execute/limits";
import { otherSeat } from "../../formats/pair-schedule";
import type { FormatRules, Stage } from "../../formats/scheduler";
import { Forfeits } from "../../results/forfeits";
import { type MatchOutcome, pointsOf } from "../../results/match";
import {
  matchesOf,
  type PlannedMeeting,
  type PlannedStage,
  type ReplayPolicy,
  type StageMatch,
  type TournamentPlan,
  toMeetings,
  toRecord,
} from "../../results/plan";
import type { Totals } from "../../results/standings";
import { Outcomes, TournamentTally } from "../../results/tally";
import { type PlayContext, playBatch } from "../run/play";
import { checkTotal, type TournamentOptions, type TournamentProgress } from "./options";

/** One number for each of a stage's meetings and sides. */
function sideOf(match: StageMatch, seat: Seat): number {
  return 2 * match.meeting + Number(seat === match.seat);
}

/**
 * Gets a replay of each side's first loss in each meeting of a stage. The first is that of the lowest round,
 * whichever finishes first, so the files do not depend on how the matches were shared out.
 */
class FirstLosses {
  readonly #unfinished: number[] = [];
  readonly #first = new Map<number, { round: number; withoutReplay: StageMatch | null }>();

  /** Asks for the replay beforehand, where a meeting's earlier matches are over and a loss would be the first. */
  *watch(matches: Iterable<StageMatch>): Generator<StageMatch> {
    for (const match of matches) {
      const unfinished = this.#unfinished[match.meeting] ?? 0;
      this.#unfinished[match.meeting] = unfinished + 1;
      if (unfinished > 0) yield match;
      else yield { ...match, replayIfLost: bySeat((seat) => !this.#first.has(sideOf(match, seat))) };
    }
  }

  add(match: StageMatch, { winner, faults, replay }: MatchOutcome): void {
    this.#unfinished[match.meeting]--;
    if (winner === null) return;
    const side = sideOf(match, otherSeat(winner));
    if (match.round > (this.#first.get(side)?.round ?? match.round)) return;
    const wasAsked = replay !== null || match.replay === "always" || faults.some(Boolean);
    this.#first.set(side, { round: match.round, withoutReplay: wasAsked ? null : match });
  }

  /** The first losses that came without a replay, to be played again for it. */
  missing(): StageMatch[] {
    return [...this.#first.values()].flatMap(({ withoutReplay: match }) =>
      match ? { ...match, replay: "always" as const } : [],
    );
  }
}

/** Checks what a scheduler asked for, since it may be a program's own. */
function planStage({ name, pairs }: Stage, names: readonly string[], tally: TournamentTally): PlannedStage {
  const refuse = (problem: string): never => {
    throw badOption(`the scheduler's stage ${quote(name)} ${problem}.`);
  };
  const indices = new Map(names.map((bot, index) => [bot, index]));
  const indexOf = (bot: string) =>
    indices.get(bot) ?? refuse(`names ${quote(bot)}, which is not one of the bots`);
  const seen = new Set<number>();
  const meetings: PlannedMeeting[] = [];
  for (const [first, second] of pairs) {
    const [a, b] = [indexOf(first), indexOf(second)];
    const pair = Math.min(a, b) * names.length + Math.max(a, b);
    if (a === b) refuse(`pairs ${quote(first)} with itself`);
    if (seen.has(pair)) refuse(`pairs ${quote(first)} and ${quote(second)} twice`);
    seen.add(pair);
    meetings.push([a, b, tally.pair(first, second).outcomes.matches]);
  }
  if (meetings.length === 0) refuse("has no pairs. Return null to end the tournament");
  return { name: String(name), meetings };
}

/** Plays what the format asks for until it asks for no more, and adds each stage to `plan`. */
export async function playStages(
  context: PlayContext,
  plan: TournamentPlan,
  rules: FormatRules,
  { replays, onMatch }: Pick<TournamentOptions, "onMatch"> & { replays: ReplayPolicy },
): Promise<Totals & { progress: TournamentProgress }> {
  const names = plan.players.map(({ name }) => name);
  const tally = new TournamentTally(names, plan.paired);
  const forfeits = new Forfeits();
  const progress = { done: 0, reused: 0, total: (rules.meetings?.(names.length) ?? 0) * plan.rounds };
  let soFar = { names, seed: plan.seed, stages: [] as Meeting[][] };

  for (let next = rules.next(soFar); next; next = rules.next(soFar)) {
    const stage = planStage(next, names, tally);
    plan.stages.push(stage);
    const before = progress.done;
    progress.total = Math.max(progress.total, before + stage.meetings.length * plan.rounds);
    checkTotal(progress.total);

    const outcomes = stage.meetings.map(() => new Outcomes());
    const losses = context.store && replays === "sample" ? new FirstLosses() : undefined;
    const matches = matchesOf(plan, stage, replays);
    const batch = losses?.watch(matches) ?? matches;
    for await (const { match, index, key, outcome, reused } of playBatch(context, batch)) {
      losses?.add(match, outcome);
      outcomes[match.meeting].add(pointsOf(outcome, match.seat));
      tally.add(match, outcome);
      forfeits.add(match, outcome, before + index);
      progress.done++;
      if (reused) progress.reused++;
      onMatch?.(toRecord(key, match, outcome), { ...progress });
    }
    // These are played again, only for their replays.
    const unrecorded = losses?.missing() ?? [];
    if (unrecorded.length > 0) {
      context.store?.revisit();
      for await (const _ of playBatch(context, unrecorded));
    }
    soFar = { ...soFar, stages: [...soFar.stages, toMeetings(plan.players, stage, outcomes)] };
  }
  return { finished: soFar, tally, forfeits, progress };
}
