// Any WASI command, such as a bot in C++, Rust, Go or Zig.
import type { Ending } from "../host/machine";
import type { Runtime, Sandbox } from "../host/sandbox";
import { wasiImports } from "../host/wasi";
import { meter, OWN } from "../meter/meter";
import { FUEL_PER_MS } from "./rates";

/**
 * @param inTurns - Whether it is a bot on a C++ kit, which can be called once for each line and so needs no thread to wait on.
 * @throws An `InputError` with the code "broken-bot" that says why the module cannot be a bot.
 */
export function meterProgram(module: Uint8Array<ArrayBuffer>, inTurns = false): Uint8Array<ArrayBuffer> {
  return meter(module, inTurns ? ["arena_begin", "arena_answer"] : ["_start"]);
}

/** @param module - One that {@link meterProgram} has made. */
export function programRuntime(module: WebAssembly.Module): Runtime {
  return {
    module,
    fuelPerMs: FUEL_PER_MS.program,
    imports: (sandbox) => ({ wasi_snapshot_preview1: wasiImports(sandbox) }),
  };
}

/** Runs it to its end, or if it was metered to be played in turns, until it has answered the opening lines. */
export function beginProgram(sandbox: Sandbox): Ending | undefined {
  const { descriptors, files, machine } = sandbox;
  return machine.run(() => {
    // A WASI program takes its working folder to be the root.
    descriptors.add({ target: sandbox.cwd, position: 0, knownAs: "/" });
    descriptors.add({ target: files.get(files.root, "tmp"), position: 0, knownAs: "/tmp" });
    machine.exports[`${OWN}start`]?.();
    if (machine.exports.arena_begin) return machine.exports.arena_begin();
    machine.exports._start();
    sandbox.exit(0);
  });
}

/** Has a program that is played in turns read one line, and answer it. */
export function continueProgram({ machine }: Sandbox): Ending | undefined {
  return machine.run(machine.exports.arena_answer);
}

/** Runs it to its end. It goes in turns here too if it can, so that its clock reads just as it does in a browser. */
export function runProgram(sandbox: Sandbox): void {
  for (let ending = beginProgram(sandbox); !ending; ) ending = continueProgram(sandbox);
}
