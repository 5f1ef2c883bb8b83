import { expect, test } from "vitest";
import { checkConformance, Match, parseReplay, Random } from "../src";
import { countOf, formatCount, formatPlace, quoteDifference } from "../src/internal-text";
import { digits, sampleReplay } from "./support";

test("a late difference between long answers is what is quoted", () => {
  const same = "move 0 1 2 0 ".repeat(30);
  const [first, second] = quoteDifference(`${same}move 7 9 9 0 ${same}`, `${same}move 7 9 8 0 ${same}`);
  expect(first).toMatch(/^"….*move 7 9 9 0.*…"$/);
  expect(second).toMatch(/^"….*move 7 9 8 0.*…"$/);
  expect(quoteDifference(same, `${same}cancel 3`)[1]).toMatch(/cancel 3"$/);
  expect(quoteDifference("pass", 4)).toEqual(['"pass"', "4"]);
});

test("each text seeds a generator of its own, and digits count as their number", () => {
  const first = (seed) => new Random(seed).next();
  expect(new Set(["abc", "abd", "cba", "é", "Infinity", 0].map(first)).size).toBe(6);
  expect(first("abc")).toBe(first("abc"));
  expect(first("7")).toBe(first(7));
});

test("a replay and a saved match are told apart by name", () => {
  for (const replay of [sampleReplay(), JSON.stringify(sampleReplay())])
    expect(() => Match.restore(digits, replay)).toThrow("this is a replay, not a saved match");
  expect(() => parseReplay(JSON.stringify(new Match(digits)))).toThrow("this is a saved match, not a replay");
});

test.each([
  [{ createView: () => ({ score: 0, size: 9 }) }, "fillView leaves view.size alone"],
  [{ createView: () => ({ score: 0, rules: { size: 9 } }) }, "fillView leaves view.rules.size alone"],
  [
    {
      createView: () => ({ score: 0, last: null }),
      parseView: (fields, view, last = null) => Object.assign(view, { score: Number(fields[0]), last }),
    },
    "fillView leaves view.last alone",
  ],
  [
    {
      fillView: (state, _, view) => Object.assign(view, { score: 0, both: state.scores }),
      formatView: (view) => view.both.join(" "),
      parseView: (fields, view) => Object.assign(view, { both: fields.map(Number) }),
    },
    "fillView shares view.both with the state",
  ],
  [{ parseView: () => {} }, 'parseView does not restore the view "1": view.score should be 1, but is 0'],
])("the conformance check names the method and the field, %#", (changes, problem) => {
  const options = { randomAction: (_, random) => random.int(10), settings: { turns: 30 } };
  expect(checkConformance({ ...digits, ...changes }, options)).toEqual([expect.stringContaining(problem)]);
});

test.each([
  [999, "999"],
  [1234567, "1,234,567"],
  [-25000, "-25,000"],
  [0.3333, "0.3333"],
  [1234.5678, "1,234.5678"],
])("%d is written as %s", (number, text) => {
  expect(formatCount(number)).toBe(text);
});

test("a noun agrees with its count", () => {
  expect([countOf(0, "bot"), countOf(1, "bot"), countOf(2000, "match", "matches")]).toEqual([
    "0 bots",
    "1 bot",
    "2,000 matches",
  ]);
});

test("places are written as in English", () => {
  expect([1, 2, 3, 4, 10, 11, 12, 13, 21, 102, 111].map((place) => formatPlace(place, false)).join(" ")).toBe(
    "1st 2nd 3rd 4th 10th 11th 12th 13th 21st 102nd 111th",
  );
});
