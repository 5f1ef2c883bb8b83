import fc from "fast-check";
import { expect, test } from "vitest";
import { checkConformance, InputError } from "../src";
import { readPicture } from "../src/internal";
import { digits } from "./support";

const withShapes = (...shapes) => ({ width: 1, height: 1, shapes });
const dot = { type: "circle", x: 0, y: 0, radius: 1 };

test.each([
  [undefined, "picture is missing"],
  [{ ...withShapes(), width: 0 }, "picture.width should be a number above 0, but is 0"],
  [withShapes(dot, { type: "image" }), 'picture.shapes[1].type should be "rect" or "circle"'],
  [withShapes({ ...dot, x: Number.NaN }), "shapes[0].x should be a number, but is NaN"],
  [withShapes({ ...dot, fill: "url(#elsewhere)" }), "shapes[0].fill should be a colour"],
  [withShapes(...Array(5001).fill(dot)), "shapes should have at most 5000 items, but has 5001"],
  [withShapes({ type: "polygon", points: Array(501).fill([0, 0]) }), "points should have at most 500 items"],
  [withShapes({ type: "text", x: 0, y: 0, size: 1, text: "x".repeat(201) }), "at most 200 characters"],
])("a wrong picture is refused by its field: %#", (drawn, message) => {
  expect(() => readPicture(drawn)).toThrow(message);
});

test("whatever a shape also holds, it is refused or comes through as a plain circle", () => {
  const extras = fc.dictionary(fc.constantFrom("x", "fill", "strokeWidth", "href", "toJSON"), fc.anything());
  const holds = (extra) => {
    try {
      const [shape] = readPicture(withShapes({ ...dot, ...extra })).shapes;
      expect(["type", "x", "y", "radius", "fill", "strokeWidth"]).toEqual(
        expect.arrayContaining(Object.keys(shape)),
      );
      expect(Number.isFinite(shape.x)).toBe(true);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  };
  fc.assert(fc.property(extras, holds), { seed: 1, numRuns: 300 });
});

test("checkConformance looks at a game's pictures", () => {
  const check = (shape) =>
    checkConformance({ ...digits, drawPosition: () => withShapes(shape) }, { randomAction: () => 1 });
  expect(check(dot)).toEqual([]);
  expect(check({ ...dot, radius: -1 })).toEqual([expect.stringContaining("shapes[0].radius")]);
});
