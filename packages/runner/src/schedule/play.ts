import { setImmediate } from "node:timers/promises";
import type { Job, JobResult, Session } from "../execute/executor";
import type { Store } from "../store/store";
import { type Fixture, matchKey, type Played } from "./fixture";

/** Where a run's matches are played and, if it has a folder, kept. */
export interface Venue {
  field: Pick<Session, "play"> & { conditions: string };
  store?: Store;
  signal?: AbortSignal;
}

export interface Finished<F extends Fixture> {
  fixture: F;
  /** Its position in the batch. */
  index: number;
  key: string;
  played: Played;
  /** Whether it was found in the store and not played again. */
  reused: boolean;
}

/** Looking up stored matches blocks, so after this many we pause: Ctrl-C is heard, and memory stays flat. */
const MAX_FOUND = 4000;

function lacksReplay({ replay: wanted }: Fixture, { faults, replay }: Played): boolean {
  return replay === null && (wanted === "always" || (wanted === "forfeit" && faults.some(Boolean)));
}

function* prepend<T>(first: T, rest: Iterable<T>): Generator<T> {
  yield first;
  yield* rest;
}

/** Finds or plays each match of a batch, which may be endless, and yields them as they finish. */
export async function* playBatch<F extends Fixture>(
  { field, store, signal }: Venue,
  batch: Iterable<F>,
): AsyncGenerator<Finished<F>> {
  const fixtures = batch[Symbol.iterator]();
  const found: Finished<F>[] = [];
  const inFlight = new Map<number, { fixture: F; key: string; stored?: Played }>();
  let taken = 0;
  let exhausted = false;

  function* missing(): Generator<Job> {
    while (found.length < MAX_FOUND) {
      const { done, value: fixture } = fixtures.next();
      exhausted = done === true;
      if (done) return;
      const index = taken++;
      const key = matchKey(field.conditions, fixture);
      const stored = store?.find(key);
      if (stored && !lacksReplay(fixture, stored)) {
        found.push({ fixture, index, key, played: stored, reused: true });
        continue;
      }
      inFlight.set(index, { fixture, key, stored });
      yield {
        id: index,
        seed: fixture.seed,
        players: fixture.players,
        replay: store ? fixture.replay : "never",
      };
    }
  }

  function finish({ id: index, replay: text, ...outcome }: JobResult): Finished<F> {
    const job = inFlight.get(index);
    if (!job) throw new Error(`the executor returned job ${index} twice, or without being given it`);
    inFlight.delete(index);
    const { fixture, key, stored } = job;
    const fresh = { ...outcome, replay: null };
    const played = store?.keep({ key, fixture, played: fresh, replayText: text, stored }) ?? fresh;
    return { fixture, index, key, played, reused: false };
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
    for await (const result of field.play(prepend(first.value, jobs), signal)) {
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
export async function* playInOrder<F extends Fixture>(venue: Venue, batch: Iterable<F>) {
  const early = new Map<number, Finished<F>>();
  let next = 0;
  for await (const finished of playBatch(venue, batch)) {
    early.set(finished.index, finished);
    for (let due = early.get(next); due; due = early.get(next)) {
      early.delete(next++);
      yield due;
    }
  }
}
