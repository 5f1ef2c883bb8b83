// The little of Node that bots use, for QuickJS. It is in the image, and has no more rights than the bot.
import { seededMathRandom } from "@arena/game/internal";
import clone from "@ungap/structured-clone";
import { Buffer } from "buffer/";
import { EventEmitter } from "eventemitter3";
import inspect from "object-inspect";
import * as path from "pathe";
import { createInterface, runEventLoop, stdin, timerGlobals } from "./event-loop";
import { HostCall, host } from "./host-calls";
import { fileURLToPath, fs } from "./node-fs";

/** The global `__arenaNode`, for the runner's host of SDK bots. */
export interface InsideNode {
  /** Compiles a CommonJS file ahead of its run. */
  compile(file: string): void;
  /** Runs a CommonJS file, and gives its exports. */
  runModule(file: string): Record<string, unknown>;
  /** Has `console` and both of the process's streams write here. */
  sendOutputTo(write: (text: string) => void): void;
  /** Sets what the process knows of itself. */
  begin(args: string[], cwd: string, seed: number): void;
  /** Runs a file that speaks the protocol itself, to its end. */
  runProgram(file: string): never;
}

const streamTo = (fd: number) => ({ fd, write: (text: string) => fs.writeSync(fd, text) >= 0, on() {} });
const hrtime = Object.assign(
  ([seconds, nanoseconds] = [0, 0]) => {
    const elapsed = Math.round(performance.now() * 1e6) - seconds * 1e9 - nanoseconds;
    return [Math.floor(elapsed / 1e9), elapsed % 1e9];
  },
  { bigint: () => BigInt(Math.round(performance.now() * 1e6)) },
);
const process = {
  argv: [] as string[],
  env: {},
  platform: "wasi",
  exitCode: 0,
  stdin,
  stdout: streamTo(1),
  stderr: streamTo(2),
  hrtime,
  cwd: () => "/",
  exit: (status?: number): never => host(HostCall.Exit, status ?? process.exitCode) as never,
  nextTick: (callback: (...args: unknown[]) => void, ...args: unknown[]) =>
    queueMicrotask(() => callback(...args)),
  on() {},
};

function format(...values: unknown[]): string {
  const show = (value: unknown): string => (typeof value === "string" ? value : inspect(value));
  const fill = (mark: string): string => (values.length > 0 ? show(values.shift()) : mark);
  const first = typeof values[0] === "string" ? [(values.shift() as string).replace(/%[sdifoO]/g, fill)] : [];
  return [...first, ...values.map(show)].join(" ");
}

const printTo =
  (stream: "stdout" | "stderr") =>
  (...values: unknown[]): void =>
    void process[stream].write(`${format(...values)}\n`);
const [log, error] = [printTo("stdout"), printTo("stderr")];
const startedMs = new Map<string, number>();
const console = {
  ...{ log, info: log, debug: log, dir: log, table: log, group: log, error, warn: error, trace: error },
  groupEnd() {},
  assert: (holds: unknown, ...values: unknown[]) => holds || error("Assertion failed", ...values),
  time: (label = "default") => void startedMs.set(label, performance.now()),
  timeEnd: (label = "default") =>
    log(`${label}: ${(performance.now() - (startedMs.get(label) ?? 0)).toFixed(3)}ms`),
};

/** Only enough to name a file beside a module. */
class URL {
  readonly href: string;
  readonly pathname: string;

  constructor(url: string, base = "") {
    this.pathname = path.resolve(path.dirname(fileURLToPath(base)), fileURLToPath(url));
    this.href = `file://${this.pathname}`;
  }

  toString(): string {
    return this.href;
  }
}

function assert(holds: unknown, message = "The expression was false"): void {
  if (!holds) throw Object.assign(new Error(message), { name: "AssertionError" });
}

const MODULES: Record<string, object> = {
  fs,
  "fs/promises": fs.promises,
  path: { ...path, posix: path },
  process,
  buffer: { Buffer },
  util: { format, inspect },
  events: EventEmitter,
  readline: { createInterface },
  perf_hooks: { performance },
  assert: Object.assign(assert, { ok: assert }),
  module: { createRequire: () => require },
  url: {
    URL,
    fileURLToPath: (url = process.argv[1]) => fileURLToPath(url),
    pathToFileURL: (file: string) => new URL(file),
  },
};

function require(name: string): object {
  const plain = name.replace(/^node:/, "");
  if (Object.hasOwn(MODULES, plain)) return MODULES[plain];
  throw new Error(`WebAssembly's sandbox does not have the module ${name}`);
}

const compiled = new Map<string, (...args: unknown[]) => void>();

function compile(file: string): void {
  const code = (fs.readFileSync(file, "utf8") as string).replace(/^#!/, "//");
  // On the first line, so that no line's number changes.
  const wrapped = `(function (module, exports, require, __filename, __dirname) {${code}\n})`;
  compiled.set(file, host(HostCall.Evaluate, wrapped, file, 0));
}

function runModule(file: string): Record<string, unknown> {
  if (!compiled.has(file)) compile(file);
  const module = { exports: {} };
  compiled.get(file)?.call(module.exports, module, module.exports, require, file, path.dirname(file));
  return module.exports;
}

/** The engine finds a module that it has evaluated by its name, so it needs no loader. */
function runEsModule(file: string): Promise<unknown> {
  const code = fs.readFileSync(file, "utf8") as string;
  for (const name of Object.keys(MODULES).flatMap((plain) => [plain, `node:${plain}`])) {
    if (!code.includes(`"${name}"`)) continue;
    const names = Object.keys(require(name)).filter((key) => key !== "default");
    const text = `const all = require("${name}"); export default all; export const { ${names} } = all;`;
    host(HostCall.Evaluate, text, name, 1);
  }
  return host(HostCall.Evaluate, code, file, 1);
}

const crash = (thrown: unknown): never =>
  host(HostCall.Crash, `it threw ${thrown}`, String(Object(thrown).stack)) as never;

const node: InsideNode = {
  compile,
  runModule,
  sendOutputTo(write) {
    for (const stream of [process.stdout, process.stderr])
      stream.write = (text) => write(String(text)) === undefined;
  },
  begin(args, cwd, seed) {
    Math.random = seededMathRandom(seed);
    Object.assign(process, { argv: ["node", ...args], cwd: () => cwd });
  },
  runProgram(file) {
    try {
      if (file.endsWith(".mjs")) runEsModule(file).catch(crash);
      else runModule(file);
      runEventLoop();
    } catch (thrown) {
      crash(thrown);
    }
    return process.exit();
  },
};

Object.assign(globalThis, timerGlobals, {
  __arenaNode: node,
  global: globalThis,
  ...{ Buffer, URL, console, process, require },
  structuredClone: (value: unknown) => clone(value),
  TextEncoder: class {
    encode = (text = ""): Uint8Array => new Uint8Array(Buffer.from(text));
  },
  TextDecoder: class {
    decode = (bytes: Uint8Array): string => Buffer.from(bytes).toString();
  },
});
