// The encoding of a game that has shapes. python/arena_env/arena_spaces.py follows the same layout in a trained bot.
import type { Bounds, DataShape, GameShapes, ObjectShape } from "@arena/game";
import { everyValue, MOST_LEARNT_ACTIONS } from "@arena/game/internal";
import { type Encoding, type Observations, sizeOf } from "@arena/games";

const CODE_POINTS = { min: 0, max: 0x10ffff };
const FLAG = { min: 0, max: 1 };

/** Where a value goes in an observation. Each `at` is the start of a part, which has a slot for every such value. */
type Layout =
  | { kind: "number"; at: number }
  | { kind: "character"; at: number }
  | { kind: "enum"; at: number; values: string[] }
  | { kind: "object"; fields: { name: string; layout: Layout }[] }
  | { kind: "list"; lengthAt: number | null; max: number; item: Layout }
  | { kind: "nullable"; at: number; inner: Layout }
  | { kind: "union"; at: number; tag: string; values: string[]; cases: Layout[] };

/** Where in a view a shape lies. */
interface Place {
  name: string;
  /** The greatest length of each list around it. */
  lengths: number[];
  /** Whether a view may lack it, which leaves zeros. */
  isOptional: boolean;
}

function inside(place: Place, step: string): Place {
  return { ...place, name: place.name ? `${place.name}.${step}` : step };
}

/** Gives each leaf of a view's shape a part of the observation. The shape has passed `checkLearnable`. */
function layOut(view: ObjectShape): { layout: Layout; parts: Encoding["fields"]; size: number } {
  const parts: Encoding["fields"] = [];
  let size = 0;

  function addPart(
    { name, lengths, isOptional }: Place,
    { min = 0, max = 0 }: Bounds,
    ...own: number[]
  ): number {
    const [low, high] = isOptional ? [Math.min(min, 0), Math.max(max, 0)] : [min, max];
    let free = name;
    for (let number = 2; parts.some((part) => part.name === free); number++) free = `${name}${number}`;
    const [at, shape] = [size, [...lengths, ...own]];
    // Gymnasium warns of a number that cannot vary.
    parts.push({ name: free, shape, low, high: high === low ? low + 1 : high });
    size += sizeOf(shape);
    return at;
  }

  function listOf({ min = 0, max = 0 }: Bounds, place: Place, itemAt: (place: Place) => Layout): Layout {
    const lengthAt = min < max ? addPart(inside(place, "length"), { min, max }) : null;
    const item = itemAt({
      ...place,
      lengths: [...place.lengths, max],
      isOptional: place.isOptional || min < max,
    });
    return { kind: "list", lengthAt, max, item };
  }

  function layoutOf(shape: DataShape, place: Place): Layout {
    const optional = { ...place, isOptional: true };
    switch (shape.kind) {
      case "int":
      case "number":
        return { kind: "number", at: addPart(place, shape) };
      case "boolean":
        return { kind: "number", at: addPart(place, FLAG) };
      case "text":
        return listOf(shape, place, (item) => ({ kind: "character", at: addPart(item, CODE_POINTS) }));
      case "enum": {
        const values = shape.choices.map(({ value }) => value);
        return { kind: "enum", at: addPart(place, FLAG, values.length), values };
      }
      case "object":
        return {
          kind: "object",
          fields: shape.fields.map(({ name, shape }) => ({
            name,
            layout: layoutOf(shape, inside(place, name)),
          })),
        };
      case "list":
        return listOf(shape, place, (item) => layoutOf(shape.item, item));
      case "nullable":
        return {
          kind: "nullable",
          at: addPart(inside(place, "present"), FLAG),
          inner: layoutOf(shape.inner, optional),
        };
      case "union": {
        const values = shape.cases.map(({ value }) => value);
        const at = addPart(inside(place, shape.tag), FLAG, values.length);
        const cases = shape.cases.map((one) => layoutOf(one, inside(optional, one.value)));
        return { kind: "union", at, tag: shape.tag, values, cases };
      }
    }
  }

  const layout = layoutOf(view, { name: "", lengths: [], isOptional: false });
  return { layout, parts, size };
}

/** Writes a value into an observation of zeros. `slot` counts through all the lists around it. */
function write(layout: Layout, value: unknown, out: Observations, slot: number): void {
  switch (layout.kind) {
    case "number":
      out[layout.at + slot] = Number(value);
      break;
    case "character":
      out[layout.at + slot] = (value as string).codePointAt(0) as number;
      break;
    case "enum":
      out[layout.at + slot * layout.values.length + layout.values.indexOf(value as string)] = 1;
      break;
    case "object":
      for (const field of layout.fields) write(field.layout, Object(value)[field.name], out, slot);
      break;
    case "list": {
      let length = 0;
      for (const item of value as Iterable<unknown>)
        write(layout.item, item, out, slot * layout.max + length++);
      if (layout.lengthAt !== null) out[layout.lengthAt + slot] = length;
      break;
    }
    case "nullable":
      if (value === null) break;
      out[layout.at + slot] = 1;
      write(layout.inner, value, out, slot);
      break;
    case "union": {
      const which = layout.values.indexOf(Object(value)[layout.tag]);
      out[layout.at + slot * layout.values.length + which] = 1;
      write(layout.cases[which], value, out, slot);
    }
  }
}

const everyAction = (action: DataShape): unknown[] => everyValue(action, MOST_LEARNT_ACTIONS) as unknown[];

/** A view's copies of actions have their shape's fields in its order, as the listed ones do. */
const keyOf = (action: unknown): unknown => (typeof action === "number" ? action : JSON.stringify(action));

/** The encoding of shapes that have passed `checkLearnable`. An action is its place in the list of all. */
export function encodingOfShapes({
  view,
  action,
  listsEveryAction,
}: GameShapes): Encoding<{ legalActions: unknown[] }> {
  const { layout, parts, size } = layOut(view);
  const actions = everyAction(action);
  const indices = new Map(actions.map((one, index) => [keyOf(one), index]));
  return {
    fields: parts,
    action: { shape: [], choices: actions.length },
    observe: (seen, out, at) => write(layout, seen, out.subarray(at, at + size).fill(0), 0),
    act: (_view, choices, at) => actions[choices[at]],
    mask({ legalActions }, out) {
      out.fill(listsEveryAction || legalActions.length === 0 ? 0 : 1);
      for (const legal of legalActions) out[indices.get(keyOf(legal)) as number] = 1;
    },
  };
}

/** The same encoding as data, for arena_spaces.py. */
export function describeEncoding({ view, action, listsEveryAction }: GameShapes): object {
  const { layout, size } = layOut(view);
  return { layout, size, listsEveryAction, actions: everyAction(action) };
}
