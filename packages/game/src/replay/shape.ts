// The marks on these functions let a bundler leave unused checks out of a bot, whose file is run again for each match.
import { quote } from "@arena/support/text";

/** Says what is wrong with a piece of JSON, or returns nothing. A problem starts with the path inside the piece. */
export type ShapeCheck = (value: unknown) => string | undefined;

// @__NO_SIDE_EFFECTS__
export function holds(expected: string, test: (value: unknown) => boolean): ShapeCheck {
  return (value) => {
    if (test(value)) return undefined;
    return value === undefined ? " is missing" : ` should be ${expected}, but is ${quote(value)}`;
  };
}

export const text = holds("text", (value) => typeof value === "string");
export const number = holds("a number", Number.isFinite);
export const whole = holds("a whole number", Number.isSafeInteger);
export const colour = holds(
  "a colour",
  (value) => typeof value === "string" && /^(#[\da-f]{3,8}|[a-z]{3,20})$/i.test(value),
);
const list = holds("a list", Array.isArray);
const object = holds(
  "an object",
  (value) => typeof value === "object" && value !== null && !Array.isArray(value),
);

// @__NO_SIDE_EFFECTS__
export function oneOf(...options: unknown[]): ShapeCheck {
  return holds(options.map(quote).join(" or "), (value) => options.includes(value));
}

// @__NO_SIDE_EFFECTS__
export function nullable(shape: ShapeCheck): ShapeCheck {
  return (value) => (value === null ? undefined : shape(value));
}

// @__NO_SIDE_EFFECTS__
export function optional(shape: ShapeCheck): ShapeCheck {
  return (value) => (value === undefined ? undefined : shape(value));
}

// @__NO_SIDE_EFFECTS__
export function listOf(shape: ShapeCheck, length?: number): ShapeCheck {
  return (value) => {
    if (!Array.isArray(value)) return list(value);
    if (length !== undefined && value.length !== length)
      return ` should have ${length} items, but has ${value.length}`;
    const index = value.findIndex((item) => shape(item) !== undefined);
    return index < 0 ? undefined : `[${index}]${shape(value[index])}`;
  };
}

/** An object with these fields. Others are allowed, since a later release may add some. */
// @__NO_SIDE_EFFECTS__
export function fields(shapes: Record<string, ShapeCheck>): ShapeCheck {
  return (value) => {
    if (object(value)) return object(value);
    for (const [key, shape] of Object.entries(shapes)) {
      const problem = shape((value as Record<string, unknown>)[key]);
      if (problem) return `.${key}${problem}`;
    }
    return undefined;
  };
}

// @__NO_SIDE_EFFECTS__
export function recordOf(shape: ShapeCheck): ShapeCheck {
  return (value) =>
    object(value) ??
    fields(Object.fromEntries(Object.keys(value as object).map((key) => [key, shape])))(value);
}
