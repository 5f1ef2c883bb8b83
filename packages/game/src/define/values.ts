// Values that are made from a shape alone.
import type { Bounds, DataShape, ObjectShape } from "../data-shape";
import type { Random } from "../random";

/** How far a made-up number or length goes where its shape has no bound. */
const OPEN_RANGE = 3;

function limits({ min, max }: Bounds): [min: number, max: number] {
  const low = min ?? Math.min(0, (max ?? OPEN_RANGE) - OPEN_RANGE);
  return [low, max ?? Math.max(low, 0) + OPEN_RANGE];
}

/** Makes a value that fits, taking each choice from `random`. */
export function makeValue(shape: DataShape, random: Pick<Random, "next">): unknown {
  const upTo = (min: number, max: number): number => min + Math.floor(random.next() * (max - min + 1));
  const pick = <T>(items: T[]): T => items[upTo(0, items.length - 1)];
  const length = ({ min = 0, max = Infinity }: Bounds): number => upTo(min, Math.min(max, min + OPEN_RANGE));
  switch (shape.kind) {
    case "int":
      return upTo(...limits(shape));
    case "number": {
      const [min, max] = limits(shape);
      return min + random.next() * (max - min);
    }
    case "boolean":
      return pick([false, true]);
    case "text":
      return Array.from({ length: length(shape) }, () => pick([..."abcdefghijklmnopqrstuvwxyz"])).join("");
    case "enum":
      return pick(shape.choices).value;
    case "object":
      return Object.fromEntries(shape.fields.map((field) => [field.name, makeValue(field.shape, random)]));
    case "list":
      return Array.from({ length: length(shape) }, () => makeValue(shape.item, random));
    case "nullable":
      return pick([false, true]) ? makeValue(shape.inner, random) : null;
    case "union": {
      const which = pick(shape.cases);
      return { [shape.tag]: which.value, ...(makeValue(which, random) as object) };
    }
  }
}

/** The value with the first of every choice: the smallest number, the shortest list, null. */
export function firstValue(shape: DataShape): unknown {
  return makeValue(shape, { next: () => 0 });
}

function everyObject({ fields }: ObjectShape, start: object, most: number): object[] | undefined {
  let objects = [start];
  for (const { name, shape } of fields) {
    const values = everyValue(shape, most / objects.length);
    if (!values) return undefined;
    objects = objects.flatMap((object) => values.map((value) => ({ ...object, [name]: value })));
  }
  return objects;
}

/** The shortest come first. */
function everyList(item: DataShape, { min = 0, max }: Bounds, most: number): unknown[][] | undefined {
  const items = everyValue(item, most);
  if (!items || max === undefined) return undefined;
  let all: unknown[][] = [];
  let lists: unknown[][] = [[]];
  for (let length = 0; length < max; length++) {
    if (length >= min) all = all.concat(lists);
    if (all.length + lists.length * items.length > most) return undefined;
    lists = lists.flatMap((list) => items.map((last) => [...list, last]));
  }
  return all.concat(lists);
}

function listValues(shape: DataShape, most: number): unknown[] | undefined {
  switch (shape.kind) {
    case "int": {
      const { min = -Infinity, max = Infinity } = shape;
      return max - min < most ? Array.from({ length: max - min + 1 }, (_, index) => min + index) : undefined;
    }
    case "boolean":
      return [false, true];
    case "enum":
      return shape.choices.map(({ value }) => value);
    case "object":
      return everyObject(shape, {}, most);
    case "list":
      return everyList(shape.item, shape, most);
    case "nullable": {
      const values = everyValue(shape.inner, most);
      return values && [null, ...values];
    }
    case "union": {
      const cases = shape.cases.map((one) => everyObject(one, { [shape.tag]: one.value }, most));
      return cases.includes(undefined) ? undefined : cases.flat();
    }
    default:
      return undefined;
  }
}

/** Every value of a shape, unless there are more than `most`, or it holds text or a fraction. */
export function everyValue(shape: DataShape, most: number): unknown[] | undefined {
  const values = listValues(shape, most);
  return values && values.length <= most ? values : undefined;
}

/** Whether `value` equals `copy`, which a copier made. Fields that the shape lacks do not count. */
export function isSameValue(copy: unknown, value: unknown): boolean {
  if (typeof copy !== "object" || copy === null || typeof value !== "object" || value === null)
    return copy === value;
  if (Array.isArray(copy)) {
    const items = value as unknown[];
    return copy.length === items.length && copy.every((item, index) => isSameValue(item, items[index]));
  }
  for (const key in copy) if (!isSameValue(copy[key as never], value[key as never])) return false;
  return true;
}
