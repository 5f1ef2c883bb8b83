// QuickJS. Its one import of its own is `host_call`, through which inside/host.ts reaches the calls below.
import { Errno, Failed, fail } from "../host/errors";
import { File, Folder } from "../host/files";
import type { Image } from "../host/image";
import type { WasmFunction } from "../host/machine";
import type { Runtime, Sandbox } from "../host/sandbox";
import { wasiImports } from "../host/wasi";
import { HostCall } from "../inside/host-calls";
import { FUEL_PER_MS } from "./rates";

/** The exports that the host uses. */
export const JAVASCRIPT_ENTRIES = [
  ...["_initialize", "malloc", "free"],
  ...["init", "set_max_stack_size", "get_global", "set_prop_string", "new_host_function"].map(
    (name) => `qjs_${name}`,
  ),
  ...["eval", "execute_pending_job", "is_exception", "get_exception", "get_undefined"].map(
    (name) => `qjs_${name}`,
  ),
  ...["new_number", "new_string", "new_uint8_array", "get_float64", "get_string_len", "free_cstring"].map(
    (name) => `qjs_${name}`,
  ),
];

const decoder = new TextDecoder();
const encoder = new TextEncoder();
/** Each read is copied out of here at once. */
const input = new Uint8Array(65_536);

/** Moves values in and out of the engine. A value there is known by a pointer, its handle. */
class Engine {
  constructor(private readonly sandbox: Sandbox) {}

  get calls(): Record<string, WasmFunction> {
    return this.sandbox.machine.exports;
  }

  /** Lends `use` a copy of the bytes in the engine's memory, with a zero after them. */
  withBytes<T>(bytes: Uint8Array, use: (pointer: number, length: number) => T): T {
    const { machine, pointers } = this.sandbox;
    machine.charge(bytes.length / 4);
    const pointer = this.calls.malloc(bytes.length + 1);
    if (pointer === 0)
      machine.stop({ kind: "trap", cause: "it threw InternalError: out of memory", functions: [] });
    const copy = pointers.bytes(pointer, bytes.length + 1);
    copy.set(bytes);
    copy[bytes.length] = 0;
    const result = use(pointer, bytes.length);
    this.calls.free(pointer);
    return result;
  }

  /** Lends `use` a value's text, in UTF-8 and with a zero after it. */
  withText<T>(handle: number, use: (pointer: number, length: number) => T): T {
    const place = this.calls.malloc(4);
    const pointer = this.calls.qjs_get_string_len(handle, place);
    const length = pointer && this.sandbox.pointers.get32(place);
    this.calls.free(place);
    try {
      return use(pointer, length);
    } finally {
      this.calls.qjs_free_cstring(pointer);
    }
  }

  /** The start of a value's text. */
  excerpt(handle: number): string {
    const { pointers } = this.sandbox;
    return this.withText(handle, (pointer, length) =>
      decoder.decode(pointers.bytes(pointer, Math.min(length, 4096))),
    );
  }
}

function hostCall(sandbox: Sandbox): WasmFunction {
  const { descriptors, files, pointers } = sandbox;
  const engine = new Engine(sandbox);
  const number = (handle: number): number => engine.calls.qjs_get_float64(handle);
  const newText = (bytes: Uint8Array): number => engine.withBytes(bytes, engine.calls.qjs_new_string);
  const pathOf = (handle: number): string =>
    engine.withText(handle, (at, length) => pointers.path(at, length));
  const contentOf = (path: number): Uint8Array => {
    const found = files.get(sandbox.cwd, pathOf(path));
    return found instanceof File ? found.bytes : fail(Errno.IsFolder);
  };
  const writeAll = (fd: number, text: number): void =>
    engine.withText(text, (pointer, length) => {
      for (let done = 0; done < length; )
        done += descriptors.write(descriptors.get(fd), pointers.bytes(pointer + done, length - done));
    });

  const calls: Record<HostCall, (first: number, second: number, third: number) => number | undefined> = {
    [HostCall.Read]: () => newText(input.subarray(0, descriptors.read(descriptors.get(0), input))),
    [HostCall.Write]: (fd, text) => void writeAll(number(fd), text),
    [HostCall.Load]: (path) => engine.withBytes(contentOf(path), engine.calls.qjs_new_uint8_array),
    [HostCall.LoadText]: (path) => newText(contentOf(path)),
    [HostCall.List](path) {
      const found = files.get(sandbox.cwd, pathOf(path));
      const entries = found instanceof Folder ? descriptors.list(found) : fail(Errno.NotFolder);
      return newText(encoder.encode(entries.map(([name]) => name).join("/")));
    },
    [HostCall.Evaluate]: (code, name, flags) =>
      engine.withText(name, (fileName) =>
        engine.withText(code, (pointer, length) =>
          engine.calls.qjs_eval(pointer, length, fileName, number(flags)),
        ),
      ),
    [HostCall.RunJobs]() {
      while (engine.calls.qjs_execute_pending_job() !== 0);
      return undefined;
    },
    [HostCall.Sleep]: (ms) => void sandbox.machine.sleep(Math.max(0, number(ms) || 0)),
    [HostCall.Exit]: (status) => sandbox.exit(number(status)),
    [HostCall.Crash]: (cause, stack) =>
      sandbox.machine.stop({
        kind: "trap",
        cause: engine.excerpt(cause),
        functions: engine.excerpt(stack).split("\n"),
      }),
  };

  // A failure is given as its number, and no call gives a number otherwise.
  return (_name, _length, _this, count, list) => {
    sandbox.machine.charge(6000);
    const [call, first, second, third] = [0, 1, 2, 3].map((index) =>
      index < count ? pointers.get32(list + 4 * index) : 0,
    );
    try {
      return calls[number(call) as HostCall](first, second, third) ?? engine.calls.qjs_get_undefined();
    } catch (thrown) {
      if (thrown instanceof Failed) return engine.calls.qjs_new_number(thrown.errno);
      throw thrown;
    }
  };
}

/** @param image - The module and the image are files of this package's dist/runtimes. */
export function javascriptRuntime(module: WebAssembly.Module, image?: Image): Runtime {
  return {
    module,
    image,
    fuelPerMs: FUEL_PER_MS.javascript,
    imports: (sandbox) => ({
      wasi_snapshot_preview1: wasiImports(sandbox),
      env: { host_call: hostCall(sandbox), host_get_timezone_offset: () => 0 },
    }),
  };
}

/** Runs a script in the global scope. An exception ends the program. */
export function runJavaScript(sandbox: Sandbox, code: string): void {
  const engine = new Engine(sandbox);
  const result = engine.withBytes(encoder.encode("arena"), (name) =>
    engine.withBytes(encoder.encode(code), (pointer, length) =>
      engine.calls.qjs_eval(pointer, length, name, 0),
    ),
  );
  if (!engine.calls.qjs_is_exception(result)) return;
  sandbox.machine.stop({
    kind: "trap",
    cause: `it threw ${engine.excerpt(engine.calls.qjs_get_exception())}`,
    functions: [],
  });
}
