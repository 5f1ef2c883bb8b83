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

type ModuleCode = (...parameters: unknown[]) => void;

/** A bot's bundle, compiled once for all its contexts. It holds code, and no values. */
export class BotScript {
  /** Of its code, once that has been read. */
  length = 0;
  #script: vm.Script | undefined;

  constructor(readonly file: string) {}

  /** The functions that run it in a context. They share what V8 has optimised there, but each is a new object. */
  instantiate(context: vm.Context): () => ModuleCode {
    this.#script ??= this.#compile();
    return this.#script.runInContext(context);
  }

  #compile(): vm.Script {
    const code = readFileSync(this.file, "utf8").replace(/^#!/, "//");
    this.length = code.length;
    const wrapped = `(() => function (module, exports, require, __filename, __dirname) {\n${code}\n})`;
    return new vm.Script(wrapped, { filename: this.file, lineOffset: -1 });
  }
}

/**
 * A JavaScript context for one bot, with its own globals, built-ins and queue of promises. What it shares with other
 * contexts is in {@link HostObjects}.
 */
export class VmContext {
  /** Where `console` writes. */
  write: (text: string) => void = () => {};
  /** What `Math.random` calls. */
  random: () => number = Math.random;
  /** Whether the bot has reached for a part of Node that a context lacks. */
  needsNode = false;
  /** Its `globalThis`. */
  readonly global: typeof globalThis;
  readonly #context: vm.Context;
  readonly #modules = new WeakMap<BotScript, () => ModuleCode>();
  #console: unknown;
  #exports: Record<string, unknown> | undefined;

  /** @param loadsOnce - Whether every `load` gives the same module. */
  constructor(
    public script: BotScript,
    host: HostObjects,
    private readonly loadsOnce = false,
  ) {
    // A contextified object puts an interceptor on every global, which makes `Math.floor` 100 times slower.
    // With its own microtask queue, a bot's promises run only when it asks, as in a process of its own.
    this.#context = vm.createContext(vm.constants?.DONT_CONTEXTIFY ?? {}, { microtaskMode: "afterEvaluate" });
    const global = vm.runInContext("globalThis", this.#context);
    this.global = global;
    const refuse = (): never => this.refuse();
    const lend = (name: string): unknown => {
      const value = Reflect.get(globalThis, name);
      host.watch([value]);
      return value;
    };
    // The real one keeps marks and listeners.
    const clock = { now: () => performance.now(), timeOrigin: performance.timeOrigin };
    global.performance = new Proxy(clock, { get: (own, key) => Reflect.get(own, key) ?? refuse() });
    Object.defineProperty(global, "console", {
      get: () => (this.#console ??= consoleTo((text) => this.write(text))),
      set: (value) => {
        this.#console = value;
      },
    });
    global.Math.random = () => this.random();
    for (const name of NODE_GLOBALS) {
      if (name in global) continue;
      let lent: unknown;
      const get = LENT_GLOBALS.has(name) ? () => (lent ??= lend(name)) : refuse;
      Object.defineProperty(global, name, { get, set: refuse });
    }
  }

  /** Runs the bot's file, with new module state, and gives its exports. */
  load(): Record<string, unknown> {
    if (this.#exports) return this.#exports;
    const { script } = this;
    const makeCode = this.#modules.get(script) ?? script.instantiate(this.#context);
    this.#modules.set(script, makeCode);
    const module = { exports: {} };
    const parameters = [module, module.exports, () => this.refuse(), script.file, dirname(script.file)];
    Reflect.apply(makeCode(), module.exports, parameters);
    if (this.loadsOnce) this.#exports = module.exports;
    return module.exports;
  }

  /** Runs a script of ours in it, and then any pending promise callbacks. */
  run(script: vm.Script): unknown {
    return script.runInContext(this.#context);
  }

  /** Gives it to another bot. The caller answers for the state of its globals. */
  handTo(script: BotScript): void {
    this.script = script;
    this.needsNode = false;
    this.#console = undefined;
  }

  /** Stops a bot that has reached for something that a context lacks. */
  refuse(): never {
    this.needsNode = true;
    throw new Error("this needs a process of its own");
  }

  /** Runs the bot's pending promise callbacks. */
  runMicrotasks(): void {
    this.run(NOTHING);
  }
}

/** Whether only the bot's own code can have thrown this. Anything else could come from a bug in the rules. */
export function isBotsError(thrown: unknown): boolean {
  return types.isNativeError(thrown) && !(thrown instanceof Error);
}
