import { defineGame, z } from "@arena/game/define";
import { expect, test } from "vitest";
import { labelOf } from "../src/play/own-game/labels";

const Good = z.enum(["wood", "ore"]);
const Square = z.object({ x: z.int(), y: z.int() });
const Order = z.discriminatedUnion("type", [
  z.object({ type: z.literal("pass") }),
  z.object({ type: z.literal("move"), from: Square, stepCount: z.int() }),
]);

test.each([
  ["3", z.int(), 3],
  ["none", z.int().nullable(), null],
  [
    "ace, spades",
    z.object({ rank: z.enum(["ace"]), suit: z.enum(["spades"]) }),
    { rank: "ace", suit: "spades" },
  ],
  ["give wood, take ore", z.object({ give: Good, take: Good }), { give: "wood", take: "ore" }],
  ["doubles no", z.object({ doubles: z.boolean() }), { doubles: false }],
  ["pass", Order, { type: "pass" }],
  ["move: from (x 1, y 2), step count 3", Order, { type: "move", from: { x: 1, y: 2 }, stepCount: 3 }],
  ["(1, 2), 3", z.array(z.array(z.int())), [[1, 2], [3]]],
  ["empty", z.array(z.int()), []],
])("an action is labelled %j", (label, action, value) => {
  const rules = { start: () => 0, toMove: () => [], see: () => ({ turn: 0 }), play() {}, winner: () => null };
  const game = defineGame({
    name: "any",
    rulesVersion: 1,
    view: z.object({ turn: z.int() }),
    action,
    ...rules,
  });
  expect(labelOf(value, game.shapes({}).action)).toBe(label);
});
