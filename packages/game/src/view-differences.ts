// Says which field of a view is wrong, and which of a game's methods is to blame.
import { quoteDifference } from "@arena/support/text";

type Fields = Record<string, unknown>;

interface Difference {
  /** The keys that lead to the field. There are none if the fields are the same, but in another order. */
  path: string[];
  values: [unknown, unknown];
}

function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}

function firstDifference(first: unknown, second: unknown, path: string[] = []): Difference | undefined {
  if (JSON.stringify(first) === JSON.stringify(second)) return undefined;
  if (isObject(first) && isObject(second)) {
    for (const key of Object.keys({ ...first, ...second })) {
      const inner = firstDifference(first[key], second[key], [...path, key]);
      if (inner) return inner;
    }
  }
  return { path, values: [first, second] };
}

function nameOf(path: readonly string[]): string {
  return ["view", ...path.map((key) => (/^\d+$/.test(key) ? `[${key}]` : `.${key}`))].join("");
}

/** Whether `refill` puts the very same object back in place of a copy. The view is left spoiled. */
function sharedPart(view: Fields, path: readonly string[], refill: () => void): string[] | undefined {
  let holder = view;
  for (const [depth, key] of path.entries()) {
    const original = holder[key];
    if (!isObject(original)) break;
    const copy = structuredClone(original);
    Reflect.set(holder, key, Object.setPrototypeOf(copy, Object.getPrototypeOf(original)));
    refill();
    if (holder[key] === original) return path.slice(0, depth + 1);
    holder = holder[key] as Fields;
  }
  return undefined;
}

/** Whether a mark in a field outlasts `refill`. The view is left spoiled. */
function isLeftAlone(view: Fields, path: readonly string[], refill: () => void): boolean {
  const holder = (): Fields =>
    Object(path.slice(0, -1).reduce((part: unknown, key) => Object(part)[key], view));
  const key = path[path.length - 1];
  const mark = holder()[key] === 7 ? 8 : 7;
  Reflect.set(holder(), key, mark);
  refill();
  return holder()[key] === mark;
}

/**
 * What `fillView` does wrong, if that is why a view differs from what it should be.
 *
 * @param refill - Calls `fillView` on `view` again.
 */
export function blameFillView(view: unknown, expected: unknown, refill: () => void): string | undefined {
  const path = firstDifference(view, expected)?.path ?? [];
  if (!isObject(view) || path.length === 0) return undefined;
  const shared = sharedPart(view, path, refill);
  if (shared) {
    return `fillView shares ${nameOf(shared)} with the state, so a bot that changes its view changes the match. Copy it.`;
  }
  return isLeftAlone(view, path, refill)
    ? `fillView leaves ${nameOf(path)} alone. It must write every field on every turn, since a view is used again and a bot may have changed it.`
    : undefined;
}

/** How a view that went through `formatView` and `parseView` differs from the one that `fillView` gave. */
export function describeParsed(view: unknown, parsed: unknown): string {
  const difference = firstDifference(view, parsed);
  if (!difference) return "formatView gives other text for the parsed one";
  if (difference.values.every(isObject))
    return `the fields of ${nameOf(difference.path)} are in another order`;
  const [filled, got] = quoteDifference(...difference.values);
  return `${nameOf(difference.path)} should be ${filled}, but is ${got}`;
}
