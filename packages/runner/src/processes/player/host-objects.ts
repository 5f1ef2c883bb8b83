import { Console } from "node:console";
import { runInNewContext } from "node:vm";
import { type Game, Random, type Settings } from "@arena/game";
import { isObject, WatchedObjects } from "./watched-objects";

/** No value leads to these: only their names do, and a bot's names are those of its own context. */
const OUT_OF_REACH = new Set([
  "globalThis",
  "console",
  "Atomics",
  "Intl",
  "JSON",
  "Math",
  "Reflect",
  "WebAssembly",
]);

/** The language's own objects in this process: those with a name, and the iterators that have none. */
function builtIns(): unknown[] {
  const names: string[] = runInNewContext("Object.getOwnPropertyNames(globalThis)");
  const named = names.filter((name) => !OUT_OF_REACH.has(name));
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
    .map((value) => (typeof value === "function" ? value : Object.getPrototypeOf(value)));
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
export class HostObjects extends WatchedObjects {
  constructor(game: Game, settings: Settings) {
    super();
    hideGlobals();
    this.watch([...builtIns(), Console, Random, ...classesIn(game.createView(settings))]);
  }
}
