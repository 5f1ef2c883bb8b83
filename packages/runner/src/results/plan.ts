import type { Seat } from "@arena/game";
import { bySeat } from "@arena/game/internal";
import type { MatchRecord, Meeting } from "@arena/game/internal/results";
import { PairSchedule, seated } from "../formats/pair-schedule";
import type { JobPlayer } from "../processes/job";
import type { MatchOutcome, PlannedMatch } from "./match";
import type { Outcomes } from "./tally";

/** Which replays to keep. `sample` is each meeting's first match and each side's first loss in it, and every forfeit. */
export type ReplayPolicy = "all" | "sample" | "none";

/** Two bots, by their index among the players, and how many matches they had in earlier stages. */
export type PlannedMeeting = [a: number, b: number, earlier: number];

export interface PlannedStage {
  name: string;
  meetings: PlannedMeeting[];
}

/**
 * All that it takes to list a tournament's matches. It is stored with the result, which is how a folder tells them
 * from the matches of bots that have since been edited. Its size follows the pairings, not the rounds.
 */
export interface TournamentPlan {
  seed: string;
  conditions: string;
  rounds: number;
  paired?: boolean;
  /** Sorted by name. */
  players: JobPlayer[];
  stages: PlannedStage[];
}

export interface StageMatch extends PlannedMatch {
  stage: string;
  /** The index of its meeting in the stage. */
  meeting: number;
  round: number;
  /** Where the meeting's first bot sits. */
  seat: Seat;
}

function replayWanted(policy: ReplayPolicy, isFirst: boolean): PlannedMatch["replay"] {
  if (policy === "sample") return isFirst ? "always" : "forfeit";
  return policy === "all" ? "always" : "never";
}

/** A stage's matches, a round of every meeting at a time, so that the pace so far predicts the rest. */
export function* matchesOf(
  plan: TournamentPlan,
  stage: PlannedStage,
  policy: ReplayPolicy,
): Generator<StageMatch> {
  const schedules = stage.meetings.map(
    ([a, b]) => new PairSchedule(plan.seed, plan.players[a].name, plan.players[b].name, plan.paired),
  );
  for (let step = 0; step < plan.rounds; step++) {
    const replay = replayWanted(policy, step === 0);
    for (const [meeting, [a, b, earlier]] of stage.meetings.entries()) {
      const round = earlier + step;
      const seat = schedules[meeting].seat(round);
      const players = seated(seat, plan.players[a], plan.players[b]);
      yield {
        seed: schedules[meeting].seed(round),
        players,
        replay,
        stage: stage.name,
        meeting,
        round,
        seat,
      };
    }
  }
}

/** A finished stage's meetings, given the outcomes of each from its first bot's side. */
export function toMeetings(
  players: JobPlayer[],
  { meetings }: PlannedStage,
  outcomes: Outcomes[],
): Meeting[] {
  return meetings.map(([a, b], index) => ({ a: players[a].name, b: players[b].name, ...outcomes[index] }));
}

export function toRecord(key: string, match: StageMatch, outcome: MatchOutcome): MatchRecord {
  const { stage, round, seed, players } = match;
  const { scores, winner, turns, faults, clocks, replay, replayHash } = outcome;
  const names = bySeat((seat) => players[seat].name);
  const usedMs = bySeat((seat) => clocks[seat].usedMs);
  const record = { key, stage, round, seed, names, scores, winner, turns, faults, usedMs, replay };
  return replayHash ? { ...record, replayHash } : record;
}
