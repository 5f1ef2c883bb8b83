import { expect, test } from "vitest";
import { checkConformance, Match, parseReplay, Random } from "../src";
import { digits, sampleReplay } from "./support";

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
