// The entry of python.js, which goes in front of the runner in a worker that needs Python.
import files from "playground:python-files";
import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

/** A loaded interpreter, and each game's kit. */
export interface PythonRuntime {
  pyodide: PyodideAPI;
  kits: Record<string, string>;
}

declare global {
  var loadPythonRuntime: () => Promise<PythonRuntime>;
}

function unpack(name: string): Response {
  const text = atob(files.packed[name]);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "content-type": "application/wasm" } });
}

globalThis.loadPythonRuntime = async () => {
  // Pyodide can get its two binary files only by fetching, which the sandbox forbids.
  const blockedFetch = fetch;
  globalThis.fetch = async (url) => unpack(new URL(String(url)).pathname.slice(1));
  const pyodide = await loadPyodide({
    createPyodideModule,
    indexURL: "packed://pyodide/",
    lockFileContents: JSON.stringify({ info: files.lockInfo, packages: {} }),
    // As in the runner.
    env: { PYTHONHASHSEED: "0", PYTHONUTF8: "1" },
    stdin: () => null,
  });
  globalThis.fetch = blockedFetch;
  return { pyodide, kits: files.kits };
};
