// Reads zod's definitions, and not `z.toJSONSchema`, which leaves out a `.refine` without a word.
import { InputError, quote } from "@arena/support/text";
import type { z } from "zod";
import type { Bounds, DataShape, ObjectShape } from "../data-shape";
import { choicesOf } from "./words";

type Schema = z.core.$ZodType;
type Literal = z.core.util.Literal;

const INT_32 = { min: -(2 ** 31), max: 2 ** 31 - 1 };
const FORMAT_BOUNDS: Record<string, Bounds> = { int32: INT_32, uint32: { min: 0, max: 2 ** 32 - 1 } };

/** What to write in place of the kinds of schema that people reach for. */
const INSTEAD: Record<string, string> = {
  optional: "Use .nullable(), and null where there is no value.",
  default: "Leave out .default(): every value is always sent.",
  record: "Use z.object, or a list of objects that each hold a key and a value.",
  map: "Use a list of objects that each hold a key and a value.",
  set: "Use z.array.",
  bigint: "Use z.int().",
  null: "Put .nullable() on another shape.",
};
const ALLOWED =
  "A shape is made of z.int, z.number, z.boolean, z.string, z.enum, z.object, z.array, .nullable() and z.discriminatedUnion.";

const defOf = (schema: Schema): z.core.$ZodTypes["_zod"]["def"] => (schema as z.core.$ZodTypes)._zod.def;

function refuse(path: string, what: string, advice = ALLOWED): never {
  throw new InputError(`${path} ${what}, which kits cannot carry. ${advice}`, "bad-game");
}

/** The bounds that a schema's checks set. Any other check is refused, since nothing would enforce it. */
function readChecks(schema: Schema, path: string): Bounds & { isWhole: boolean } {
  const own = defOf(schema);
  // A schema such as z.int() is its own first check.
  const defs = [...("check" in own ? [own] : []), ...(own.checks ?? []).map((check) => check._zod.def)];
  const checks = defs as z.core.$ZodChecks["_zod"]["def"][];
  const isWhole = checks.some((def) => def.check === "number_format" && def.format.includes("int"));
  const step = (inclusive: boolean): number => {
    if (inclusive || isWhole) return inclusive ? 0 : 1;
    return refuse(path, "has a bound that is not itself allowed", "Use .min() and .max().");
  };
  const bounds = checks.map((def): Bounds => {
    if (def.check === "number_format") return FORMAT_BOUNDS[def.format] ?? {};
    if (def.check === "greater_than") return { min: Number(def.value) + step(def.inclusive) };
    if (def.check === "less_than") return { max: Number(def.value) - step(def.inclusive) };
    if (def.check === "min_length") return { min: def.minimum };
    if (def.check === "max_length") return { max: def.maximum };
    if (def.check === "length_equals") return { min: def.length, max: def.length };
    return refuse(path, "has a check other than a bound", "Say what may be played in legalActions.");
  });
  const min = Math.max(...bounds.map((bound) => bound.min ?? -Infinity));
  const max = Math.min(...bounds.map((bound) => bound.max ?? Infinity));
  if (!(min <= max))
    throw new InputError(`${path} allows no value: its bounds are ${min} and ${max}.`, "bad-game");
  return {
    isWhole,
    ...(min > -Infinity && { min: isWhole ? Math.ceil(min) : min }),
    ...(max < Infinity && { max: isWhole ? Math.floor(max) : max }),
  };
}

export function wholeNumbers(bounds: Bounds): DataShape {
  const { min = -Infinity, max = Infinity } = bounds;
  return { kind: "int", bits: min >= INT_32.min && max <= INT_32.max ? 32 : 64, ...bounds };
}

const orNull = (inner: DataShape): DataShape =>
  inner.kind === "nullable" ? inner : { kind: "nullable", inner };

/** The values of a literal, an enum, or a union of those. */
function literalsOf(schema: Schema | undefined): Literal[] | undefined {
  const values = schema?._zod.values;
  return values && ([...values] as Literal[]);
}

function readLiterals(values: Literal[], path: string): DataShape {
  if (values.length > 1 && values.includes(null)) {
    const others = values.filter((value) => value !== null);
    return orNull(readLiterals(others, path));
  }
  if (values.length > 0 && values.every((value) => typeof value === "string"))
    return { kind: "enum", choices: choicesOf(values) };
  const [min, max] = [Math.min, Math.max].map((pick) => pick(...values.map(Number)));
  if (values.every(Number.isInteger) && max - min + 1 === values.length) return wholeNumbers({ min, max });
  const advice = "Choices must be all text, or all the whole numbers of one range.";
  return refuse(path, `is a choice of ${values.map(quote).join(", ") || "nothing"}`, advice);
}

function readFields(members: z.core.$ZodShape, path: string, within: Schema[]): ObjectShape["fields"] {
  return Object.entries(members).map(([name, member]) => {
    if (name === "__proto__") refuse(path, "has a field named __proto__", "Give it another name.");
    return { name, shape: read(member, `${path}.${name}`, within) };
  });
}

function readUnion(
  options: readonly Schema[],
  given: string | undefined,
  path: string,
  within: Schema[],
): DataShape {
  const others = options.filter((option) => defOf(option).type !== "null");
  if (others.length < options.length)
    return orNull(
      others.length === 1 ? read(others[0], path, within) : readUnion(others, given, path, within),
    );

  const objects = options.map(defOf).map((def): z.core.$ZodShape => (def.type === "object" ? def.shape : {}));
  const isTag = (key: string): boolean => {
    const values = objects.flatMap((members) => literalsOf(members[key]) ?? [undefined]);
    return values.every((value) => typeof value === "string") && new Set(values).size === values.length;
  };
  const tag = (given ? [given] : Object.keys(objects[0] ?? {})).find(isTag);
  if (tag === undefined) {
    const advice =
      'Make each case an object with one field that tells them apart, such as type: z.literal("pass").';
    return refuse(path, "is a union with no tag", advice);
  }
  const cases = objects.flatMap(({ [tag]: tags, ...members }, index) =>
    (literalsOf(tags) as string[]).map((value) => ({
      value,
      ...notesOf(options[index]),
      fields: readFields(members, `${path}(${value})`, within),
    })),
  );
  const choices = choicesOf(cases.map(({ value }) => value));
  return {
    kind: "union",
    tag,
    cases: cases.map((one, index) => ({ kind: "object", ...one, ...choices[index] })),
  };
}

function readTuple({ items, rest }: z.core.$ZodTupleDef, path: string, within: Schema[]): DataShape {
  const shapes = items.map((item, index) => read(item, `${path}[${index}]`, within));
  if (rest || new Set(shapes.map((shape) => JSON.stringify(shape))).size !== 1)
    refuse(path, "is a tuple whose items differ", "Use z.object, which also gives each item a name.");
  return { kind: "list", item: shapes[0], min: items.length, max: items.length };
}

function readKind(schema: Schema, path: string, within: Schema[]): DataShape {
  const def = defOf(schema);
  const { isWhole, ...bounds } = readChecks(schema, path);
  switch (def.type) {
    case "number":
      return isWhole ? wholeNumbers(bounds) : { kind: "number", ...bounds };
    case "boolean":
      return { kind: "boolean" };
    case "string":
      return { kind: "text", ...bounds };
    case "enum":
    case "literal":
      return readLiterals(literalsOf(schema) ?? [], path);
    case "array":
      return { kind: "list", item: read(def.element, `${path}[]`, within), ...bounds };
    case "tuple":
      return readTuple(def, path, within);
    case "nullable":
      return orNull(read(def.innerType, path, within));
    case "readonly":
      return read(def.innerType, path, within);
    case "object":
      if (Object.keys(def.shape).length === 0) refuse(path, "is an object with no fields", "Give it one.");
      return { kind: "object", fields: readFields(def.shape, path, within) };
    case "union": {
      const literals = literalsOf(schema);
      if (literals) return readLiterals(literals, path);
      return readUnion(def.options, (def as z.core.$ZodDiscriminatedUnionDef).discriminator, path, within);
    }
    default:
      return refuse(path, `is of the kind "${def.type}"`, INSTEAD[def.type]);
  }
}

function notesOf(schema: Schema): Pick<DataShape, "description" | "title"> {
  const { description, id, title = id } = (schema as z.ZodType).meta?.() ?? {};
  return { ...(description && { description }), ...(title && { title }) };
}

function read(schema: Schema, path: string, within: Schema[]): DataShape {
  if (!Object(schema)._zod)
    throw new InputError(
      `${path} should be a shape made with z, but is ${quote(schema)}. ${ALLOWED}`,
      "bad-game",
    );
  if (within.includes(schema))
    refuse(path, "holds itself", "Keep such things in one list, and refer to them by their place in it.");
  return { ...readKind(schema, path, [...within, schema]), ...notesOf(schema) };
}

/**
 * A zod schema as plain data.
 *
 * @param name - What the schema is, which starts each path.
 * @throws {@link InputError} with the path of the first part that kits cannot carry.
 */
export function fromZod(schema: Schema, name: string): DataShape {
  return read(schema, name, []);
}
