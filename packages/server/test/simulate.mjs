// A simulated contest of bots with known strengths. The tests run it briefly, and bench/ladder.mjs at length on a
// bundle, so it takes the ladder's functions as `api`.
import { points, scoreFor, seeded } from "../../ratings/test/simulate.mjs";

/** A bot's processor time in a match, so that 2 cores play about 4 matches a second. */
export const USUAL_MS = 250;

/** The server's part, in simulated time: it keeps the counts, plays what is chosen, and refits. */
export class Contest {
  now = 0;
  turn = 0;
  finished = 0;
  /** Every version by its id, each a `Contender` with its `owner` and true `strength`. */
  versions = [];
  /** The active version of each owner. */
  active = new Map();
  ratings = new Map();
  /** The processor time of each owner since the start. */
  totalMs = new Map();
  #usedMs = new Map();
  /** For each owner: when their last match ended or they joined, their matches in flight, and their longest wait. */
  #waits = new Map();
  #seated = new Map();
  #results = new Map();
  #inFlight = [];

  constructor(api, { seed = 1, drawRate = 0, cores = 2, refitEvery = 4 } = {}) {
    Object.assign(this, { api, drawRate, cores, refitEvery, random: seeded(seed) });
  }

  upload(owner, { strength = 0, ms = USUAL_MS, house = false } = {}) {
    const counts = { matches: 0, playing: 0, elo: null, usedMs: 0, meanMs: null };
    const version = {
      version: this.versions.length,
      house,
      ...counts,
      owner,
      strength,
      ms,
      uploadedAt: this.now,
    };
    this.versions.push(version);
    this.active.set(owner, version);
    if (!this.#waits.has(owner)) this.#waits.set(owner, { since: this.now, playing: 0, longestMs: 0 });
    return version;
  }

  played = (first, second) => this.#seated.get(first * 2 ** 15 + second) ?? 0;

  /** The longest time since their first upload in which `owner` was in no match, the present wait included. */
  longestWaitMs(owner) {
    const { since, playing, longestMs } = this.#waits.get(owner);
    return Math.max(longestMs, playing > 0 ? 0 : this.now - since);
  }

  /** Plays until the clock reads `ms` more, or without that until the matchmaker rests. */
  run(ms = Number.POSITIVE_INFINITY) {
    const end = this.now + ms;
    for (;;) {
      while (this.#inFlight.length < this.cores && this.#start());
      this.#inFlight.sort((x, y) => x.endsAt - y.endsAt);
      if (this.#inFlight.length === 0 || this.#inFlight[0].endsAt > end) break;
      this.#finish(this.#inFlight.shift());
      if (this.finished % this.refitEvery === 0) this.refit();
    }
    if (Number.isFinite(end)) this.now = end;
  }

  refit() {
    const active = [...this.active.values()];
    const ids = new Set(active.map(({ version }) => version));
    for (const [key, { a, b }] of this.#results) if (!ids.has(a) && !ids.has(b)) this.#results.delete(key);
    const house = active.filter((version) => version.house).map(({ version }) => version);
    const results = [...this.#results.values()];
    for (const [id, rating] of this.api.fitLadder({ active: [...ids], house, last: this.ratings, results })) {
      this.ratings.set(id, rating);
      this.versions[id].elo = rating.elo;
      this.versions[id].ratedAt ??= this.now;
    }
  }

  #start() {
    const contenders = [...this.active.values()];
    for (const contender of contenders) contender.usedMs = this.#usedMs.get(contender.owner) ?? 0;
    const match = this.api.chooseMatch(contenders, this.played, this.turn);
    if (!match) return false;
    this.turn++;
    this.#seated.set(match[0] * 2 ** 15 + match[1], this.played(...match) + 1);
    const seats = match.map((id) => this.versions[id]);
    for (const seat of seats) {
      seat.matches++;
      seat.playing++;
      const wait = this.#waits.get(seat.owner);
      wait.longestMs = this.longestWaitMs(seat.owner);
      wait.playing++;
    }
    this.#inFlight.push({ seats, endsAt: this.now + seats[0].ms + seats[1].ms });
    return true;
  }

  #finish({ seats, endsAt }) {
    this.now = endsAt;
    this.finished++;
    for (const seat of seats) {
      seat.playing--;
      const wait = this.#waits.get(seat.owner);
      wait.since = endsAt;
      wait.playing--;
      seat.meanMs = seat.ms;
      this.totalMs.set(seat.owner, (this.totalMs.get(seat.owner) ?? 0) + seat.ms);
    }
    const charges = seats.map(({ owner, ms }) => [owner, ms]);
    this.#usedMs = this.api.chargeMatch(this.#usedMs, charges, this.active.size);
    const [a, b] = seats.toSorted((x, y) => x.version - y.version);
    const key = a.version * 2 ** 15 + b.version;
    if (!this.#results.has(key))
      this.#results.set(key, { a: a.version, b: b.version, wins: 0, draws: 0, losses: 0 });
    const taken = points(this.random(), scoreFor(a.strength - b.strength), this.drawRate);
    this.#results.get(key)[["losses", "draws", "wins"][2 * taken]]++;
  }
}

/** House bots from hopeless to unbeaten. Entrants start from -300 to 300. */
export const HOUSE = [-1500, -500, -150, 150, 500, 1500];

const ALWAYS_LOSES = -10_000;

/**
 * A whole contest, in which an entrant uploads `uploads` times on average, with time for `matches` matches each.
 * Versions gain `gain` Elo over the contest, give or take 60 at each upload. Three more entrants are awkward: "slow"
 * takes 40 times the time, "loser" always loses, and "eager" uploads 10 times as often as the others.
 *
 * @returns `ladders`, which are 10 evenly spaced copies of the ladder, and `fates`: each entrant's longest wait as a part of
 * the contest's length, and their processor time as a multiple of the mean.
 */
export function playContest(
  api,
  { entrants, uploads = 12, matches = 60, spread = 300, gain = 400, house = HOUSE, ...options },
) {
  const contest = new Contest(api, { refitEvery: 2 * entrants, ...options });
  const between = (low, high) => low + (high - low) * contest.random();
  for (const strength of house) contest.upload(`house ${strength}`, { strength, house: true });
  contest.run();

  const owners = [
    ...Array.from({ length: entrants }, (_, index) => `entrant ${index}`),
    "slow",
    "loser",
    "eager",
  ];
  const lengthMs = (owners.length * uploads * matches * USUAL_MS) / contest.cores;
  const events = Array.from({ length: 10 }, (_, index) => ({ at: ((index + 1) / 10) * lengthMs }));
  for (const owner of owners) {
    const [talent, growth] = [between(-spread, spread), between(0, 2 * gain)];
    const gapMs = lengthMs / uploads / (owner === "eager" ? 10 : between(0.25, 1.75));
    for (
      let at = between(0, lengthMs / uploads);
      at < lengthMs;
      at += -gapMs * Math.log(1 - contest.random())
    ) {
      const strength =
        owner === "loser" ? ALWAYS_LOSES : talent + (growth * at) / lengthMs + between(-60, 60);
      events.push({ at, owner, strength, ms: USUAL_MS * (owner === "slow" ? 40 : between(0.5, 1.5)) });
    }
  }
  const ladders = [];
  const start = contest.now;
  for (const { at, owner, ...bot } of events.sort((x, y) => x.at - y.at)) {
    contest.run(Math.max(0, start + at - contest.now));
    if (owner) contest.upload(owner, bot);
    else
      ladders.push(
        [...contest.active.values()].map((version) => ({
          ...version,
          rating: contest.ratings.get(version.version),
        })),
      );
  }
  const meanMs =
    owners.reduce((total, owner) => total + (contest.totalMs.get(owner) ?? 0), 0) / owners.length;
  const fates = owners.map((owner) => ({
    owner,
    wait: contest.longestWaitMs(owner) / lengthMs,
    share: (contest.totalMs.get(owner) ?? 0) / meanMs,
  }));
  return { ladders, fates };
}

/**
 * For each entrant's rated version on a ladder, whether its interval holds its true strength. Results give only
 * differences, so the truth is first shifted by the mean error, in which narrow intervals count most. "loser" has no true rating.
 */
function checkIntervals(api, ladder) {
  const rated = ladder.filter(({ rating, house, owner }) => rating && !house && owner !== "loser");
  const errors = rated.map(({ rating, strength }) => rating.elo - strength);
  const weights = rated.map(({ rating }) => (rating.high - rating.low) ** -2);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const shift = errors.reduce((sum, error, i) => sum + (error * weights[i]) / total, 0);
  return rated.map(({ rating, strength, matches }) => ({
    covered: rating.low <= strength + shift && strength + shift <= rating.high,
    provisional: api.isProvisional(matches),
  }));
}

/** An entrant is unplayed if they ever go this part of the contest without a match, however slow their bot. */
const MAX_WAIT = 0.1;

/** Plays `contests` contests, and adds up how their intervals and entrants fared. */
export function measureContests(api, { contests, firstSeed = 1, ...design }) {
  const checks = [];
  const fates = [];
  for (let seed = firstSeed; seed < firstSeed + contests; seed++) {
    const played = playContest(api, { ...design, seed });
    checks.push(...played.ladders.flatMap((ladder) => checkIntervals(api, ladder)));
    fates.push(...played.fates);
  }
  const share = (some) => some.filter(({ covered }) => covered).length / some.length;
  return {
    intervals: checks.length,
    coverage: share(checks),
    provisionalCoverage: share(checks.filter(({ provisional }) => provisional)),
    unplayed: fates.filter(({ wait }) => wait >= MAX_WAIT).length,
    longestWait: Math.max(...fates.map(({ wait }) => wait)),
    largestShare: Math.max(...fates.map(({ share }) => share)),
  };
}
