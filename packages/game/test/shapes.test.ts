import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError, Match } from "../src";
import { z } from "../src/define";
import { answering, nimWith } from "./nim";

const SETTINGS = { stones: 21 };
const Move = z.discriminatedUnion("type", [
  z.object({ type: z.literal("pass") }),
  z.object({ type: z.literal("Go"), to: z.tuple([z.int(), z.int()]) }),
]);

test.each([
  [z.int(), -12, "-12"],
  [z.number(), 1.5e-7, "1.5e-7"],
  [z.boolean(), true, "1"],
  [z.string(), "", "'"],
  [z.string(), "Hi é=?", "'%48i%20%c3%a9%3d%3f"],
  [z.enum(["Up", "down"]), "Up", "up"],
  [z.enum(["K", "k"]), "K", "'%4b"],
  [z.enum(["", "x"]), "", "'"],
  [z.array(z.int().nullable()), [4, null], "2 some 4 none"],
  [z.object({ b: z.boolean(), a: z.literal([0, 1]) }), { b: false, a: 1 }, "0 1"],
  [Move, { type: "pass" }, "pass"],
  [Move, { type: "Go", to: [3, 4] }, "go 2 3 4"],
])("the protocol's words: %#", (shape, value, line) => {
  const game = answering(shape);
  expect(game.formatAction(value)).toBe(line);
  expect(game.parseAction(line.split(" "))).toEqual(value);
});

test.each([
  ["go 2 3", "expected a whole number for action.to[1], got the end of the line."],
  ["go 999999999999 x", 'expected a whole number for action.to[0], got "x".'],
  ["go -1", `expected a list's length for action.to, got "-1".`],
  ["hello", 'expected one of pass, go for action, got "hello".'],
  ["pass it on", 'expected nothing after the action, got "it on".'],
])("the answer %j is refused by its place", (line, message) => {
  expect(() => answering(Move).parseAction(line.split(" "))).toThrow(message);
});

test.each([
  [z.int().min(1).max(3), 4, "action should be a whole number from 1 to 3, but is 4."],
  [z.int().positive().nullable(), undefined, "a whole number from 1 up or null, but is undefined."],
  [Move, { type: "go" }, 'action.type should be one of "pass", "Go", but is "go".'],
  [Move, { type: "Go", to: [1] }, "action.to should be a list with a length of 2, but is a list of 1."],
  [z.array(z.object({ n: z.string() })), [{ n: "" }, { n: "\ud800" }], "action[1].n should be text"],
])("an action that does not fit is refused by its place: %#", (shape, action, message) => {
  expect(answering(shape).checkAction(action, SETTINGS)).toContain(message);
});

const Tree = z.object({
  get children() {
    return z.array(Tree);
  },
});

test.each([
  [z.date(), 'view.a[].b is of the kind "date"'],
  [z.int().optional(), "Use .nullable()"],
  [z.record(z.string(), z.int()), 'view.a[].b is of the kind "record"'],
  [z.int().refine((value) => value !== 2), "view.a[].b has a check other than a bound"],
  [z.email(), "view.a[].b has a check other than a bound"],
  [z.number().positive(), "view.a[].b has a bound that is not itself allowed"],
  [z.int().min(3).max(2), "view.a[].b allows no value"],
  [z.union([z.int(), z.string()]), "view.a[].b is a union with no tag"],
  [z.literal([1, 3]), "view.a[].b is a choice of 1, 3"],
  [z.tuple([z.int(), z.string()]), "view.a[].b is a tuple whose items differ"],
  [z.object({}), "view.a[].b is an object with no fields"],
  [Tree, "view.a[].b.children[] holds itself"],
])("a shape that kits cannot carry is refused by its path: %#", (b, message) => {
  expect(() => nimWith({ view: z.object({ a: z.array(z.object({ b })) }) })).toThrow(message);
});

test("settings may change a shape's bounds, and not its type", () => {
  const bounded = answering(({ stones }) => z.int().min(1).max(stones));
  expect(new Match(bounded, { stones: 5 }).check(0, 6)).toContain("from 1 to 5");
  expect(new Match(bounded, { stones: 6 }).check(0, 6)).toBeUndefined();
  const changing = answering(({ stones }) => z.object({ take: stones > 5 ? z.int() : z.boolean() }));
  expect(() => new Match(changing, { stones: 5 })).toThrow("change the type of action.take");
});

const name = fc.oneof(
  fc.constantFrom("a", "A", "none", "constructor", "", '"]'),
  fc.string({ unit: "binary", maxLength: 3 }),
);
const names = fc.uniqueArray(name, { minLength: 1, maxLength: 3 });

/** A zod schema, and values that mostly fit it. */
const { shape: shapes } = fc.letrec((tie) => ({
  shape: fc.oneof(
    { maxDepth: 3 },
    fc.constant([z.int().min(-2).max(5), fc.integer({ min: -3, max: 5 })]),
    fc.constant([z.int(), fc.maxSafeInteger()]),
    fc.constant([z.number(), fc.double().map((value) => value + 0)]),
    fc.constant([z.boolean(), fc.boolean()]),
    fc.constant([z.string().max(3), fc.string({ unit: "binary", maxLength: 4 })]),
    names.map((words) => [z.enum(words), fc.constantFrom(...words)]),
    tie("shape").map(([schema, values]) => [z.array(schema).max(2), fc.array(values, { maxLength: 3 })]),
    tie("shape").map(([schema, values]) => [schema.nullable(), fc.option(values)]),
    fc
      .tuple(name, tie("shape"), tie("shape"))
      .map(([key, one, other]) => [
        z.object({ [key]: one[0], second: other[0] }),
        fc.tuple(one[1], other[1]).map(([value, second]) => ({ [key]: value, second })),
      ]),
    fc.tuple(name, tie("shape")).map(([tag, [schema, values]]) => [
      z.discriminatedUnion("is", [
        z.object({ is: z.literal("bare") }),
        z.object({ is: z.literal(tag), it: schema }),
      ]),
      fc.oneof(
        fc.constant({ is: "bare" }),
        values.map((it) => ({ is: tag, it })),
      ),
    ]),
  ),
}));

test("a value fits exactly when zod says so, and then survives the protocol", () => {
  const cases = shapes.chain(([schema, values]) =>
    fc.tuple(fc.constant(schema), fc.oneof(values, values, fc.jsonValue())),
  );
  const holds = ([schema, value]) => {
    const game = answering(schema);
    const { success, data } = schema.safeParse(value);
    expect(game.checkAction(value, SETTINGS) === undefined).toBe(success);
    if (success) expect(game.parseAction(game.formatAction(value).toLowerCase().split(" "))).toEqual(data);
  };
  fc.assert(fc.property(cases, holds), { seed: 1, numRuns: 400 });
});

test("any words are read or refused with a message", () => {
  const words = fc.array(
    fc.constantFrom("0", "1", "2", "-1", "1e999", "'", "'%ff", "some", "none", "bare", "a", "constructor"),
  );
  const holds = ([schema], fields) => {
    const game = answering(schema);
    try {
      expect(game.parseAction(fields)).not.toBeUndefined();
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  };
  fc.assert(fc.property(shapes, words, holds), { seed: 1, numRuns: 300 });
});
