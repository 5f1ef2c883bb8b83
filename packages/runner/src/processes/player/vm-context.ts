import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { types } from "node:util";
import * as vm from "node:vm";
import { consoleTo } from "../javascript-bots";
import type { HostObjects } from "./host-objects";

/** Node's globals that a bot may use without needing a process of its own. None of them keeps anything. */
const LENT_GLOBALS = new Set(["structuredClone", "TextEncoder", "TextDecoder", "atob", "btoa"]);
const NODE_GLOBALS = Object.getOwnPropertyNames(globalThis);
/** A context runs its microtasks after any script. */
const NOTHING = new vm.Script("");
const MAX_KEPT_SCRIPTS = 48;
/** Changing one of V8's flags makes Node's own modules slower to load, so a run of a few matches does without. */
const CONTEXTS_BEFORE_TUNING = 16;

/** A bot's bundle, compiled once for all its contexts. It holds code, and no values. */
export class BotScript {
  #script: vm.Script | undefined;

  constructor(readonly file: string) {}

  /** Runs it, with new module state, and gives its exports. */
  runIn(context: vm.Context, require: () => never): Record<string, unknown> {
    this.#script ??= this.#compile();
    const module = { exports: {} };
    const run = this.#script.runInContext(context);
    run.call(module.exports, module, module.exports, require, this.file, dirname(this.file));
    return module.exports;
  }

  #compile(): vm.Script {
    const code = readFileSync(this.file, "utf8").replace(/^#!/, "//");
    const wrapped = `(function (module, exports, require, __filename, __dirname) {\n${code}\n})`;
    return new vm.Script(wrapped, { filename: this.file, lineOffset: -1 });
  }
}

/**
 * A JavaScript context for one bot in one match. Its globals, built-ins and queue of promises are new, and go with it.
 * What it shares with other contexts is in {@link HostObjects}.
 */
export class VmContext {
  /** Where `console` writes. */
  write: (text: string) => void = () => {};
  /** What `Math.random` calls. */
  random: () => number = Math.random;
  /** Whether the bot has reached for a part of Node that a context lacks. */
  needsNode = false;
  readonly #context: vm.Context;
  #exports: Record<string, unknown> | undefined;

  /** @param loadsOnce - Whether every `load` gives the same module. */
  constructor(
    readonly script: BotScript,
    host: HostObjects,
    private readonly loadsOnce = false,
  ) {
    // A contextified object puts an interceptor on every global, which makes `Math.floor` 100 times slower.
    // With its own microtask queue, a bot's promises run only when it asks, as in a process of its own.
    this.#context = vm.createContext(vm.constants?.DONT_CONTEXTIFY ?? {}, { microtaskMode: "afterEvaluate" });
    const global = vm.runInContext("globalThis", this.#context);
    const refuse = (): never => this.refuse();
    const lend = (name: string): unknown => {
      const value = Reflect.get(globalThis, name);
      host.watch([value]);
      return value;
    };
    // The real one keeps marks and listeners.
    const clock = { now: () => performance.now(), timeOrigin: performance.timeOrigin };
    global.performance = new Proxy(clock, { get: (own, key) => Reflect.get(own, key) ?? refuse() });
    global.console = consoleTo((text) => this.write(text));
    global.Math.random = () => this.random();
    for (const name of NODE_GLOBALS) {
      if (name in global) continue;
      let lent: unknown;
      const get = LENT_GLOBALS.has(name) ? () => (lent ??= lend(name)) : refuse;
      Object.defineProperty(global, name, { get, set: refuse });
    }
  }

  /** Runs the bot's file, and gives its exports. */
  load(): Record<string, unknown> {
    const exports = this.#exports ?? this.script.runIn(this.#context, () => this.refuse());
    if (this.loadsOnce) this.#exports = exports;
    return exports;
  }

  /** Stops a bot that has reached for something that a context lacks. */
  refuse(): never {
    this.needsNode = true;
    throw new Error("this needs a process of its own");
  }

  /** Runs the bot's pending promise callbacks. */
  runMicrotasks(): void {
    NOTHING.runInContext(this.#context);
  }
}

/** Whether only the bot's own code can have thrown this. Anything else could come from a bug in the rules. */
export function isBotsError(thrown: unknown): boolean {
  return types.isNativeError(thrown) && !(thrown instanceof Error);
}

/**
 * Optimised code goes with its context, and much of it would be ready only as the match ends. Having V8 wait about five
 * times as long before it optimises saves a third of the processor time of a tournament.
 */
function optimiseLater(): void {
  const { setFlagsFromString }: typeof import("node:v8") = require("node:v8");
  const isNode20 = process.version.startsWith("v20.");
  setFlagsFromString(isNode20 ? "--interrupt-budget=600000" : "--invocation-count-for-turbofan=15000");
}

/** Makes a pool process's contexts. */
export class ContextMaker {
  /** By bundle, with the one that was used last at the end. */
  readonly #scripts = new Map<string, BotScript>();
  #made = 0;

  constructor(readonly hostObjects: HostObjects) {}

  make(bundle: string): VmContext {
    if (++this.#made === CONTEXTS_BEFORE_TUNING) optimiseLater();
    const script = this.#scripts.get(bundle) ?? new BotScript(bundle);
    this.#scripts.delete(bundle);
    this.#scripts.set(bundle, script);
    if (this.#scripts.size > MAX_KEPT_SCRIPTS)
      this.#scripts.delete(this.#scripts.keys().next().value as string);
    return new VmContext(script, this.hostObjects);
  }
}
