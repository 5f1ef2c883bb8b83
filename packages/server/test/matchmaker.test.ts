import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as fit from "../src/ladder/fit";
import * as matchmaker from "../src/ladder/matchmaker";
import { Contest, measureContests, playContest, USUAL_MS } from "./simulate.mjs";

const api = { ...fit, ...matchmaker };
const SEEDED = { seed: 16, numRuns: 25 };
const MINUTE = 60_000;

function contestOf(entrants, options) {
  const contest = new Contest(api, { refitEvery: 100, ...options });
  for (let index = 0; index < entrants; index++) contest.upload(`entrant ${index}`, { strength: 10 * index });
  return contest;
}

describe("the matchmaker", () => {
  test("plays every pair equally often from both seats, whatever is in flight, and then rests", () => {
    const bot = fc.record({
      strength: fc.integer({ min: -900, max: 900 }),
      ms: fc.integer({ min: 1, max: 9999 }),
      house: fc.boolean(),
    });
    const property = fc.property(
      fc.array(bot, { maxLength: 6 }),
      fc.integer({ min: 1, max: 16 }),
      (bots, cores) => {
        const contest = contestOf(0, { cores });
        const versions = bots.map((one, owner) => contest.upload(owner, one));
        contest.run();
        for (const a of versions) {
          for (const b of versions)
            expect(contest.played(a.version, b.version)).toBe(a === b ? 0 : a.house && b.house ? 2 : 10);
        }
      },
    );
    fc.assert(property, SEEDED);
  });

  test("serves a new version first, and keeps a share for the rest", () => {
    const contest = contestOf(30);
    contest.run(3 * MINUTE);
    const fresh = contest.upload("newcomer");
    const { turn } = contest;
    while (fresh.matches < 15) contest.run(USUAL_MS);
    const share = fresh.matches / (contest.turn - turn);
    expect(share).toBeGreaterThan(0.6);
    expect(share).toBeLessThan(0.9);
  });

  test("lets neither a slow bot, nor one that always loses, nor an eager uploader starve anyone", () => {
    const contest = contestOf(30);
    contest.upload("slow", { ms: 40 * USUAL_MS });
    contest.upload("loser", { strength: -10_000 });
    for (let count = 0; count < 100; count++) {
      contest.upload("eager");
      contest.run(12_000);
    }
    const fair = [...contest.totalMs.values()].reduce((sum, ms) => sum + ms) / 33;
    expect(contest.totalMs.size).toBe(33);
    for (const [owner, ms] of contest.totalMs) {
      expect(ms / fair, owner).toBeGreaterThan(0.5);
      expect(ms / fair, owner).toBeLessThan(4.5);
    }
  });

  test("keeps nobody waiting for a tenth of a contest that has time for only 15 matches an upload", () => {
    const { fates } = playContest(api, { entrants: 20, matches: 15, refitEvery: 400 });
    for (const { owner, wait } of fates) expect(wait, owner).toBeLessThan(0.1);
  });

  test("soon plays an entrant again who had an idle ladder to themselves before a rush", () => {
    const contest = contestOf(12);
    contest.run();
    contest.upload("early");
    contest.run();
    for (let index = 0; index < 12; index++) contest.upload(`entrant ${index}`);
    const [version, { turn }] = [contest.upload("early"), contest];
    while (version.matches === 0) contest.run(USUAL_MS);
    expect(contest.turn - turn).toBeLessThan(15 * (13 / 2));
  });
});

describe("the ladder's fit", () => {
  const fitOf = (changes) => fit.fitLadder({ active: [1, 2], house: [], last: new Map(), ...changes });
  /** Three wins in four are 400 log10(3) Elo. */
  const [THREE_IN_FOUR, LEAD] = [{ wins: 3000, draws: 0, losses: 1000 }, 190.85];

  test("puts the first house bots around 2000", () => {
    const ratings = fitOf({ house: [1, 2], results: [{ a: 1, b: 2, ...THREE_IN_FOUR }] });
    expect(ratings.get(1).elo).toBeCloseTo(2000 + LEAD / 2, 0);
    expect(ratings.get(2).elo).toBeCloseTo(2000 - LEAD / 2, 0);
  });

  test("counts a retired version as an opponent of fixed strength, and rates nobody without a result", () => {
    const last = new Map([[3, { elo: 1500, low: 1499, high: 1501 }]]);
    const ratings = fitOf({ last, results: [{ a: 1, b: 3, ...THREE_IN_FOUR }] });
    expect([...ratings.keys()]).toEqual([1]);
    expect(ratings.get(1).elo).toBeCloseTo(1500 + LEAD, 0);
  });

  test("does not depend on the order of results", () => {
    const pairs = [
      [1, 2],
      [1, 3],
      [2, 3],
      [3, 4],
    ];
    const count = fc.nat(30);
    const tally = fc.record({ wins: fc.integer({ min: 1, max: 30 }), draws: count, losses: count });
    const property = fc.property(fc.array(tally, { minLength: 4, maxLength: 4 }), (tallies) => {
      const results = pairs.map(([a, b], index) => ({ a, b, ...tallies[index] }));
      const forwards = fitOf({ active: [1, 2, 3, 4], results });
      const backwards = fitOf({ active: [4, 3, 2, 1], results: results.toReversed() });
      expect(forwards.size).toBe(4);
      for (const [version, { elo, low, high }] of forwards) {
        expect(backwards.get(version).elo).toBeCloseTo(elo, 2);
        expect(low < elo && elo < high).toBe(true);
      }
    });
    fc.assert(property, SEEDED);
  });

  test("has intervals that cover 92 to 98% of known strengths under constant resubmission, with nobody unplayed", () => {
    const { coverage, unplayed } = measureContests(api, { entrants: 5, contests: 4, refitEvery: 16 });
    expect([coverage > 0.92, coverage < 0.98, unplayed], `${coverage}`).toEqual([true, true, 0]);
  });
});
