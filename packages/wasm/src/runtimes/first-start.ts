// Starts each language's module for the first time, as this package is built, and keeps the image of its memory.
import type { Image } from "../host/image";
import { prepare } from "../host/prepare";
import type { Runtime } from "../host/sandbox";
import { HOST_GLOBAL } from "../inside/host-calls";
import { meter } from "../meter/meter";
import { SectionId, Sections } from "../meter/sections";
import { JAVASCRIPT_ENTRIES, javascriptRuntime, runJavaScript } from "./javascript";
import { PYTHON_ENTRIES, pythonRuntime, runPython } from "./python";
import { DISPATCHER_SLOT, withDispatcher } from "./python-dispatcher";

type Bytes = Uint8Array<ArrayBuffer>;
type Started = { module: Bytes; image: Uint8Array };

/** Hash order decides how sets are walked, so it is fixed, as it is at the other levels of isolation. */
const PYTHON_ENV = {
  PYTHONHOME: "/",
  PYTHONHASHSEED: "0",
  PYTHONUTF8: "1",
  PYTHONDONTWRITEBYTECODE: "1",
  LANG: "C.UTF-8",
  HOME: "/tmp",
};
const FIRST_ENTRIES = [
  "__wasm_call_ctors",
  "Py_InitializeEx",
  "_PyRuntime",
  "_PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET",
];
/** Pyodide's module sets up its bridge to JavaScript as it starts. It is given nothing. */
const ONLY_AT_FIRST_START = {
  _emscripten_get_progname: () => 0,
  __hiwire_deduplicate_new: () => null,
  _Py_emscripten_runtime: () => 0,
};
/** About 11,000 calls, as in Node. It ends before the metered depth does, so QuickJS can name the line. */
const JAVASCRIPT_STACK_BYTES = 3 * 2 ** 20;
const STACK_TO_SPARE_BYTES = 2 ** 18;

/** The image holds the module's data, and is put only into memory that is all zeros. */
function withImage(metered: Bytes, image: Image): Started {
  const sections = new Sections(metered);
  for (const id of [SectionId.Data, SectionId.DataCount]) sections.delete(id);
  return { module: sections.toModule(), image: image.bytes };
}

/** @param start - The text of inside/start.py. */
export function startPython(original: Bytes, library: Bytes, start: string): Started {
  const metered = meter(withDispatcher(original), [...PYTHON_ENTRIES, ...FIRST_ENTRIES]);
  const runtime = pythonRuntime({ module: new WebAssembly.Module(metered), library });
  const imports: Runtime["imports"] = (sandbox) => {
    const offered = runtime.imports(sandbox);
    return { ...offered, env: { ...offered.env, ...ONLY_AT_FIRST_START } };
  };
  const files = { "/start/_arena_start.py": new TextEncoder().encode(start) };
  const { image } = prepare({ ...runtime, imports }, { files, env: PYTHON_ENV }, (sandbox) => {
    const { exports: python } = sandbox.machine;
    python.__wasm_call_ctors();
    const offset = sandbox.pointers.get32(Number(python._PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET));
    sandbox.pointers.set32(Number(python._PyRuntime) + offset, DISPATCHER_SLOT);
    python.Py_InitializeEx(0);
    // Frozen objects are not looked through again by each match's collections of garbage.
    const code =
      'import gc, sys; sys.path.append("/start"); import _arena_start; sys.path.pop(); gc.collect(); gc.freeze()';
    if (!runPython(sandbox, `exec(${JSON.stringify(code)}, {})`)) sandbox.exit(1);
  });
  return withImage(metered, image);
}

/** @param node - The bundle of inside/node.ts. */
export function startJavaScript(original: Bytes, node: string): Started {
  const metered = meter(original, JAVASCRIPT_ENTRIES);
  const { image } = prepare(javascriptRuntime(new WebAssembly.Module(metered)), {}, (sandbox) => {
    const { exports: engine, globals } = sandbox.machine;
    engine._initialize();
    const [stackPointer] = globals;
    stackPointer.value = (engine.malloc(JAVASCRIPT_STACK_BYTES) + JAVASCRIPT_STACK_BYTES) & ~15;
    engine.qjs_init();
    engine.qjs_set_max_stack_size(JAVASCRIPT_STACK_BYTES - STACK_TO_SPARE_BYTES);
    const name = engine.malloc(HOST_GLOBAL.length + 1);
    sandbox.pointers.setText(name, HOST_GLOBAL);
    engine.qjs_set_prop_string(
      engine.qjs_get_global(),
      name,
      engine.qjs_new_host_function(name, HOST_GLOBAL.length, 0),
    );
    runJavaScript(sandbox, node);
  });
  return withImage(metered, image);
}
