// Any WASI command, such as a bot in C++, Rust, Go or Zig.
import type { Runtime, Sandbox } from "../host/sandbox";
import { wasiImports } from "../host/wasi";
import { meter, OWN } from "../meter/meter";
import { FUEL_PER_MS } from "./rates";

/** @throws An `InputError` with the code "broken-bot" that says why the module cannot be a bot. */
export function meterProgram(module: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  return meter(module, ["_start"]);
}

/** @param module - One that {@link meterProgram} has made. */
export function programRuntime(module: WebAssembly.Module): Runtime {
  return {
    module,
    fuelPerMs: FUEL_PER_MS.program,
    imports: (sandbox) => ({ wasi_snapshot_preview1: wasiImports(sandbox) }),
  };
}

/** Runs it to its end. */
export function runProgram(sandbox: Sandbox): never {
  const { descriptors, files, machine } = sandbox;
  // A WASI program takes its working folder to be the root.
  descriptors.add({ target: sandbox.cwd, position: 0, knownAs: "/" });
  descriptors.add({ target: files.get(files.root, "tmp"), position: 0, knownAs: "/tmp" });
  machine.exports[`${OWN}start`]?.();
  machine.exports._start();
  sandbox.exit(0);
}
