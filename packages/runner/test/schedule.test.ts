import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gauntlet } from "../src/formats/formats";
import { knockout } from "../src/formats/knockout";
import { PairSchedule } from "../src/formats/pair-schedule";
import { roundRobin } from "../src/formats/round-robin";
import { swiss } from "../src/formats/swiss";
import { Repeats } from "../src/results/repeats";
import { MeanMargin } from "../src/results/tally";

const namesOf = (count) => Array.from({ length: count }, (_, index) => `b${String(index).padStart(3, "0")}`);
const laterNameWins = (a, b) => (a > b ? [2, 0, 0] : [0, 0, 2]);

function playOut(rules, names, result = laterNameWins, seed = "s") {
  const soFar = { names, seed, stages: [] };
  for (let stage = rules.next(soFar); stage; stage = rules.next(soFar)) {
    const meetings = [...stage.pairs].map(([a, b]) => {
      const [wins, draws, losses] = result(a, b);
      return { a, b, wins, draws, losses };
    });
    soFar.stages.push(meetings);
  }
  return soFar;
}

/** Results written as "ab" for a beats b; any other pair draws. */
const table = (text) => (a, b) =>
  text.includes(a + b) ? [1, 0, 0] : text.includes(b + a) ? [0, 0, 1] : [0, 1, 0];
const check = (property) => fc.assert(property, { seed: 4, numRuns: 60 });

test("every format plays as many meetings as it announces, and no bot meets itself", () => {
  check(
    fc.property(fc.integer({ min: 2, max: 33 }), (count) => {
      for (const rules of [roundRobin, gauntlet("b001"), swiss(), knockout]) {
        const finished = playOut(rules, namesOf(count));
        expect(finished.stages.flat()).toHaveLength(rules.meetings(count));
        expect(finished.stages.flat().filter(({ a, b }) => a === b)).toEqual([]);
        expect(rules.rank(finished).flat().sort()).toEqual(namesOf(count));
      }
    }),
  );
});

test("a large round robin has every pair once", () => {
  const [meetings] = playOut(roundRobin, namesOf(75)).stages;
  expect(new Set(meetings.map(({ a, b }) => [a, b].sort().join())).size).toBe((75 * 74) / 2);
});

describe("a round robin's ties", () => {
  const rank = (names, results) => roundRobin.rank(playOut(roundRobin, [...names], table(results)));

  test("go to the winner of the match between the level bots", () => {
    // a and b have 2 points, c and d have 1.
    expect(rank("abcd", "ba ac ad bc db cd")).toEqual([["b"], ["a"], ["c"], ["d"]]);
  });

  test("then to the bot that took its points from stronger opponents", () => {
    // b, c and d have 2 points and drew with each other. c beat a, which has 3; the others beat e, which has 1.
    expect(rank("abcde", "ca ab ad ae be ec de").map(String)).toEqual(["a", "c", "b,d", "e"]);
  });

  test("stay ties when nothing separates the bots", () => {
    expect(rank("abc", "ab bc ca")).toEqual([["a", "b", "c"]]);
  });
});

test("a gauntlet puts the challenger between those that beat it and those that it beat", () => {
  const rules = gauntlet("c");
  expect(rules.rank(playOut(rules, [..."abcde"], table("ac cb cd")))).toEqual([
    ["a"],
    ["c", "e"],
    ["b", "d"],
  ]);
});

describe("swiss", () => {
  test("has no rematch, gives no bot two byes, and finds the best of strictly ordered bots", () => {
    check(
      fc.property(fc.integer({ min: 2, max: 70 }), fc.string(), (count, seed) => {
        const finished = playOut(swiss(), namesOf(count), laterNameWins, seed);
        const pairs = finished.stages.flat().map(({ a, b }) => [a, b].sort());
        expect(new Set(pairs.map(String)).size).toBe(pairs.length);
        const meetingsOf = (name) => pairs.filter((pair) => pair.includes(name)).length;
        expect(Math.min(...namesOf(count).map(meetingsOf))).toBeGreaterThanOrEqual(
          finished.stages.length - 1,
        );
        expect(swiss().rank(finished)[0]).toEqual([namesOf(count).at(-1)]);
      }),
    );
  });

  test("pairs winners with winners", () => {
    const [first, second] = playOut(swiss(2), namesOf(8)).stages;
    const winners = first.map(({ a, b }) => [a, b].sort()[1]);
    for (const { a, b } of second) expect(winners.includes(a)).toBe(winners.includes(b));
  });

  test("draws its first bye by lot, and not by name", () => {
    const byes = namesOf(40).map((seed) => {
      const [stage] = playOut(swiss(1), [..."abc"], laterNameWins, seed).stages;
      return [..."abc"].find((name) => name !== stage[0].a && name !== stage[0].b);
    });
    expect(new Set(byes).size).toBe(3);
  });

  test("names each stage's bye, and gives the figures that the order follows", () => {
    const finished = playOut(swiss(3), [..."abc"]);
    const stages = swiss().stages(finished);
    expect(stages.map(({ name }) => name)).toEqual(["stage 1", "stage 2", "stage 3"]);
    expect(stages.flatMap(({ byes }) => byes).sort()).toEqual([..."abc"]);
    for (const { meetings, byes } of stages)
      expect([meetings[0].a, meetings[0].b, ...byes].sort()).toEqual([..."abc"]);
    expect([..."cba"].map(swiss().figures(finished))).toEqual([
      { share: 1, buchholz: 0.25 },
      { share: 0.5, buchholz: 0.5 },
      { share: 0, buchholz: 0.75 },
    ]);
  });

  test("ends even when rematches cannot be avoided, and refuses more stages than opponents", () => {
    expect(playOut(swiss(21), namesOf(21)).stages).toHaveLength(21);
    expect(() => swiss(4).meetings(4)).toThrow("4 bots have all met after 3 stages");
  });
});

describe("a knockout", () => {
  test("brings the best two of strictly ordered bots to the final, with byes for the top seeds", () => {
    for (let count = 2; count <= 20; count++) {
      const finished = playOut(knockout, namesOf(count));
      const bracket = knockout.bracket(finished);
      expect(bracket.at(-1).map(({ names }) => names)).toEqual([namesOf(count).slice(-2).reverse()]);
      const byes = bracket[0].filter(({ names }) => names[1] === null).map(({ seeds }) => seeds[0]);
      expect(Math.max(0, ...byes)).toBe(2 ** bracket.length - count);
      expect(knockout.rank(finished).flat()).toEqual(namesOf(count).reverse());
    }
  });

  test.each([
    ["ab ac ad bc bd cd", [3, 2, 1, 0], []],
    ["ab ac da bc bd cd", [2, 2, 1, 1], ["head-to-head", "head-to-head"]],
    ["ac bd cd", [2, 2, 1.5, 0.5], ["sonneborn-berger"]],
    ["", [1.5, 1.5, 1.5, 1.5], ["lot", "lot", "lot"]],
  ])("explains the seeding after %j", (results, points, tieBreaks) => {
    const seeding = knockout.seeding(playOut(knockout, [..."abcd"], table(results)));
    expect(seeding.map((bot) => bot.points)).toEqual(points);
    expect(seeding.flatMap(({ tieBreak }) => tieBreak ?? [])).toEqual(tieBreaks);
  });

  test("sends the better seed through from a level meeting, and ranks the final's winner first", () => {
    const names = [..."abcd"];
    let meetings = 0;
    // After qualifying, d (1) draws with a (4); b (3) upsets c (2), and then d.
    const finished = playOut(knockout, names, (a, b) =>
      meetings++ < 6 ? laterNameWins(a, b) : table("bc bd")(a, b),
    );
    expect(knockout.bracket(finished).map((ties) => ties.map(({ winner }) => winner))).toEqual([
      ["d", "b"],
      ["b"],
    ]);
    expect(knockout.rank(finished).flat()).toEqual([..."bdca"]);
  });
});

test("seats alternate, and neither seeds nor seats depend on which bot is named first", () => {
  check(
    fc.property(fc.string(), fc.nat(1000), (seed, round) => {
      const [forward, backward] = [
        new PairSchedule(seed, "ada", "bob"),
        new PairSchedule(seed, "bob", "ada"),
      ];
      expect(forward.seed(round)).toBe(backward.seed(round));
      expect(forward.seat(round)).toBe(1 - backward.seat(round));
      expect(forward.seat(round)).toBe(1 - forward.seat(round + 1));
    }),
  );
  expect(new Set(namesOf(20).map((seed) => new PairSchedule(seed, "ada", "bob").seat(0))).size).toBe(2);
});

test.each([
  ["the same long match twice", 100, "aa", 1],
  ["one match for each seating", 100, "abababab", 2],
  ["two different matches", 100, "ab", null],
  ["a repeat among matches that vary", 100, "aaaaaaab", null],
  ["three equal matches of one turn, as chance gives", 1, "aaa", null],
  ["six equal matches of one turn", 1, "aaaaaa", 1],
  ["forfeits before the first turn", 0, "aaaaaaaa", null],
])("repeats: %s", (_, turns, matches, distinct) => {
  const repeats = new Repeats();
  for (const [round, trace] of [...matches].entries()) {
    repeats.add({ traces: [trace, trace], scores: [0, 0], winner: null, turns }, round % 2);
  }
  expect(repeats.distinct).toBe(distinct);
});

test("a mean margin does not depend on the order of its terms", () => {
  const meanOf = (margins) => {
    const mean = new MeanMargin();
    for (const margin of margins) mean.add(margin);
    return mean.value;
  };
  expect(meanOf([1e16, 0.5, -1e16, null, 2.5])).toBe(0.75);
  expect(meanOf([0.1, 0.2, 0.3])).toBe(meanOf([0.3, 0.2, 0.1]));
  expect(meanOf([null])).toBeNull();
});
