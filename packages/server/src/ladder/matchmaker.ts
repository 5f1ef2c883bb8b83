import { isProvisional } from "./fit";

/** An active version or a house bot, as the matchmaker sees it. */
export interface Contender {
  version: number;
  house: boolean;
  /** The ladder matches of this version, those in flight included. */
  matches: number;
  /** Those in flight. */
  playing: number;
  /** Its rating, once it has one. */
  elo: number | null;
  /** Its owner's recent use of the processor, or below 0 their wait, as {@link chargeMatch} keeps it. */
  usedMs: number;
  /** The mean of this version's own charges, or null before the first. */
  meanMs: number | null;
}

/** Counts the matches with these versions in the first and second seats, those in flight included. */
type MatchCounter = (first: number, second: number) => number;

interface Candidate extends Readonly<Pick<Contender, "version" | "house" | "matches">> {
  readonly rated: boolean;
  /** Odds are the ratio of two powers. */
  readonly power: number;
  /** Its owner's use of the processor, matches in flight included. From 1 up, it waits for the others. */
  readonly load: number;
  /** Its owner's use without their last match, so that a slow bot's wait counts as much as a quick one's. */
  readonly placeMs: number;
}

/** A pair has played enough after this many matches each way round. */
const ENOUGH = 10;
const ENOUGH_FOR_HOUSE = 2;
/** One turn in this many is kept for whoever has waited longest. */
const KEPT_TURN = 4;
/** A version's first matches, which give it a rating. */
const FIRST_MATCHES = 2;
/** An owner may run this many usual matches ahead of their share: enough for a new version to settle. */
const BURST_MATCHES = 20;
/** How many pairs are searched for a match within everyone's share, before any match will do. */
const SEARCHED_PAIRS = 2000;

/**
 * Chooses the next ladder match. Count it in `matches`, `playing` and `played` before the next call.
 *
 * @param turn - How many matches have been chosen so far.
 * @returns The two versions by seat, or null when every pair has played enough. It stays null until the contenders
 * change or a match is abandoned.
 */
export function chooseMatch(
  contenders: readonly Contender[],
  played: MatchCounter,
  turn: number,
): [number, number] | null {
  const field = candidatesOf(contenders);
  const withinShare = field.filter(({ load }) => load < 1);
  for (const own of queueOf(withinShare, turn).slice(0, Math.ceil(SEARCHED_PAIRS / field.length))) {
    const match = matchFor(own, withinShare, played, turn);
    if (match) return match;
  }
  // The version with the fewest matches is the likeliest to have a pair left, which keeps this search short.
  field.sort((x, y) => Number(x.house) - Number(y.house) || x.matches - y.matches || x.version - y.version);
  for (const [index, own] of field.entries()) {
    const match = matchFor(own, field.slice(index + 1), played, turn);
    if (match) return match;
  }
  return null;
}

function candidatesOf(contenders: readonly Contender[]): Candidate[] {
  const entrants = contenders.filter(({ house }) => !house);
  const usualMs = Math.max(1, median(entrants, "meanMs") ?? median(contenders, "meanMs") ?? 0);
  const burstMs = BURST_MATCHES * usualMs;
  const usualElo = median(contenders, "elo") ?? 0;
  return contenders.map(({ version, house, matches, playing, elo, usedMs, meanMs }) => {
    // Until its first match ends, a version may be of any slowness, so that match counts as a whole burst.
    const playingMs = playing * (meanMs ?? burstMs);
    const dueMs = playing > 0 ? Math.max(0, usedMs) + playingMs : usedMs;
    return {
      version,
      house,
      matches,
      rated: elo !== null,
      power: 10 ** (((elo ?? usualElo) - usualElo) / 400),
      load: dueMs / burstMs,
      placeMs: dueMs - (meanMs ?? usualMs),
    };
  });
}

function median(contenders: readonly Contender[], key: "meanMs" | "elo"): number | undefined {
  const values = new Float64Array(contenders.length);
  let count = 0;
  for (const contender of contenders) {
    const value = contender[key];
    if (value !== null) values[count++] = value;
  }
  return values.subarray(0, count).sort()[count >> 1];
}

/** Who is owed a match, in order. */
function queueOf(field: readonly Candidate[], turn: number): Candidate[] {
  const owed = field.filter(({ house, matches }) => !house || matches < FIRST_MATCHES);
  if (turn % KEPT_TURN === KEPT_TURN - 1)
    return owed.sort((x, y) => x.placeMs - y.placeMs || x.version - y.version);
  const fresh = owed.filter(({ matches }) => isProvisional(matches));
  const rest = owed.filter(({ matches }) => !isProvisional(matches));
  fresh.sort((x, y) => x.matches - y.matches || Number(x.house) - Number(y.house) || x.version - y.version);
  rest.sort((x, y) => x.load - y.load || x.version - y.version);
  return fresh.concat(rest);
}

/** The best match for `own` against one of `others`, unless it has played them all enough. */
function matchFor(
  own: Candidate,
  others: readonly Candidate[],
  played: MatchCounter,
  turn: number,
): [number, number] | null {
  let best: Candidate | undefined;
  let leastCost = Number.POSITIVE_INFINITY;
  let firstSeatLead = 0;
  for (const other of others) {
    if (other === own) continue;
    const first = played(own.version, other.version);
    const second = played(other.version, own.version);
    firstSeatLead += first - second;
    if (Math.min(first, second) >= (own.house && other.house ? ENOUGH_FOR_HOUSE : ENOUGH)) continue;
    const cost =
      ((first + second + scatter(turn, other.version)) * (1 + 4 * Math.max(0, other.load) ** 2)) /
      worth(own, other);
    if (!best || cost < leastCost) [best, leastCost] = [other, cost];
  }
  if (!best) return null;
  const lead = played(own.version, best.version) - played(best.version, own.version) || firstSeatLead;
  return lead < 0 || (lead === 0 && turn % 2 === 0)
    ? [own.version, best.version]
    : [best.version, own.version];
}

/** How much a match tells about `own`: most against an equal, and little against an unknown. */
function worth(own: Candidate, other: Candidate): number {
  const evenness = (4 * own.power * other.power) / (own.power + other.power) ** 2;
  return (0.1 + evenness) * (other.rated ? 1 : 0.25);
}

/** A number from 0 to 1 that looks random. */
function scatter(turn: number, version: number): number {
  let bits = Math.imul(turn, 0x9e3779b9) ^ Math.imul(version + 1, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 16), 0xc2b2ae35);
  return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
}

/** Use is paid off at this many times an even share of the processor, which is thus about the most that anyone gets. */
const MAX_SHARES = 3;
/** It also fades, in about this many matches of each contender, so that even the slowest bot's wait is short. */
const FADING_MATCHES = 25;
/** An owner is charged for at most this many matches, however long it had an idle ladder to itself. */
const MAX_CHARGED_MATCHES = 50;

/**
 * Keeps the `usedMs` of every owner. Start with an empty map, and replace it with the result whenever a ladder match
 * ends. An owner is an entrant, over all their versions, or one house bot. One that is missing has used 0.
 *
 * It is a virtual clock, as in packet scheduling. Above 0, `usedMs` is processor time that is not yet paid off. It goes on
 * falling below 0, so the lowest has waited longest. A match starts it from 0 again, so nobody saves up time.
 * The map need not be stored: an empty one after a restart is fair too.
 *
 * @param charges - For each seat, its owner and the processor time of its own bot, start-up included.
 * @param contenders - How many versions are on the ladder, house bots included.
 */
export function chargeMatch<Owner>(
  usedMs: ReadonlyMap<Owner, number>,
  charges: readonly (readonly [owner: Owner, ms: number])[],
  contenders: number,
): Map<Owner, number> {
  const shares = Math.max(2, contenders);
  const kept = 1 - 2 / (FADING_MATCHES * shares);
  const paidMs = (MAX_SHARES * charges.reduce((total, [, ms]) => total + ms, 0)) / shares;
  const next = new Map<Owner, number>();
  for (const [owner, ms] of usedMs) next.set(owner, ms * kept - paidMs);
  for (const [owner, ms] of charges)
    next.set(owner, Math.min(Math.max(0, next.get(owner) ?? 0) + ms, MAX_CHARGED_MATCHES * ms));
  return next;
}
