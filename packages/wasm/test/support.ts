import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import loadWabt from "wabt";
import {
  Image,
  javascriptRuntime,
  meterProgram,
  programRuntime,
  pythonRuntime,
  runProgram,
  Sandbox,
} from "../src/index";

const wabt = await loadWabt();
const FEATURES = {
  exceptions: true,
  threads: true,
  tail_call: true,
  memory64: true,
  multi_memory: true,
  relaxed_simd: true,
};

/** A module from its text format. */
export function assemble(text) {
  return wabt
    .parseWat("bot.wat", `(module ${text})`, FEATURES)
    .toBinary({ write_debug_names: true })
    .buffer.slice();
}

/** A sandbox whose `written` holds what it has written to each stream. */
export function sandboxFor(runtime, { input = "", ...options } = {}) {
  const written = { output: "", log: "" };
  const unread = [Buffer.from(input)];
  const streams = {
    read: () => unread.shift() ?? new Uint8Array(),
    write(stream, bytes) {
      written[stream] += Buffer.from(bytes).toString();
    },
  };
  const given = {
    files: {},
    cwd: "/bot",
    args: ["/bot/bot"],
    env: {},
    seed: 1,
    memoryMb: 64,
    streams,
    ...options,
  };
  return Object.assign(new Sandbox(runtime, given), { written });
}

/** Meters and runs a WASI program, on a clock that counts single units of fuel. */
export function runModule(module, fuel = 1e7) {
  const sandbox = sandboxFor({
    ...programRuntime(new WebAssembly.Module(meterProgram(module))),
    fuelPerMs: 1,
  });
  sandbox.machine.allow(fuel);
  const ending = sandbox.machine.run(() => runProgram(sandbox));
  return { ending, used: sandbox.machine.usedMs, memory: sandbox.machine.memory };
}

const built = (name) => readFileSync(new URL(`../dist/runtimes/${name}`, import.meta.url));

export function builtRuntime(language) {
  const module = new WebAssembly.Module(gunzipSync(built(`${language}.wasm.gz`)));
  const image = new Image(gunzipSync(built(`${language}.image.gz`)));
  return language === "python"
    ? pythonRuntime({ module, image, library: built("python-library.zip") })
    : javascriptRuntime(module, image);
}
