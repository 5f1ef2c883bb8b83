import * as vm from "node:vm";
import { compileModule } from "../../system/bundles/load";
import { consoleTo } from "../javascript-bots";
import { BuiltIns } from "./built-ins";

/** Node's globals that a bot may use without needing a process of its own. */
const LENT_GLOBALS = ["performance", "structuredClone", "TextEncoder", "TextDecoder", "atob", "btoa", "URL"];

/** Below this, a match is never slow enough for a new context to pay. */
const QUICK_MATCH_MS = 25;
const MAX_USES = 1000;
const MAX_KEPT = 48;
/** Many runs are one match, which with its two checks needs this many contexts, and none of them again. */
const SINGLE_USE_CONTEXTS = 4;
/** A context runs its microtasks after any script. */
const NOTHING = new vm.Script("");
/** The built-ins are compared in full after a context's first two uses, and then after this much play. */
const CHECK_AFTER_MS = 100;

/** One of the host's objects, which every context shares, and so no bot may write to. */
function readOnly(object: object, refuse: () => never): object {
  const get = (target: object, key: PropertyKey): unknown => {
    const value = Reflect.get(target, key);
    return typeof target === "object" && typeof value === "function" ? value.bind(target) : value;
  };
  return new Proxy(object, { get, set: refuse, defineProperty: refuse, deleteProperty: refuse });
}

/**
 * A JavaScript context for one bot in one seat, with its own globals and its own `Math.random`.
 *
 * Each match runs the bot's bundle again, which resets its module state. A context is kept for the next match, since
 * its compiled code halves the time of many bots. But code that has met many matches' classes can also get
 * slower, so a context goes once a match takes longer than its first did.
 */
export class VmContext {
  /** Where `console` writes. */
  write: (text: string) => void = () => {};
  /** What `Math.random` calls. */
  random: () => number = Math.random;
  /** Whether the bot has reached for a part of Node that a context lacks. */
  needsNode = false;
  readonly load: () => Record<string, unknown>;
  readonly #context: vm.Context;
  readonly #builtIns: BuiltIns | undefined;
  #uncheckedMs = 0;
  #uses = 0;
  #firstMatchMs = 0;

  /** @param mayBeReused - Whether to note how its built-ins start, which takes as long as a short match. */
  constructor(bundle: string, mayBeReused = true) {
    // A contextified object puts an interceptor on every global, which makes `Math.floor` 100 times slower.
    // With its own microtask queue, a bot's promises run only when it asks, as in a process of its own.
    const plain = vm.constants?.DONT_CONTEXTIFY ?? {};
    const context = vm.createContext(plain, { microtaskMode: "afterEvaluate" });
    const global = vm.runInContext("globalThis", context);
    const refuse = (): never => this.refuse();
    for (const name of Object.getOwnPropertyNames(globalThis)) {
      if (name in global) continue;
      let lent: object | undefined;
      const get = LENT_GLOBALS.includes(name)
        ? () => (lent ??= readOnly(Reflect.get(globalThis, name), refuse))
        : refuse;
      Object.defineProperty(global, name, { get, set: refuse });
    }
    global.console = consoleTo((text) => this.write(text));
    global.Math.random = () => this.random();
    this.load = compileModule(bundle, { context, require: refuse });
    this.#context = context;
    if (mayBeReused) this.#builtIns = new BuiltIns((code) => vm.runInContext(code, context));
  }

  /** Stops a bot that has reached for something that a context lacks. */
  refuse(): never {
    this.needsNode = true;
    throw new Error("this needs a process of its own");
  }

  /** Runs the bot's pending promise callbacks. No later match gets this context, as it would run this one's leftovers. */
  runMicrotasks(): void {
    this.#uses = MAX_USES;
    NOTHING.runInContext(this.#context);
  }

  /** Whether the next match may have this context. One in which the bot has changed a global or a built-in may not. */
  isReusable(matchMs: number): boolean {
    if (!this.#builtIns) return false;
    this.#firstMatchMs ||= matchMs;
    const isQuick = matchMs <= Math.max(QUICK_MATCH_MS, this.#firstMatchMs);
    if (this.needsNode || !isQuick || ++this.#uses >= MAX_USES || this.#builtIns.hasAdditions) return false;
    this.#uncheckedMs += matchMs;
    if (this.#uses > 2 && this.#uncheckedMs < CHECK_AFTER_MS) return true;
    this.#uncheckedMs = 0;
    return !this.#builtIns.hasChanges;
  }
}

/** The contexts used most recently. */
export class VmContextCache {
  readonly #kept = new Map<string, VmContext[]>();
  #made = 0;

  take(bundle: string): VmContext {
    return this.#kept.get(bundle)?.pop() ?? new VmContext(bundle, ++this.#made > SINGLE_USE_CONTEXTS);
  }

  giveBack(bundle: string, context: VmContext, matchMs: number): void {
    if (!context.isReusable(matchMs)) return;
    const contexts = this.#kept.get(bundle) ?? [];
    this.#kept.delete(bundle);
    this.#kept.set(bundle, [...contexts, context]);
    if (this.#kept.size > MAX_KEPT) this.#kept.delete(this.#kept.keys().next().value as string);
  }
}
