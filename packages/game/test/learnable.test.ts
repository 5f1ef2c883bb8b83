import { expect, test } from "vitest";
import { z } from "../src/define";
import { fromZod } from "../src/define/from-zod";
import { checkLearnable } from "../src/define/learnable";
import { everyValue } from "../src/define/values";

const digit = z.int().min(0).max(9);
const check = (seen, action) =>
  checkLearnable({ view: fromZod(z.object({ seen }), "view"), action: fromZod(action, "action") });
const tagged = (fields) =>
  z.discriminatedUnion("type", [
    z.object({ type: z.literal("pass") }),
    z.object({ type: z.literal("go"), ...fields }),
  ]);

test.each([
  [z.int(), digit, "view.seen has no bound. Add .min(...) and .max(...) to it."],
  [z.array(z.number().min(0)).max(2), digit, "view.seen[] has no bound. Add .max(...) to it."],
  [z.array(digit).nullable(), digit, "view.seen has no bound on its length."],
  [tagged({ say: z.string() }), digit, "view.seen(go).say has no bound on its length."],
  [z.array(z.array(digit).max(2000)).max(2000), digit, "view.seen takes more than the 1,048,576 numbers"],
  [digit, z.object({ bid: z.int().max(5) }), "action.bid has no bound. Add .min(...) to it."],
  [digit, tagged({ angle: z.number().min(0).max(1) }), "action(go).angle may be any fraction"],
  [digit, z.string().max(3), "action may be any text"],
  [digit, z.object({ code: z.array(digit).length(5) }), "action.code has more than the 65,536 values"],
  [digit, z.array(digit).max(5000), "action has more than the 65,536 values"],
  [digit, z.array(z.boolean()).max(16), "action has more than the 65,536 values"],
])("a shape that cannot be learnt is named, with what to write: %#", (seen, action, problem) => {
  expect(check(seen, action)).toContain(problem);
});

test("the largest action that passes can be listed", () => {
  const action = z.array(z.boolean()).length(16);
  expect(check(z.string().max(8), action)).toBeUndefined();
  expect(everyValue(fromZod(action, "action"), 65_536)).toHaveLength(65_536);
});

test("lists are numbered from the shortest", () => {
  const lists = everyValue(
    fromZod(
      z
        .array(z.enum(["a", "b"]))
        .min(1)
        .max(2),
      "action",
    ),
    6,
  );
  expect(lists.map((list) => list.join(""))).toEqual(["a", "b", "aa", "ab", "ba", "bb"]);
});

test("a game with no shapes is told of defineGame", () => {
  expect(checkLearnable(undefined)).toContain("defineGame");
});
