import * as vm from "node:vm";
import { compileModule, consoleTo } from "./javascript";

/** Node's globals that a bot may use without needing a process of its own. */
const LENT_GLOBALS = ["performance", "structuredClone", "TextEncoder", "TextDecoder", "atob", "btoa", "URL"];

/** Below this, a match is never slow enough for a new realm to pay. */
const QUICK_MATCH_MS = 25;
const MAX_USES = 1000;
const MAX_KEPT = 48;

/**
 * A JavaScript context for one bot in one seat, with its own globals and its own `Math.random`.
 *
 * Each match runs the bot's bundle again, which resets its module state. A realm is kept for the next match, since
 * its compiled code halves the time of many bots. But code that has met many matches' classes can also get
 * slower, so a realm goes once a match takes longer than its first did.
 */
export class Realm {
  /** Where `console` writes. */
  write: (text: string) => void = () => {};
  /** What `Math.random` calls. */
  random: () => number = Math.random;
  /** Whether the bot has reached for a part of Node that a realm lacks. */
  needsNode = false;
  readonly load: () => Record<string, unknown>;
  readonly #global: Record<string, unknown>;
  readonly #globalCount: number;
  #uses = 0;
  #firstMatchMs = 0;

  constructor(bundle: string) {
    // A contextified object puts an interceptor on every global, which makes `Math.floor` 100 times slower.
    // With its own microtask queue, a bot's promises never run, as in a process of its own.
    const plain = vm.constants?.DONT_CONTEXTIFY ?? {};
    const context = vm.createContext(plain, { microtaskMode: "afterEvaluate" });
    const global = vm.runInContext("globalThis", context);
    const refuse = (): never => {
      this.needsNode = true;
      throw new Error("this needs a process of its own");
    };
    for (const name of Object.getOwnPropertyNames(globalThis)) {
      if (name in global) continue;
      const get = LENT_GLOBALS.includes(name) ? () => Reflect.get(globalThis, name) : refuse;
      Object.defineProperty(global, name, { get, set: refuse });
    }
    global.console = consoleTo((text) => this.write(text));
    global.Math.random = () => this.random();
    this.load = compileModule(bundle, { context, require: refuse });
    this.#global = global;
    this.#globalCount = Reflect.ownKeys(global).length;
  }

  /** Whether the next match may have this realm. One in which the bot has left a global may not. */
  isReusable(matchMs: number): boolean {
    const clean = !this.needsNode && Reflect.ownKeys(this.#global).length === this.#globalCount;
    this.#firstMatchMs ||= matchMs;
    return clean && matchMs <= Math.max(QUICK_MATCH_MS, this.#firstMatchMs) && ++this.#uses < MAX_USES;
  }
}

/** The realms used most recently. */
export class Realms {
  readonly #kept = new Map<string, Realm[]>();

  take(bundle: string): Realm {
    return this.#kept.get(bundle)?.pop() ?? new Realm(bundle);
  }

  giveBack(bundle: string, realm: Realm, matchMs: number): void {
    if (!realm.isReusable(matchMs)) return;
    const realms = this.#kept.get(bundle) ?? [];
    this.#kept.delete(bundle);
    this.#kept.set(bundle, [...realms, realm]);
    if (this.#kept.size > MAX_KEPT) this.#kept.delete(this.#kept.keys().next().value as string);
  }
}
