// One instance of a metered module: its memory, its fuel, and the way that it ends.
import { TOO_DEEP } from "../meter/function-body";
import { OWN, PAGE_BYTES } from "../meter/meter";
import type { Image } from "./image";

/** How a program has ended. */
export type Ending =
  | { kind: "exit"; status: number }
  | { kind: "timeout" }
  /** `cause` is a sentence without its full stop. `functions` were running, the innermost first, if the module names them. */
  | { kind: "trap"; cause: string; functions: string[] };

// biome-ignore lint/suspicious/noExplicitAny: WebAssembly passes numbers and bigints, as a module's own types say.
export type WasmFunction = (...args: any[]) => any;
/** All that a program can reach, by module and name. */
export type Imports = Record<string, Record<string, WasmFunction>>;

export interface MachineOptions {
  /** A module that `meter` has made. */
  module: WebAssembly.Module;
  /** Where it starts from, if not from its beginning. */
  image?: Image;
  fuelPerMs: number;
  memoryMb: number;
  /** A finished machine with the same limit. Its memory may be wiped and used again, which takes a tenth of the time of a new one. */
  finished?: Machine;
}

/** What any call to the host costs, before the bytes that it moves. */
const CALL_FUEL = 1500;
const MAX_PAGES = 65_536;
const ENDLESS_FUEL = 2 ** 62;
const ENDED = { message: "it has ended" };
const TOO_DEEP_CAUSE = "it crashed with a stack overflow: its calls went too deep";

function trapOf(error: unknown, isTooDeep: boolean): Ending {
  const { message, stack } = Object(error);
  const functions = [...String(stack).matchAll(/^ +at (.+) \(wasm:\/\//gm)].map(([, name]) => name);
  // A browser's stack may end before the count does.
  const overflowed = isTooDeep || /call stack size|too much recursion/.test(message);
  return {
    kind: "trap",
    cause: overflowed ? TOO_DEEP_CAUSE : `it crashed with the trap "${message}"`,
    functions,
  };
}

export class Machine {
  readonly memory: WebAssembly.Memory;
  /** The most that the memory can grow to. */
  readonly maxPages: number;
  /** The entries that were named to `meter`. Call them only within {@link run}. */
  readonly exports: Record<string, WasmFunction>;
  /** The numbers that are part of its state but lie outside its memory, such as the stack pointer. */
  readonly globals: WebAssembly.Global[];
  readonly #fuelPerMs: number;
  readonly #fuel: WebAssembly.Global;
  readonly #depth: WebAssembly.Global;
  /** All the fuel that it has been given. */
  #granted = 0n;
  #ending: Ending | undefined;

  /**
   * @param allowed - An import that is not among these ends the program when it is called.
   * @throws If the module needs more memory than it may have, or its data does not fit its memory.
   */
  constructor(
    { module, image, fuelPerMs, memoryMb, finished }: MachineOptions,
    allowed: (machine: Machine) => Imports,
  ) {
    const wanted = WebAssembly.Module.imports(module);
    const initial = image?.pages ?? Number(wanted.at(-1)?.name);
    this.maxPages = Math.min((memoryMb * 2 ** 20) / PAGE_BYTES, MAX_PAGES);
    if (initial > this.maxPages) {
      const neededMb = Math.ceil((initial * PAGE_BYTES) / 2 ** 20);
      throw new WebAssembly.LinkError(
        `it needs ${neededMb} MB of memory to start, and the limit is ${memoryMb} MB`,
      );
    }
    const fits =
      finished?.maxPages === this.maxPages && finished.memory.buffer.byteLength === initial * PAGE_BYTES;
    this.memory = fits ? finished.memory : new WebAssembly.Memory({ initial, maximum: this.maxPages });
    // An image wipes only what it does not cover.
    if (fits && !image) new Uint8Array(this.memory.buffer).fill(0);
    const offered = allowed(this);
    const imports: WebAssembly.Imports = Object.create(null);
    const unused = new WebAssembly.Global({ value: "i32", mutable: true });
    for (const { module: from, name, kind } of wanted) {
      imports[from] ??= Object.create(null);
      if (kind === "function") imports[from][name] = this.#guard(offered, from, name);
      else imports[from][name] = kind === "memory" ? this.memory : unused;
    }
    const { exports } = new WebAssembly.Instance(module, imports);
    this.exports = exports as Record<string, WasmFunction>;
    this.#fuelPerMs = fuelPerMs;
    this.#fuel = exports[`${OWN}fuel`] as WebAssembly.Global;
    this.#depth = exports[`${OWN}depth`] as WebAssembly.Global;
    this.globals = Object.keys(exports)
      .filter((name) => name.startsWith(`${OWN}state:`))
      .map((name) => exports[name] as WebAssembly.Global);
    image?.restore(this, this.memory === finished?.memory);
  }

  /** Its clock: all the work that it has done, as time. */
  get usedMs(): number {
    return Number(this.#granted - this.#fuel.value) / this.#fuelPerMs;
  }

  /** Lets it run for this much longer from now, which may be for ever. */
  allow(ms: number): void {
    const fuel = BigInt(Math.ceil(Math.min(ms * this.#fuelPerMs, ENDLESS_FUEL)));
    this.#granted += fuel - this.#fuel.value;
    this.#fuel.value = fuel;
  }

  /** Takes fuel for work that the host is about to do, and ends the program if it has too little. */
  charge(fuel: number): void {
    const left = this.#fuel.value - BigInt(Math.ceil(Math.min(fuel, ENDLESS_FUEL)));
    this.#fuel.value = left;
    if (left < 0n) this.stop({ kind: "timeout" });
  }

  /** Moves its clock on, with no real wait. */
  sleep(ms: number): void {
    this.charge(ms * this.#fuelPerMs);
  }

  /** Ends the program from within an import. It can catch the exception, but is then out of fuel and of imports. */
  stop(ending: Ending): never {
    this.#ending ??= ending;
    this.allow(-1);
    throw ENDED;
  }

  /** Does work that calls the program, and says how that has ended, if it has. Whatever is thrown is its failure. */
  run(work: () => void): Ending | undefined {
    if (this.#ending) return this.#ending;
    try {
      this.#depth.value = 0;
      work();
    } catch (error) {
      this.#ending ??= this.#endingFor(error);
    }
    return this.#ending;
  }

  #endingFor(error: unknown): Ending {
    return this.#fuel.value < 0n ? { kind: "timeout" } : trapOf(error, this.#depth.value === TOO_DEEP);
  }

  #guard(offered: Imports, from: string, name: string): WasmFunction {
    if (!Object.hasOwn(offered, from) || !Object.hasOwn(offered[from], name)) {
      const cause = `it called ${name.slice(0, 60)}, which WebAssembly's sandbox does not have`;
      return () => this.stop({ kind: "trap", cause, functions: [] });
    }
    const call = offered[from][name];
    return (...args) => {
      this.charge(CALL_FUEL);
      try {
        return call(...args);
      } catch (error) {
        // Left to go on, it could catch this and cause it again, at little cost.
        this.stop(this.#endingFor(error));
      }
    };
  }
}
