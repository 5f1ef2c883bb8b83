/** Taken before any bot has run, since a bot could replace them. */
const { defineProperty, getOwnPropertyDescriptor, getPrototypeOf, isExtensible, ownKeys } = Reflect;
const { is } = Object;

export function isObject(value: unknown): value is object {
  return (typeof value === "object" && value !== null) || typeof value === "function";
}

/** Everything that can be changed about an object. Reading it runs no getter. */
interface State {
  object: object;
  prototype: object | null;
  isExtensible: boolean;
  keys: PropertyKey[];
  properties: PropertyDescriptor[];
}

function keysOf(object: object): PropertyKey[] {
  return ArrayBuffer.isView(object) ? [] : ownKeys(object);
}

/** V8 works out a function's name and length at each reading. Once they have been redefined, it only looks them up. */
function storeNameAndLength(object: object): void {
  for (const key of ["name", "length"]) {
    const property = getOwnPropertyDescriptor(object, key);
    if (!property?.configurable) continue;
    defineProperty(object, key, { value: null });
    defineProperty(object, key, property);
  }
}

function stateOf(object: object): State {
  if (typeof object === "function") storeNameAndLength(object);
  const keys = keysOf(object);
  const properties = keys.map((key) => getOwnPropertyDescriptor(object, key) as PropertyDescriptor);
  return { object, prototype: getPrototypeOf(object), isExtensible: isExtensible(object), keys, properties };
}

function isUnchanged(before: State): boolean {
  const { object, properties } = before;
  if (getPrototypeOf(object) !== before.prototype || isExtensible(object) !== before.isExtensible)
    return false;
  const keys = keysOf(object);
  if (keys.length !== properties.length) return false;
  for (let index = 0; index < keys.length; index++) {
    const was = properties[index];
    if (keys[index] !== before.keys[index]) return false;
    // The language lets nothing change such a property.
    if (!was.configurable && !was.writable) continue;
    const now = getOwnPropertyDescriptor(object, keys[index]) as PropertyDescriptor;
    if (now.configurable !== was.configurable || now.enumerable !== was.enumerable) return false;
    if (now.writable !== was.writable || !is(now.value, was.value)) return false;
    if (was.writable === undefined && (now.get !== was.get || now.set !== was.set)) return false;
  }
  return true;
}

/** Objects that must stay as they were, with all that they lead to. */
export class WatchedObjects {
  readonly #watched = new Set<object>();
  readonly #states: State[] = [];

  /** @param others - Objects that are compared elsewhere, and are left out here. */
  constructor(private readonly others?: WatchedObjects) {}

  /** Notes how these objects, and all that they lead to, are now. Call it before a bot is given one. */
  watch(roots: readonly unknown[]): void {
    const reached = new Set(roots);
    for (const object of reached) {
      if (!isObject(object) || this.has(object)) continue;
      if (this.others?.has(object)) continue;
      const state = stateOf(object);
      this.#watched.add(object);
      this.#states.push(state);
      reached.add(state.prototype);
      for (const { value, get, set } of state.properties) reached.add(value).add(get).add(set);
    }
  }

  has(object: object): boolean {
    return this.#watched.has(object);
  }

  get haveChanged(): boolean {
    const states = this.#states;
    for (let index = 0; index < states.length; index++) if (!isUnchanged(states[index])) return true;
    return false;
  }
}
