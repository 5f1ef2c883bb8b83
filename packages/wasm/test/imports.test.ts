// Every import that a bot can reach, called as a hostile module would call it.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { meterProgram, programRuntime, runJavaScript, runPython } from "../src/index";
import { assemble, builtRuntime, runModule, sandboxFor } from "./support";

// WASI's numbers for errors.
const [BADF, FAULT, INVAL, NAMETOOLONG, NOENT, NOSPC] = [8, 21, 28, 37, 44, 51];
const python = builtRuntime("python");
const javascript = builtRuntime("javascript");
const blank = programRuntime(
  new WebAssembly.Module(meterProgram(assemble('(memory 1) (func (export "_start"))'))),
);

const END = 65_536;
const [PATH, LIST, SPACE] = [1000, 3000, 4000];
const [FOLDER, FILE] = [3, 4];

/** A program of one page, with its folder and a file open, a path at PATH, and a list of one buffer at LIST. */
function open(path = "data.txt") {
  const data = Buffer.from("0123456789");
  const sandbox = sandboxFor(blank, { files: { "/bot/data.txt": data }, env: { A: "b" }, input: "a line\n" });
  const { descriptors, pointers, machine } = sandbox;
  machine.allow(1000);
  descriptors.add({ target: sandbox.cwd, position: 0, knownAs: "/" });
  descriptors.open(sandbox.cwd, "data.txt", { mayWrite: true });
  const length = pointers.setText(PATH, path) - 1;
  pointers.set32(LIST, SPACE, 4);
  const { wasi_snapshot_preview1: wasi, env } = python.imports(sandbox);
  return { sandbox, calls: { ...wasi, ...env }, length, data };
}

// Each call's sound arguments. A letter marks one to spoil: a pointer, a descriptor, a path (t) or its length (n).
const [P, D, T, N] = [{ p: SPACE }, { d: FILE }, { t: PATH }, { n: true }];
const [V, DIR] = [{ p: LIST }, { d: FOLDER }];
const CALLS = {
  proc_exit: null,
  sched_yield: [],
  args_sizes_get: [P, P],
  args_get: [P, P],
  environ_sizes_get: [P, P],
  environ_get: [P, P],
  clock_res_get: [0, P],
  clock_time_get: [0, 0n, P],
  random_get: [P, 8],
  poll_oneoff: [P, P, 1, P],
  fd_read: [D, V, 1, P],
  fd_write: [D, V, 1, P],
  fd_pread: [D, V, 1, 0n, P],
  fd_pwrite: [D, V, 1, 0n, P],
  fd_seek: [D, 0n, 0, P],
  fd_tell: [D, P],
  fd_close: [D],
  fd_renumber: [D, D],
  fd_sync: [D],
  fd_datasync: [D],
  fd_fdstat_set_flags: [D, 0],
  fd_fdstat_get: [D, P],
  fd_filestat_get: [D, P],
  fd_filestat_set_size: [D, 0n],
  fd_prestat_get: [DIR, P],
  fd_prestat_dir_name: [DIR, P, 1],
  fd_readdir: [DIR, P, 100, 0n, P],
  path_open: [DIR, 0, T, N, 0, 0n, 0n, 0, P],
  path_filestat_get: [DIR, 0, T, N, P],
  path_readlink: [DIR, T, N],
  path_create_directory: [DIR, T, N],
  path_remove_directory: [DIR, T, N],
  path_unlink_file: [DIR, T, N],
  path_rename: [DIR, T, N, DIR, T, N],
  __syscall_openat: [DIR, T, 0],
  __syscall_fstat64: [D, P],
  __syscall_stat64: [T, P],
  __syscall_lstat64: [T, P],
  __syscall_newfstatat: [DIR, T, P],
  __syscall_faccessat: [DIR, T],
  __syscall_readlinkat: [DIR, T],
  __syscall_mkdirat: [DIR, T],
  __syscall_rmdir: [T],
  __syscall_unlinkat: [DIR, T, 0],
  __syscall_renameat: [DIR, T, DIR, T],
  __syscall_ftruncate64: [D, 0n],
  __syscall_getdents64: [DIR, P, 280],
  __syscall_chdir: [T],
  __syscall_getcwd: [P, 100],
  __syscall_dup: [D],
  __syscall_dup3: [D, 9],
  __syscall_fcntl64: [D, 0, P],
  __syscall_ioctl: [D],
  __syscall_pipe: [P],
  __syscall_poll: [],
  _gmtime_js: [0n, P],
  _localtime_js: [0n, P],
  _timegm_js: [P],
  _mktime_js: [P],
  _tzset_js: [P, P, P, P],
  exit: null,
  _abort_js: null,
  emscripten_date_now: [],
  emscripten_get_now: [],
  emscripten_get_heap_max: [],
  emscripten_resize_heap: [0],
  _Py_CheckEmscriptenSignals_Helper: [],
  _try_fcntl64: [],
  _maybe_poll_async: [],
};

/** The error that a call gives, or throws if it has no way to give one, with one argument replaced. */
function errorOf(name, { at = -1, value = 0, path = undefined }) {
  const { calls, length } = open(path);
  const sound = CALLS[name].map((arg) => (arg.n ? length : (arg.p ?? arg.d ?? arg.t ?? arg)));
  try {
    return Math.abs(calls[name](...sound.map((arg, index) => (index === at ? value : arg))));
  } catch (thrown) {
    return thrown.errno ?? thrown;
  }
}

const placesOf = (...letters) =>
  Object.entries(CALLS).flatMap(([name, args]) =>
    (args ?? []).flatMap((arg, at) => (letters.some((letter) => arg[letter]) ? [{ name, at }] : [])),
  );

test("this file and the manual both list exactly the imports that there are", () => {
  const { sandbox, calls } = open();
  expect(Object.keys(CALLS).sort()).toEqual(Object.keys(calls).sort());
  const all = [...Object.keys(calls), ...Object.keys(javascript.imports(sandbox).env)];
  const manual = readFileSync("docs/security.md", "utf8")
    .split("### What a module can reach")[1]
    .split("\n#")[0];
  const listed = [...manual.matchAll(/^\|[^|]*\|([^|]*)\|/gm)].flatMap(
    ([, cell]) => cell.match(/(?<=`)\w+(?=`)/g) ?? [],
  );
  expect(listed.sort()).toEqual(all.sort());
});

test("a pointer at, over or far past the end of memory is a bad address", () => {
  for (const { name, at } of placesOf("p", "t"))
    for (const value of [END, -1, 2 ** 31 - 1, -(2 ** 31)])
      expect([name, at, value, errorOf(name, { at, value })]).toEqual([name, at, value, FAULT]);
  expect(errorOf("clock_time_get", { at: 2, value: END - 7 })).toBe(FAULT);
  expect(errorOf("clock_time_get", { at: 2, value: END - 8 })).toBe(0);
});

test("a descriptor that is not open is refused", () => {
  for (const { name, at } of placesOf("d"))
    for (const value of [5, 128, -1, 2 ** 31 - 1])
      expect([name, at, value, errorOf(name, { at, value })]).toEqual([name, at, value, BADF]);
});

test("a length that is too great is refused", () => {
  for (const { name, at } of placesOf("n"))
    for (const value of [1025, -1]) expect([name, errorOf(name, { at, value })]).toEqual([name, NAMETOOLONG]);
  for (const [name, at, error] of [
    ["random_get", 1, FAULT],
    ["fd_readdir", 2, FAULT],
    ["fd_prestat_dir_name", 2, FAULT],
    ["fd_read", 2, INVAL],
    ["fd_write", 2, INVAL],
    ["poll_oneoff", 2, INVAL],
  ])
    for (const value of [END, -1]) expect([name, errorOf(name, { at, value })]).toEqual([name, error]);
  expect(errorOf("fd_filestat_set_size", { at: 1, value: 2n ** 40n })).toBe(NOSPC);
  expect(errorOf("fd_pwrite", { at: 3, value: 2n ** 40n })).toBe(NOSPC);
  expect(errorOf("fd_seek", { at: 1, value: -1n })).toBe(INVAL);
  expect(errorOf("emscripten_resize_heap", { at: 0, value: 65 * 2 ** 20 })).toBe(0);
});

test("no path leads to a file of this machine", () => {
  const real = process.execPath.replaceAll("\\", "/");
  for (const { name } of placesOf("t")) {
    for (const path of [`${real}/x`, `../../../../${real}/x`, "/proc/self/environ", "__proto__/constructor"])
      expect([name, path, errorOf(name, { path })]).toEqual([name, path, NOENT]);
    expect([name, errorOf(name, { path: "a/".repeat(600) })]).toEqual([name, NAMETOOLONG]);
  }
});

test("any calls with any numbers give an error or end the program, and change nothing that it was given", () => {
  const number = fc.oneof(
    fc.constantFrom(0, 1, 2, FOLDER, FILE, 8, PATH, LIST, SPACE, END - 1, -1, -100),
    fc.integer(),
  );
  const call = fc.tuple(
    fc.constantFrom(...Object.keys(CALLS)),
    fc.array(number, { minLength: 9, maxLength: 9 }),
  );
  const path = fc.array(fc.constantFrom("data.txt", "..", ".", "/", "tmp", "\0", "é"), { maxLength: 4 });
  const property = fc.property(fc.array(call, { maxLength: 30 }), path, (sequence, parts) => {
    const { sandbox, calls, data } = open(parts.join(""));
    for (const [name, args] of sequence) {
      try {
        calls[name](...args.map((arg, at) => (typeof CALLS[name]?.[at] === "bigint" ? BigInt(arg) : arg)));
      } catch (thrown) {
        expect(thrown).not.toBeInstanceOf(Error);
      }
    }
    expect(data.toString()).toBe("0123456789");
    expect(sandbox.machine.memory.buffer.byteLength).toBeLessThanOrEqual(64 * 2 ** 20);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each([
  ["wasi_snapshot_preview1", "sock_accept"],
  ["wasi_snapshot_preview1", "path_symlink"],
  ["wasi_snapshot_preview1", "constructor"],
  ["__proto__", "toString"],
  ["env", "__syscall_openat"],
])("%s.%s is not on the list, and ends a program that calls it", (module, name) => {
  const text = `(import "${module}" "${name}" (func $f)) (memory 1) (func (export "_start") (call $f))`;
  expect(runModule(assemble(text)).ending.cause).toBe(
    `it called ${name}, which WebAssembly's sandbox does not have`,
  );
});

test("an import that is declared with the wrong types ends the program", () => {
  const text = `(import "wasi_snapshot_preview1" "fd_close" (func $f (param i64))) (memory 1)
    (func (export "_start") (loop (try (do (call $f (i64.const 1))) (catch_all)) (br 0)))`;
  expect(runModule(assemble(text)).ending.kind).toBe("trap");
});

function inside(runtime, run, code, options = {}) {
  const sandbox = sandboxFor(runtime, { files: { "/bot/data.txt": Buffer.from("données") }, ...options });
  sandbox.machine.allow(20_000);
  const ending = sandbox.machine.run(() => run(sandbox, code));
  return { ...sandbox.written, ending, machine: sandbox.machine };
}

describe("Python", () => {
  const run = (code, options) =>
    inside(python, runPython, `${code}\nimport sys; sys.stdout.flush()`, options);

  test("imports the modules that look for sockets as they load", () => {
    expect(run("import selectors; print(selectors.DefaultSelector.__name__)").output).toBe(
      "SelectSelector\n",
    );
  });

  test("reads, writes and lists files, and tells the date", () => {
    const code = `import os, time, datetime
os.mkdir("a"); open("a/b", "w").write("x" * 5000); os.rename("a/b", "a/c"); open("a/c", "a").write("y")
print(open("data.txt").read(), os.listdir("a"), os.path.getsize("a/c"), os.getcwd(), sorted(os.listdir("/")))
time.sleep(0.01); print(datetime.date.today(), time.gmtime(86400 * 59).tm_yday, time.mktime((1970, 1, 2, 0, 0, 0, 0, 0, 0)))`;
    expect(run(code).output).toBe("données ['c'] 5001 /bot ['bot', 'lib', 'tmp']\n2000-01-01 60 86400.0\n");
  });

  test.each([
    ["import js", "No module named 'js'"],
    ["import _pyodide_core", "No module named '_pyodide_core'"],
    ["open('/etc/passwd')", "FileNotFoundError"],
    ["open('big', 'w').write('x' * 17_000_000)", "No space left on device"],
    ["b'x' * 2 ** 30", "MemoryError"],
    ["import socket; socket.socket()", "called __syscall_socket"],
    ["import os; os.system('ls')", "called _emscripten_system"],
    [
      "import ctypes; ctypes.pythonapi.emscripten_run_script(b'1')",
      "which WebAssembly's sandbox does not have",
    ],
  ])("%s fails", (code, cause) => {
    const { log, ending } = run(code);
    expect(log + ending?.cause).toContain(cause);
  });

  test("a memory that is used again holds nothing of the match before", () => {
    const bytesOf = ({ machine }) => Buffer.from(machine.memory.buffer.slice(0));
    const fresh = bytesOf(run("pass"));
    const { machine: finished } = run("pass");
    new Uint8Array(finished.memory.buffer).fill(7);
    const again = run("pass", { finished });
    expect([again.machine.memory === finished.memory, bytesOf(again).equals(fresh)]).toEqual([true, true]);
  });
});

describe("JavaScript", () => {
  const run = (code) => inside(javascript, runJavaScript, code);

  test("its one call to the host takes any arguments", () => {
    const values =
      '[undefined, -1, 0, 1, 2, 2 ** 53, NaN, "", "/etc/passwd", "a".repeat(5000), Symbol(), {}, { toString() { throw 1 } }]';
    for (let call = -1; call <= 10; call++) {
      const code = `for (const a of ${values}) for (const b of ${values}) try { __arenaHost(${call}, a, b) } catch {}`;
      const { ending } = run(code);
      // Sleeping, exiting and crashing end it, and so does a call that does not exist.
      expect([call, ending !== undefined]).toEqual([call, call < 0 || call > 6]);
    }
  });

  test.each([
    ['require("fs").readFileSync("/etc/passwd")', "ENOENT"],
    ['require("node:child_process")', "does not have the module node:child_process"],
    ['fetch("/")', "fetch is not defined"],
    ["(function f() { f() })()", "stack"],
    ["const all = []; for (;;) all.push(new Uint8Array(2 ** 20))", "out of memory"],
  ])("%s fails", (code, cause) => {
    expect(run(code).ending.cause).toContain(cause);
  });
});
