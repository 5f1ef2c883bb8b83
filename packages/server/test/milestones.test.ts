import { join } from "node:path";
import { readContestFile } from "@arena/server";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { chanceOfMeeting, usualPoints, verdictOf } from "../src/milestones/chances";
import { startContest } from "./support";

// From Python, with exact fractions: sum(comb(n, k) * p**k * (1 - p)**(n - k) for k in range(points, n + 1)).
test.each([
  [60, 40, 0.5, 0.00674464686559593],
  [60, 40, 0.6, 0.17857023801537034],
  [60, 40, 0.7, 0.762216726410579],
  [60, 40, 0.8, 0.9951742809436951],
  [10, 10, 0.5, 1 / 1024],
  [1000, 538, 0.5, 0.00883111566774932],
  [1000, 538, 0.6, 0.9999692657846413],
])("of %i matches, %i are won at a rate of %f with a chance of %f", (matches, points, rate, chance) => {
  expect(chanceOfMeeting({ matches, points }, rate)).toBeCloseTo(chance, 12);
});

// By the same sum, an even bot gets one point fewer than these more often than once in 100.
test.each([
  [10, 10],
  [20, 16],
  [60, 40],
  [100, 63],
  [200, 117],
  [1000, 538],
])("%i matches take %i points by default", (matches, points) => {
  expect(usualPoints(matches)).toBe(points);
});

test("stopping early gives the verdict that all the matches would", () => {
  const bar = { matches: 6, points: 4 };
  for (let series = 0; series < 3 ** bar.matches; series++) {
    const halves = [...series.toString(3).padStart(bar.matches, "0")].map(Number);
    const expected = halves.reduce((sum, one) => sum + one) >= 2 * bar.points ? "met" : "missed";
    const tally = { wins: 0, draws: 0, losses: 0 };
    for (const one of halves) if (!verdictOf(bar, tally)) tally[["losses", "draws", "wins"][one]]++;
    expect(verdictOf(bar, tally), halves.join()).toBe(expected);
  }
});

const read = (toml) =>
  readContestFile(join(folderWith({ "c.toml": `game = "boulders"\n${toml}` }), "c.toml"));
const WEEK = '[[milestones]]\nname = "Week 2"\nbeat = "random"\n';

test("the file gives milestones, with times as TOML has them or in quotes", async () => {
  const { milestones } = await read(
    `${WEEK}by = 2030-06-01 15:00:00\n${WEEK}by = "2030-06-08 15:00Z"\nmatches = 20`,
  );
  expect(milestones).toEqual([
    { name: "Week 2", beat: "random", by: new Date(2030, 5, 1, 15) },
    { name: "Week 2", beat: "random", by: new Date(Date.UTC(2030, 5, 8, 15)), matches: 20 },
  ]);
});

test.each([
  [`${WEEK}by = 2030-06-31 15:00:00`, "by is on 2030-06-31, and there is no such day."],
  ['milestones = [{ name = "A", beat = "random", by = 2030-06-31 15:00:00 }]', "there is no such day."],
  [`${WEEK}by = 2030-06-01`, "milestones[0].by must be a date and time, such as"],
  [`${WEEK}matchs = 20`, 'there is no key "milestones[0].matchs". Did you mean matches?'],
  [`${WEEK}title = "Cup"`, "Move it above [[milestones]]."],
  [WEEK.replace("[[milestones]]", "[milestones]"), "each under a line that says [[milestones]]"],
  ['[[milestones]]\nname = "A"', "milestones[0].beat must be text in quotes"],
])("a slip in the file is named: %j", async (toml, message) => {
  await expect(read(toml)).rejects.toThrow(message);
});

test.each([
  [[{ name: "A", beat: "randon" }], 'there is no house bot "randon". Did you mean random?'],
  [[{ name: "Team", beat: "random" }], 'the marks already have a column called "Team"'],
  [[{ name: "A", beat: "random", matches: 10, points: 11 }], "10 matches cannot give 11 points"],
  [["a", "A"].map((name) => ({ name, beat: "random" })), 'the marks already have a column called "A"'],
])("a server does not start with the milestones %j", async (milestones, message) => {
  await expect(startContest({ houseBots: ["random"], milestones })).rejects.toThrow(message);
});

test("milestones' names stay text in the marks file, and in the order of their times", async () => {
  const milestones = ["=1+1", "7", 'Week 2, "late"', "__proto__"].map((name, index) => {
    return { name, beat: "random", by: new Date(2030, 5, 1 + index) };
  });
  const { as, marks } = await startContest({ houseBots: ["random"], milestones: milestones.toReversed() });
  await as("@ada");
  expect(await marks()).toEqual([
    `name,team,group,'=1+1,7,"Week 2, ""late""",__proto__`,
    "'@ada,,,no,no,no,no",
  ]);
});
