import { cpSync } from "node:fs";
import { readResults } from "@arena/runner";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { gauntlet } from "../src/formats/formats";
import { knockout } from "../src/formats/knockout";
import { roundRobin } from "../src/formats/round-robin";
import { swiss } from "../src/formats/swiss";
import { standingsCsv } from "../src/results/csv";

/** Stages of meetings, each written as "ab21" for two wins of a and one of b. */
function played(names, ...stages) {
  const meeting = ([a, b, wins, losses]) => ({ a, b, wins: Number(wins), draws: 0, losses: Number(losses) });
  return { names: [...names], seed: "s", stages: stages.map((stage) => stage.split(" ").map(meeting)) };
}

function reasons(rules, finished) {
  const reasonOf = rules.reasons(finished);
  return rules
    .rank(finished)
    .flat()
    .map((name) => [name, reasonOf(name).figure, reasonOf(name).tieBreak]);
}

test("a round robin names the tie-break that decided, with each bot's figure for it", () => {
  expect(reasons(roundRobin, played("abc", "ab12 ac30 bc21"))).toEqual([
    ["b", "4 points", "Level with a, and ahead of it on the matches between them (2 points for, 1 against)."],
    ["a", "4 points", "Level with b, and behind it on the matches between them (1 point for, 2 against)."],
    ["c", "1 point", null],
  ]);
  expect(reasons(roundRobin, played("abc", "ab10 bc10 ca10"))[0][2]).toBe(
    "Level with 2 other bots, and no tie-break separates them.",
  );
});

test("the strength of the bots scored against comes with its sum", () => {
  // a and b have 4 points, c has 3 and d has 1. So a has 1 × 4 + 2 × 3 + 1 × 1, and b has 1 × 4 + 1 × 3 + 2 × 1.
  const [first, second] = reasons(roundRobin, played("abcd", "ab11 ac20 ad11 bc11 bd20 cd20"));
  expect(first[2]).toMatch(/^Level with b, and ahead of it on the strength .* add up to 11\)\.$/);
  expect(second[2]).toMatch(/^Level with a, and behind it on the strength .* add up to 9\)\.$/);
});

test("a Swiss explains a bot that is placed above one that beat it, and names no bot that is revealed later", () => {
  // Of 6 points, a and b have 3, c has 4 and d has 2. So a met bots on 3 and 2, and b met bots on 3 and 4.
  const opponents = (average) =>
    `on the strength of its opponents (they averaged ${average} points a match).`;
  expect(reasons(swiss(), played("abcd", "ab21 cd30", "ad12 bc21"))).toEqual([
    ["c", "4 points from 6 matches: 0.667 a match", null],
    ["b", "3 points from 6 matches: 0.500 a match", `Level with a, and ahead of it ${opponents("0.583")}`],
    [
      "a",
      "3 points from 6 matches: 0.500 a match",
      `Level with the bot one place up, and behind it ${opponents("0.417")}`,
    ],
    ["d", "2 points from 6 matches: 0.333 a match", null],
  ]);
});

test("averages that differ never look the same", () => {
  const [a, b] = [5001, 5002].map((wins) => ({ wins, draws: 0, losses: 10_000 - wins }));
  const stages = [
    [
      { a: "a", b: "c", ...a },
      { a: "b", b: "d", ...b },
    ],
  ];
  const figures = reasons(swiss(), { names: [..."abcd"], seed: "s", stages }).map(([, figure]) => figure);
  expect(figures.slice(0, 2)).toEqual([
    "5,002 points from 10,000 matches: 0.5002 a match",
    "5,001 points from 10,000 matches: 0.5001 a match",
  ]);
});

test("a knockout says how far each bot went, and where its seed decided", () => {
  const finished = played("abcd", "ab20 ac20 ad20 bc20 bd20 cd20", "ad11 bc02", "ac11");
  expect(reasons(knockout, finished)).toEqual([
    ["a", "Won the final on seeding, after 1–1", "It was seed 1, and c was seed 3."],
    ["c", "Lost the final on seeding, after 1–1", "It was seed 3, and a was seed 1."],
    [
      "b",
      "Out in the semi-finals, 0–2",
      "Out in the same round as d, and ahead of it because it came 2nd in qualifying.",
    ],
    [
      "d",
      "Out in the semi-finals on seeding, after 1–1",
      "It was seed 4, and a was seed 1. Out in the same round as b, and behind it because it came 4th in qualifying.",
    ],
  ]);
  expect(knockout.seeding(played("ab", "ab11", "ab11"))[1].reason.tieBreak).toMatch(/drawn by lot\.$/);
});

test("a gauntlet's challenger that wins every match has a point a match", () => {
  const [rules, finished] = [gauntlet("a"), played("abc", "ab20 ac20")];
  expect(rules.figures(finished)("a")).toEqual({ share: 1 });
  expect(rules.reasons(finished)("a").figure).toBe("4 points from 4 matches: 1.000 a match");
});

test("results that an earlier release stored get their reasons, which the table has too", async () => {
  const folder = folderWith();
  cpSync(new URL("../../../test/fixtures/v1/results", import.meta.url), folder, { recursive: true });
  const { standings } = (await readResults(folder)).result;
  const [header, first] = standingsCsv(standings);
  expect(header).toMatch(/,placed_by,tie_break\r\n$/);
  expect(first).toContain(standings[0].reason.figure);
  expect(standings.map(({ reason }) => reason.figure)).toEqual([
    "Won the final, 2–0",
    "Lost the final, 0–2",
    "Out in the semi-finals, 0–2",
    "Out in the semi-finals, 0–2",
    "Out in the quarter-finals, 0–2",
  ]);
});
