import { Console } from "node:console";
import { runInNewContext } from "node:vm";
import { type Game, Random, type Settings } from "@arena/game";

/** Taken before any bot has run, since a bot could replace them. */
const { getOwnPropertyDescriptor, getPrototypeOf, isExtensible, ownKeys } = Reflect;
const { is } = Object;

function isObject(value: unknown): value is object {
  return (typeof value === "object" && value !== null) || typeof value === "function";
}

/** Everything that can be changed about an object. It runs no getter. */
function stateOf(object: object): unknown[] {
  const state: unknown[] = [getPrototypeOf(object), isExtensible(object)];
  for (const key of ArrayBuffer.isView(object) ? [] : ownKeys(object)) {
    const property = getOwnPropertyDescriptor(object, key) as PropertyDescriptor;
    state.push(key, property.get ?? property.value, property.set ?? property.writable);
    state.push(property.enumerable, property.configurable);
  }
  return state;
}

/** The language's own objects in this process: those with a name, and the iterators that have none. */
function builtIns(): unknown[] {
  const names: string[] = runInNewContext("Object.getOwnPropertyNames(globalThis)");
  const named = names.filter((name) => name !== "globalThis" && name !== "console");
  const iterators = [[].keys(), new Map().keys(), new Set().keys(), (function* () {})()];
  return [...named.map((name) => Reflect.get(globalThis, name)), ...iterators];
}

/** The prototypes and functions in some data. Unlike the data, they outlast a match. */
function classesIn(data: unknown): unknown[] {
  const reached = new Set([data]);
  for (const value of reached) {
    if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) continue;
    for (const member of Object.values(value)) reached.add(member);
  }
  return [...reached]
    .filter(isObject)
    .map((value) => (typeof value === "function" ? value : getPrototypeOf(value)));
}

/** Every function leads to `Function`, and code that it compiles would see this process's own globals. */
function hideGlobals(): void {
  const refuse = (): never => {
    throw new Error("this needs a process of its own");
  };
  Function.prototype.constructor = new Proxy(Function, { apply: refuse, construct: refuse });
}

/**
 * The objects of this process that a bot in a context can reach. Its view and its `random` are made outside the
 * context, so they lead to their classes, and on to this process's `Array.prototype` and all the rest.
 *
 * Freezing those would make every store into an array ten times slower, in all contexts. So each is compared in full
 * before anything that a bot did is used. Once one has changed, no bot may run in this process again.
 */
export class HostObjects {
  readonly #states = new Map<object, unknown[]>();

  constructor(game: Game, settings: Settings) {
    hideGlobals();
    this.watch([...builtIns(), Console, Random, ...classesIn(game.createView(settings))]);
  }

  /** Notes how these objects, and all that they lead to, are now. Call it before a bot is given one. */
  watch(roots: readonly unknown[]): void {
    const reached = new Set(roots);
    for (const object of reached) {
      if (!isObject(object) || this.#states.has(object)) continue;
      const state = stateOf(object);
      this.#states.set(object, state);
      for (const next of state) reached.add(next);
    }
  }

  get haveChanged(): boolean {
    for (const [object, before] of this.#states) {
      const now = stateOf(object);
      if (now.length !== before.length) return true;
      for (let index = 0; index < now.length; index++) if (!is(now[index], before[index])) return true;
    }
    return false;
  }
}
