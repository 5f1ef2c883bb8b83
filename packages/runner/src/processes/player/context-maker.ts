// A new context costs more than a whole match of quick bots, and V8's optimised code is lost with the old one. So in a
// long run each seat keeps its context for as long as nothing at all tells it from a new one. A bot's module is still
// run afresh for each match.
import { Script } from "node:vm";
import type { HostObjects } from "./host-objects";
import { BotScript, VmContext } from "./vm-context";
import { WatchedObjects } from "./watched-objects";

/** A few dozen bots are kept whatever their size, and more while they are small. A Swiss tournament comes back to each. */
const KEPT_SCRIPTS = { count: 48, length: 8 * 2 ** 20 };
/** Noting a context's state takes as long as making several, so a run of a few matches does without. */
const CONTEXTS_BEFORE_KEEPING = 16;
/** Few bots need these, and they are large or can call back later. A context is not kept once one has been used. */
const UNWATCHED_GLOBALS = [
  "Atomics",
  "FinalizationRegistry",
  "Intl",
  "SharedArrayBuffer",
  "WeakRef",
  "WebAssembly",
];
/** Values that lead to the built-ins that have no name. */
const NAMELESS = new Script(`(() => {
  Error.prepareStackTrace = (_, callSites) => callSites[0];
  const callSite = new Error().stack;
  delete Error.prepareStackTrace;
  const functions = [async () => {}, function* () {}, async function* () {}];
  const iterators = [[].keys(), new Map().keys(), new Set().keys(), ""[Symbol.iterator](), "".matchAll(/a/g)];
  const helpers = globalThis.Iterator ? [[].keys().drop(0), Iterator.from({ next() {} })] : [];
  return [callSite, ...functions, ...iterators, ...helpers].map(Object.getPrototypeOf);
})()`);
/** `RegExp.$1` and the like are the only state of a built-in that no property holds. */
const FORGET_LAST_MATCH = new Script('/(?:)/.exec("")');

/** A context, and how it was before any bot ran in it. */
class KeptContext {
  /** Whether something has happened in it that a comparison would not show. */
  isSpent = false;
  readonly #objects: WatchedObjects;
  readonly #globalNames: Set<PropertyKey>;

  constructor(
    readonly context: VmContext,
    hostObjects: HostObjects,
  ) {
    const { global } = context;
    for (const name of UNWATCHED_GLOBALS) {
      const original = Reflect.get(global, name);
      const set = (value: unknown): unknown => {
        this.isSpent = true;
        Reflect.defineProperty(global, name, { value, writable: true });
        return value;
      };
      Object.defineProperty(global, name, { get: () => set(original), set });
    }
    this.#globalNames = new Set(Reflect.ownKeys(global));
    this.#objects = new WatchedObjects(hostObjects);
    this.#objects.watch([global, ...(context.run(NAMELESS) as unknown[])]);
  }

  /** Makes it as good as new for another bot, or says that it cannot be. */
  renewFor(script: BotScript): boolean {
    const { global } = this.context;
    // Libraries add globals as they load. zod does, in every house bot of a game from `defineGame`.
    for (const name of Reflect.ownKeys(global))
      if (!this.#globalNames.has(name)) Reflect.deleteProperty(global, name);
    if (this.isSpent || this.#objects.haveChanged) return false;
    this.context.run(FORGET_LAST_MATCH);
    this.context.handTo(script);
    return true;
  }
}

/** Makes a pool process's contexts. */
export class ContextMaker {
  /** By bundle, with the one that was used last at the end. */
  readonly #scripts = new Map<string, BotScript>();
  /** By seat. */
  readonly #kept: (KeptContext | undefined)[] = [];
  /** The bots that have left a context changed. Each of their matches gets one that is not kept. */
  readonly #untidy = new WeakSet<BotScript>();
  /** By the `Promise.prototype` of each context: the context if it is kept, and otherwise null. */
  readonly #owners = new WeakMap<object, KeptContext | null>();
  #made = 0;

  constructor(readonly hostObjects: HostObjects) {}

  /** The context that a seat had last is no longer in use. */
  make(bundle: string, seat: number): VmContext {
    const script = this.#scriptOf(bundle);
    if (++this.#made === CONTEXTS_BEFORE_KEEPING) this.#watchPromises();
    const keeps = this.#made >= CONTEXTS_BEFORE_KEEPING && !this.#untidy.has(script);
    const last = keeps ? this.#kept[seat] : undefined;
    if (last?.renewFor(script)) return last.context;
    if (last) this.#untidy.add(last.context.script);
    const context = new VmContext(script, this.hostObjects);
    const kept = keeps ? new KeptContext(context, this.hostObjects) : null;
    if (kept) this.#kept[seat] = kept;
    this.#owners.set(context.global.Promise.prototype, kept);
    return context;
  }

  #scriptOf(bundle: string): BotScript {
    const script = this.#scripts.get(bundle) ?? new BotScript(bundle);
    const isNew = !this.#scripts.delete(bundle);
    this.#scripts.set(bundle, script);
    if (isNew) this.#forgetOldScripts();
    return script;
  }

  #forgetOldScripts(): void {
    let length = 0;
    for (const [age, script] of [...this.#scripts.values()].reverse().entries()) {
      length += script.length;
      if (age >= KEPT_SCRIPTS.count && length > KEPT_SCRIPTS.length) this.#scripts.delete(script.file);
    }
  }

  /** A promise's callback may still be waiting when its match ends. This thread makes no promises of its own. */
  #watchPromises(): void {
    const { promiseHooks }: typeof import("node:v8") = require("node:v8");
    promiseHooks.onInit((promise) => {
      const owner = this.#owners.get(Object.getPrototypeOf(promise));
      for (const kept of owner === undefined ? this.#kept : [owner]) if (kept) kept.isSpent = true;
    });
  }
}
