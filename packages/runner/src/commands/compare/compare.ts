import { checkTextList } from "../../execute/limits";
import type { JobPlayer } from "../../processes/job";
import { Forfeits } from "../../results/forfeits";
import { barePlayer, playersByName } from "../../results/match";
import { chooseSeed } from "../run/options";
import { type PlayContext, playInOrder } from "../run/play";
import { withRun } from "../run/prepare";
import { conclude } from "./conclusion";
import {
  type CompareOptions,
  type CompareProgress,
  type CompareResult,
  checkRoom,
  checkTest,
  type SequentialTest,
} from "./options";
import {
  AgainstField,
  HeadToHead,
  type TestReading,
  type Trial,
  type TrialMatch,
  type TrialResult,
} from "./trials";

const READ_EVERY_ROUND_UNTIL = 5000;

export interface Comparison {
  seed: string;
  versions: [JobPlayer, JobPlayer];
  /** Sorted by name. */
  opponents: JobPlayer[];
  test: SequentialTest;
  onProgress?(progress: CompareProgress): void;
}

interface SoFar {
  trial: Trial;
  reading: TestReading;
  rounds: number;
  played: number;
  test: SequentialTest;
}

function reasonToStop({ trial, reading, played, test }: SoFar): CompareResult["stop"] | null {
  if (reading.verdict !== "undecided") return "verdict";
  if (trial.roundSize === 0) return "repeats";
  if (reading.field) return `field-${reading.field}`;
  if (played + trial.roundSize <= test.maxMatches) return null;
  return trial.isRepeating ? "repeats" : "limit";
}

/** Asks for every round up to the limit, so that no core waits. The batch is left when it has told us enough. */
function* remainingMatches({ trial, rounds, played, test }: SoFar): Generator<TrialMatch> {
  const end = rounds + Math.floor((test.maxMatches - played) / trial.roundSize);
  for (let round = rounds; round < end; round++) yield* trial.matches(round);
}

function toProgress({ reading, played }: SoFar): CompareProgress {
  const { verdict, llr, lower, upper, estimate, older } = reading;
  const { wins, draws, losses } = reading.newer;
  return {
    verdict,
    matches: wins + draws + losses + (older?.matches ?? 0),
    played,
    wins,
    draws,
    losses,
    old: older && { ...older },
    gain: { elo: estimate.elo, low: estimate.low, high: estimate.high },
    llr,
    bounds: [lower, upper],
  };
}

/** Runs the sequential test. Matches that finish early wait their turn, so the number of jobs changes nothing. */
export async function runComparison(context: PlayContext, comparison: Comparison): Promise<CompareResult> {
  const { seed, versions, opponents, test, onProgress } = comparison;
  const trial =
    opponents.length > 0
      ? new AgainstField(seed, versions, opponents, test.paired)
      : new HeadToHead(seed, ...versions, test.paired);
  const soFar: SoFar = { trial, test, reading: trial.read(test), rounds: 0, played: 0 };
  const forfeits = new Forfeits();

  while (!reasonToStop(soFar)) {
    const { roundSize } = trial;
    const round: TrialResult[] = [];
    for await (const finished of playInOrder(context, remainingMatches(soFar))) {
      forfeits.add(finished.match, finished.outcome, soFar.played++);
      if (round.push(finished) < roundSize) continue;
      trial.add(round.splice(0));
      soFar.rounds++;
      const isBatchOver = trial.roundSize !== roundSize || reasonToStop(soFar) !== null;
      // A reading takes longer as results add up, so a very long test takes fewer of them.
      if (!isBatchOver && soFar.rounds % Math.ceil(soFar.rounds / READ_EVERY_ROUND_UNTIL) !== 0) continue;
      soFar.reading = trial.read(test);
      onProgress?.(toProgress(soFar));
      if (isBatchOver || reasonToStop(soFar)) break;
    }
  }

  const facts = {
    game: context.rules.name,
    seed,
    names: [versions[0].name, versions[1].name] as [string, string],
    against: opponents.map(({ name }) => name),
    ...(test.paired && { paired: true }),
    ...toProgress(soFar),
    stop: reasonToStop(soFar) ?? "limit",
    forfeits: forfeits.list(),
  };
  return { ...facts, conclusion: conclude(facts, test) };
}

/**
 * Plays until it is statistically clear whether a new version of a bot is stronger than the old one, head to head
 * or against a field. It is a sequential probability ratio test, so a large gain takes few matches.
 *
 * @throws An `InputError` for a bad option or a broken bot.
 * @example
 * ```ts
 * import { boulders } from "@arena/bots";
 * import { compareBots } from "@arena/runner";
 *
 * const { verdict, conclusion } = await compareBots({ game: boulders, newBot: "champion", oldBot: "random" });
 * console.log(verdict, conclusion);
 * ```
 */
export async function compareBots(options: CompareOptions): Promise<CompareResult> {
  const test = checkTest(options);
  const versions = checkTextList("newBot and oldBot", [options.newBot, options.oldBot]);
  const against = checkTextList("against", options.against ?? []);
  const groups = [
    { entries: [versions[0]] },
    { entries: [versions[1]] },
    { entries: against, allowFolders: true },
  ];
  return withRun(options, { groups }, (run) => {
    const [[newer], [older], opponents] = run.groups;
    checkRoom(test, opponents.length);
    return runComparison(run, {
      seed: chooseSeed(options),
      versions: [barePlayer(newer), barePlayer(older)],
      opponents: playersByName(opponents),
      test,
      onProgress: options.onProgress,
    });
  });
}
