// The entry of python.js, which goes in front of the runner in a worker that needs Python.
import files from "playground:python-files";
import { loadPyodide, type PyodideAPI, type PyodideConfig } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

/** Python as it was once it had been prepared. */
export interface PythonImage {
  /** A new interpreter, with memory and files of its own. It takes a small part of the time of the first start. */
  start(): Promise<PyodideAPI>;
}

declare global {
  /** Starts Python, lets `prepare` run in it, and takes an image of its memory. */
  var takePythonImage: (prepare: (pyodide: PyodideAPI) => void) => Promise<PythonImage>;
}

function unpack(name: string): Promise<ArrayBuffer> {
  const text = atob(files.packed[name]);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

globalThis.takePythonImage = async (prepare) => {
  const [module, library] = await Promise.all([
    unpack("pyodide.asm.wasm").then(WebAssembly.compile),
    unpack("python_stdlib.zip"),
  ]);
  // Pyodide can get these two only by fetching, which the sandbox forbids, and would compile the module every time.
  globalThis.fetch = async (url) => new Response(String(url).endsWith(".zip") ? library : null);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  // Given these, an interpreter listens for messages, which keeps its 30 MB from ever being freed.
  Object.assign(globalThis, { addEventListener: undefined, MessageChannel: undefined });

  const load = (snapshot: PyodideConfig): Promise<PyodideAPI> =>
    loadPyodide({
      createPyodideModule,
      indexURL: "packed://pyodide/",
      lockFileContents: JSON.stringify({ info: files.lockInfo, packages: {} }),
      // As in the runner.
      env: { PYTHONHASHSEED: "0", PYTHONUTF8: "1" },
      stdin: () => null,
      ...snapshot,
    });
  const first = await load({ _makeSnapshot: true });
  prepare(first);
  const memory = first.makeMemorySnapshot();
  return { start: () => load({ _loadSnapshot: memory }) };
};
