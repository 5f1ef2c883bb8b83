import { InputError } from "@arena/support/text";
import type { Picture, Shape } from "../picture";
import { colour, fields, holds, listOf, number, oneOf, optional, type ShapeCheck } from "./shape";

const MAX_SHAPES = 5000;
const MAX_POINTS = 500;
const MAX_TEXT_LENGTH = 200;

const length = holds("a number, 0 or more", (value) => Number.isFinite(value) && Number(value) >= 0);
const extent = holds("a number above 0", (value) => Number.isFinite(value) && Number(value) > 0);
const shortText = holds(
  `text of at most ${MAX_TEXT_LENGTH} characters`,
  (value) => typeof value === "string" && value.length <= MAX_TEXT_LENGTH,
);

function listOfAtMost(most: number, item: ShapeCheck): ShapeCheck {
  return (value) =>
    Array.isArray(value) && value.length > most
      ? ` should have at most ${most} items, but has ${value.length}`
      : listOf(item)(value);
}

const STYLE = { fill: optional(colour), stroke: optional(colour), strokeWidth: optional(length) };
const FIELDS: Record<Shape["type"], Record<string, ShapeCheck>> = {
  rect: { x: number, y: number, width: length, height: length, radius: optional(length), ...STYLE },
  circle: { x: number, y: number, radius: length, ...STYLE },
  line: { x: number, y: number, x2: number, y2: number, ...STYLE },
  polygon: { points: listOfAtMost(MAX_POINTS, listOf(number, 2)), ...STYLE },
  text: { x: number, y: number, text: shortText, size: extent, ...STYLE },
};
const typed = fields({ type: oneOf(...Object.keys(FIELDS)) });
const checkPicture = fields({
  width: extent,
  height: extent,
  description: optional(shortText),
  shapes: listOfAtMost(MAX_SHAPES, (shape) => typed(shape) ?? fields(FIELDS[(shape as Shape).type])(shape)),
});

function copyShape(shape: Shape): Shape {
  const known = Object.entries(shape).filter(
    ([key]) => key === "type" || Object.hasOwn(FIELDS[shape.type], key),
  );
  return structuredClone(Object.fromEntries(known)) as Shape;
}

/**
 * Checks what a game drew. The copy that it returns has only the fields of a picture.
 *
 * @throws {@link InputError} naming the first field that is wrong.
 */
export function readPicture(drawn: unknown): Picture {
  const problem = checkPicture(drawn);
  if (problem) throw new InputError(`in what drawPosition returned, picture${problem}.`);
  const { width, height, description, shapes } = drawn as Picture;
  return { width, height, description, shapes: shapes.map(copyShape) };
}
