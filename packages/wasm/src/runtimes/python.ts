// CPython, as Pyodide compiles it, without any of Pyodide's JavaScript or its bridge to that.
import { emscriptenImports } from "../host/emscripten";
import type { Content } from "../host/files";
import type { Image } from "../host/image";
import { prepare } from "../host/prepare";
import type { Runtime, Sandbox } from "../host/sandbox";
import { wasiImports } from "../host/wasi";
import { FUEL_PER_MS } from "./rates";

/** The exports that the host uses. */
export const PYTHON_ENTRIES = ["PyRun_SimpleString", "PyGILState_Ensure", "malloc", "free"];

/** The files of this package's dist/runtimes that it is made from. */
export interface PythonParts {
  module: WebAssembly.Module;
  image?: Image;
  /** The standard library, as a zip. */
  library: Content;
}

export function pythonRuntime({ module, image, library }: PythonParts): Runtime {
  return {
    module,
    image,
    fuelPerMs: FUEL_PER_MS.python,
    files: { "/lib/python314.zip": library, "/lib/python3.14/lib-dynload/": library },
    imports: (sandbox) => ({ wasi_snapshot_preview1: wasiImports(sandbox), env: emscriptenImports(sandbox) }),
  };
}

/** Runs statements in the module `__main__`. An exception is printed to the log, and gives false. */
export function runPython({ machine, pointers }: Sandbox, code: string): boolean {
  const text = machine.exports.malloc(3 * code.length + 1);
  pointers.setText(text, code);
  const status = machine.exports.PyRun_SimpleString(text);
  machine.exports.free(text);
  return status === 0;
}

/** Calls a function of inside/start.py. JSON's lists and strings are Python's too. */
function callStart(sandbox: Sandbox, name: string, ...args: (string | readonly string[])[]): void {
  if (!runPython(sandbox, `__import__("_arena_start").${name}(*${JSON.stringify(args)})`)) sandbox.exit(1);
}

/**
 * The runtime that bots on a kit start from. `name` is the module that they import.
 *
 * @param image - The one that this gave before for the same kit, which spares the work.
 */
export function withPythonKit(bare: Runtime, name: string, kit: Uint8Array, image?: Image): Runtime {
  const files = { [`/kit/${name}.py`]: kit };
  if (image) return { ...bare, image, files: { ...bare.files, ...files } };
  return prepare(bare, { files }, (sandbox) => callStart(sandbox, "load_kit", name));
}

/** Runs the script that is its first argument, to its end. */
export function runPythonScript(sandbox: Sandbox): void {
  callStart(sandbox, "run_script", sandbox.options.args);
}
