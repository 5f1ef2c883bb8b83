/** Objects that no global leads to, but that a bot can reach all the same. */
const HIDDEN = `[[][Symbol.iterator](), new Map().keys(), new Set().keys(), ""[Symbol.iterator](), function* () {}, async function () {}]`;

function isObject(value: unknown): value is object {
  return (typeof value === "object" && value !== null) || typeof value === "function";
}

/** Everything that can be changed about an object. It runs no getter. */
function stateOf(object: object): unknown[] {
  const state: unknown[] = [Reflect.getPrototypeOf(object), Reflect.isExtensible(object)];
  for (const key of Reflect.ownKeys(object)) {
    const { value, get, set, writable } = Reflect.getOwnPropertyDescriptor(object, key) as PropertyDescriptor;
    state.push(key, get ?? value, set ?? writable);
  }
  return state;
}

/** A context's globals, `Math`, `Array.prototype` and all the rest, as they were before any bot had run. */
export class BuiltIns {
  readonly #states = new Map<object, unknown[]>();
  readonly #objects: object[];
  readonly #enumerableCount: number;

  /** @param evaluate - Runs code in the context. */
  constructor(evaluate: (code: string) => object) {
    const reached = new Set([evaluate("globalThis"), ...(evaluate(HIDDEN) as object[])]);
    for (const object of reached) {
      const state = stateOf(object);
      this.#states.set(object, state);
      // The host's own objects are linked in too, but are not the bot's to keep clean.
      for (const next of state)
        if (isObject(next) && !(next instanceof Object) && next !== Object.prototype) reached.add(next);
    }
    this.#objects = [...reached].filter(
      (object) => typeof object === "object" || Object.hasOwn(object, "prototype"),
    );
    this.#enumerableCount = this.#countEnumerable();
  }

  /** Whether an assignment has added a property, which is how nearly every change is made. It takes microseconds. */
  get hasAdditions(): boolean {
    return this.#countEnumerable() !== this.#enumerableCount;
  }

  /** Whether anything at all has changed. It takes about a millisecond. */
  get hasChanges(): boolean {
    for (const [object, before] of this.#states) {
      const now = stateOf(object);
      if (now.length !== before.length || now.some((value, index) => !Object.is(value, before[index])))
        return true;
    }
    return false;
  }

  #countEnumerable(): number {
    let count = 0;
    for (const object of this.#objects) for (const _ in object) count++;
    return count;
  }
}
