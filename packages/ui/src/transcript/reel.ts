// A value for each turn of a match, such as its picture, stored as what changed since the turn before.

/**
 * How one JSON value becomes another. A list holds the whole new value, and an object the changes to its parts. For an
 * item of a list, a number is the place that it had before.
 */
type Change = [value: unknown] | { [key: string]: Change } | number;

/** Plain data. Its turns are in order. A turn has no change if its value is that of the one before. */
export type Reel = [turn: number, change?: Change][];

/** The most that a reel may cost, in characters of JSON. */
export interface ReelLimits {
  /** Of the changes that it stores. */
  stored: number;
  /** Of all the values that it looks at, which bounds the time that recording takes. */
  examined: number;
}

/** The share of its limits that a reel may use at once, since the first value is stored whole. */
const HEAD_START = 0.25;
/** A reader keeps every so many values, so that going back does not start from the first. */
const CHECKPOINT_EVERY = 64;

type Parts = Record<string, unknown>;

function isRecord(value: unknown): value is Parts {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function changeOfList(before: unknown[], after: unknown[]): Change | undefined {
  const changes: Record<string, Change> = {};
  let places: Map<string, number> | undefined;
  let replaced = 0;
  for (let index = 0; index < after.length; index++) {
    let change = findChange(before[index], after[index]);
    if (change === undefined) continue;
    // One shape more or less moves all that follow it.
    if (isRecord(after[index])) {
      places ??= new Map(before.map((item, place) => [JSON.stringify(item), place]));
      change = places.get(JSON.stringify(after[index])) ?? change;
    }
    changes[index] = change;
    if (Array.isArray(change)) replaced++;
  }
  if (replaced > after.length / 2) return [after];
  if (after.length !== before.length) changes.length = [after.length];
  return Object.keys(changes).length > 0 ? changes : undefined;
}

/** It is undefined if the two are equal. */
export function findChange(before: unknown, after: unknown): Change | undefined {
  if (before === after) return undefined;
  if (Array.isArray(before) && Array.isArray(after)) return changeOfList(before, after);
  if (!isRecord(before) || !isRecord(after) || Object.keys(before).join() !== Object.keys(after).join())
    return [after];
  const changes = Object.keys(after)
    .map((key) => [key, findChange(before[key], after[key])])
    .filter(([, change]) => change !== undefined);
  return changes.length > 0 ? Object.fromEntries(changes) : undefined;
}

/** The result shares with `before` every part that stays. */
function applyChange(before: unknown, change: Change | undefined): unknown {
  if (change === undefined) return before;
  if (Array.isArray(change)) return change[0];
  const old = before as Parts;
  const after = (Array.isArray(old) ? [...old] : { ...old }) as Parts;
  for (const [key, part] of Object.entries(change))
    after[key] = typeof part === "number" ? old[part] : applyChange(old[key], part);
  return after;
}

/** Makes a reel. To stay within its limits it skips turns, evenly through the match, but never the first or the last. */
export class ReelRecorder<Value> {
  readonly reel: Reel = [];
  readonly #spent: ReelLimits = { stored: 0, examined: 0 };
  #before: Value | undefined;

  constructor(
    private readonly lastTurn: number,
    private readonly limits: ReelLimits,
  ) {}

  /** @param make - Gives plain JSON that nothing changes afterwards. It is not called for a turn that is skipped. */
  offer(turn: number, make: () => Value): void {
    const { lastTurn, limits } = this;
    const spent = this.#spent;
    const earned = HEAD_START + ((1 - HEAD_START) * turn) / lastTurn;
    const isAhead = spent.stored > earned * limits.stored || spent.examined > earned * limits.examined;
    if (isAhead && turn < lastTurn) return;
    const value = make();
    const change = findChange(this.#before, value);
    this.#before = value;
    this.reel.push(change ? [turn, change] : [turn]);
    spent.stored += JSON.stringify(this.reel.at(-1)).length;
    spent.examined += JSON.stringify(value).length;
  }
}

/** Gives the function that finds a turn's value, or for a turn that was skipped the last before it, if any. */
export function readReel<Value>(reel: Reel): (turn: number) => { turn: number; value: Value } | undefined {
  const checkpoints = [applyChange(undefined, reel[0]?.[1])];
  let [index, value] = [0, checkpoints[0]];
  return (turn) => {
    const wanted = reel.findLastIndex(([kept]) => kept <= turn);
    if (wanted < 0) return undefined;
    if (wanted < index) {
      index = wanted - (wanted % CHECKPOINT_EVERY);
      value = checkpoints[index / CHECKPOINT_EVERY];
    }
    while (index < wanted) {
      value = applyChange(value, reel[++index][1]);
      if (index % CHECKPOINT_EVERY === 0) checkpoints[index / CHECKPOINT_EVERY] = value;
    }
    return { turn: reel[index][0], value: value as Value };
  };
}
