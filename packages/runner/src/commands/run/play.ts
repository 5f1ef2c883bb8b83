import { setImmediate } from "node:timers/promises";
import type { Job, JobResult } from "../../processes/job";
import { type MatchOutcome, matchKey, type PlannedMatch } from "../../results/match";
import type { ResultsStore } from "../../results/store/store";
import type { OutsideFiles } from "./outside-files";
import type { Run } from "./prepare";

/** Where a run's matches are played and, if it has a results folder, kept. */
export interface PlayContext extends Run {
  store?: ResultsStore;
  outsideFiles?: OutsideFiles;
}

export interface FinishedMatch<Match extends PlannedMatch> {
  match: Match;
  /** Its position in the batch. */
  index: number;
  key: string;
  outcome: MatchOutcome;
  /** Whether it was found in the store and not played again. */
  reused: boolean;
}

/** Looking up stored matches blocks, so after this many we pause: Ctrl-C is heard, and memory stays flat. */
const MAX_FOUND = 4000;

function lacksReplay(wanted: PlannedMatch["replay"], { faults, replay }: MatchOutcome): boolean {
  return replay === null && (wanted === "always" || (wanted === "forfeit" && faults.some(Boolean)));
}

function* prepend<T>(first: T, rest: Iterable<T>): Generator<T> {
  yield first;
  yield* rest;
}

/** Finds or plays each match of a batch, which may be endless, and yields them as they finish. */
export async function* playBatch<Match extends PlannedMatch>(
  { session, conditions, store, outsideFiles, signal }: PlayContext,
  batch: Iterable<Match>,
): AsyncGenerator<FinishedMatch<Match>> {
  const matches = batch[Symbol.iterator]();
  const found: FinishedMatch<Match>[] = [];
  const inFlight = new Map<number, { match: Match; key: string; stored?: MatchOutcome }>();
  let taken = 0;
  let exhausted = false;

  function* missing(): Generator<Job> {
    while (found.length < MAX_FOUND) {
      const { done, value: match } = matches.next();
      exhausted = done === true;
      if (done) return;
      const index = taken++;
      const key = matchKey(conditions, match);
      const stored = store?.find(key);
      const replay = store?.damagedReplays.has(key) ? "always" : match.replay;
      if (stored && !lacksReplay(replay, stored)) {
        outsideFiles?.reused(match);
        found.push({ match, index, key, outcome: stored, reused: true });
        continue;
      }
      inFlight.set(index, { match, key, stored });
      yield {
        id: index,
        seed: match.seed,
        players: match.players,
        ...(match.replayIfLost && { replayIfLost: match.replayIfLost }),
        replay: store ? replay : "never",
      };
    }
  }

  function finish({ id: index, replay: text, ...rest }: JobResult): FinishedMatch<Match> {
    const job = inFlight.get(index);
    if (!job) throw new Error(`the executor returned job ${index} twice, or without being given it`);
    inFlight.delete(index);
    const { match, key, stored } = job;
    outsideFiles?.played(match);
    const fresh = { ...rest, replay: null };
    const outcome = store?.keep({ key, match, outcome: fresh }, text, stored) ?? fresh;
    return { match, index, key, outcome, reused: false };
  }

  while (!exhausted) {
    signal?.throwIfAborted();
    const jobs = missing();
    const first = jobs.next();
    yield* found.splice(0);
    if (first.done) {
      await setImmediate();
      continue;
    }
    for await (const result of session.play(prepend(first.value, jobs), signal)) {
      const finished = finish(result);
      if (found.length > 0) yield* found.splice(0);
      yield finished;
    }
    if (inFlight.size > 0) throw new Error(`the executor ended with ${inFlight.size} jobs unplayed`);
    yield* found.splice(0);
  }
}

/**
 * Like {@link playBatch}, in the order of the batch. Whatever stops early must count in this order, or a bot
 * that loses fast and wins slowly would be judged on its losses.
 */
export async function* playInOrder<Match extends PlannedMatch>(context: PlayContext, batch: Iterable<Match>) {
  const early = new Map<number, FinishedMatch<Match>>();
  let next = 0;
  for await (const finished of playBatch(context, batch)) {
    early.set(finished.index, finished);
    for (let due = early.get(next); due; due = early.get(next)) {
      early.delete(next++);
      yield due;
    }
  }
}
