import fc from "fast-check";
import { expect, test } from "vitest";
import { splitNames } from "../src/basics/name-parts";

const shortest = (parts) => parts.map(({ text, telling }) => (telling ? text : "…")).join("");

test.each([
  ["team_alpha_submission_v1 team_alpha_submission_v2", "…_v1 …_v2"],
  ["cs101-student-2024013 cs101-student-2024031 random", "cs101…-2024013 cs101…-2024031 random"],
  ["the_red_team_final_bot the_blue_team_final_bot", "…_red… …_blue…"],
  ["submission_final submission_final_2", "…_final …_2"],
])("at their shortest, %s are %s", (names, expected) => {
  expect([...splitNames(names.split(" ")).values()].map(shortest).join(" ")).toBe(expected);
});

test("a name's parts spell it, and no two names have the same at their shortest", () => {
  const name = fc.string({
    unit: fc.constantFrom("a", "b", "_", "1", "é", "🙂", "submission"),
    minLength: 1,
  });
  const holds = (names) => {
    const split = [...splitNames(names).values()];
    expect(split.map((parts) => parts.map(({ text }) => text).join(""))).toEqual(names);
    expect(new Set(split.map(shortest)).size).toBe(names.length);
  };
  fc.assert(fc.property(fc.uniqueArray(name, { maxLength: 20 }), holds), { seed: 1, numRuns: 300 });
});
