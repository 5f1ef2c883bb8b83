import { InputError } from "@arena/support/text";
import type { Picture, Shape } from "../picture";
import { colour, fields, holds, listOf, number, oneOf, optional, type ShapeCheck } from "./shape";

const MAX_SHAPES = 5000;
const MAX_POINTS = 500;
const MAX_TEXT_LENGTH = 200;
const MAX_CELLS = 40_000;

const length = holds("a number, 0 or more", (value) => Number.isFinite(value) && Number(value) >= 0);
const extent = holds("a number above 0", (value) => Number.isFinite(value) && Number(value) > 0);

// @__NO_SIDE_EFFECTS__
function textOfAtMost(most: number): ShapeCheck {
  return holds(
    `text of at most ${most} characters`,
    (value) => typeof value === "string" && value.length <= most,
  );
}

const shortText = textOfAtMost(MAX_TEXT_LENGTH);

// @__NO_SIDE_EFFECTS__
function listOfAtMost(most: number, item: ShapeCheck): ShapeCheck {
  return (value) =>
    Array.isArray(value) && value.length > most
      ? ` should have at most ${most} items, but has ${value.length}`
      : listOf(item)(value);
}

const share = holds("a number from 0 to 1", (value) => typeof value === "number" && value >= 0 && value <= 1);
const anything: ShapeCheck = () => undefined;
const cell = holds(
  "a colour, an emoji or null",
  (value) =>
    value === null || !colour(value) || (typeof value === "string" && /^\P{ASCII}{1,8}$/u.test(value)),
);

const cells: ShapeCheck = (value) => {
  const count = Array.isArray(value) ? value.reduce((sum, row) => sum + (row?.length ?? 0), 0) : 0;
  return count > MAX_CELLS
    ? ` should have at most ${MAX_CELLS} cells, but has ${count}`
    : listOf(listOf(cell))(value);
};

const STYLE = {
  fill: optional(colour),
  stroke: optional(colour),
  strokeWidth: optional(length),
  opacity: optional(share),
  id: optional((value) => (Number.isFinite(value) ? undefined : shortText(value))),
  action: anything,
};

// @__NO_SIDE_EFFECTS__
function styled(own: Record<string, ShapeCheck>): Record<string, ShapeCheck> {
  return { ...own, ...STYLE };
}

// @__NO_SIDE_EFFECTS__
function keyOf(record: object): ShapeCheck {
  return oneOf(...Object.keys(record));
}

const FIELDS: Record<Shape["type"], Record<string, ShapeCheck>> = {
  rect: styled({ x: number, y: number, width: length, height: length, radius: optional(length) }),
  circle: styled({ x: number, y: number, radius: length }),
  line: styled({ x: number, y: number, x2: number, y2: number }),
  polygon: styled({ points: listOfAtMost(MAX_POINTS, listOf(number, 2)) }),
  text: styled({ x: number, y: number, text: shortText, size: extent, angle: optional(number) }),
  grid: styled({
    x: number,
    y: number,
    cells,
    cellSize: optional(extent),
    gap: optional(share),
    radius: optional(share),
    actions: optional(listOf(listOf(anything))),
  }),
};
const typed = fields({ type: keyOf(FIELDS) });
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
  return JSON.parse(JSON.stringify(Object.fromEntries(known)));
}

/**
 * Checks what a game drew. The copy that it returns has only the fields of a picture.
 *
 * @throws {@link InputError} naming the first field that is wrong.
 */
export function readPicture(drawn: unknown): Picture {
  const problem = checkPicture(drawn);
  if (problem) throw new InputError(`in what the game drew, picture${problem}.`);
  const { width, height, description, shapes } = drawn as Picture;
  return { width, height, description, shapes: shapes.map(copyShape) };
}
