// The calls that Python's C library, which is Emscripten's, makes beside those of WASI. Only Python's module gets them.
import { PAGE_BYTES } from "../meter/meter";
import type { Opened } from "./descriptors";
import { Errno, fail, givingErrors } from "./errors";
import { File, Folder } from "./files";
import type { WasmFunction } from "./machine";
import type { Sandbox } from "./sandbox";

const FROM_CWD = -100;
const REMOVE_FOLDER = 0x200;
const [DUPLICATE, DUPLICATE_TO_CLOSE_ON_EXEC] = [0, 1030];
const ENTRY_BYTES = 280;
const DAY_MS = 86_400_000;

function pathOf(folder: Folder): string {
  const names: string[] = [];
  for (let child = folder; child.parent; child = child.parent) {
    const [name] = [...child.parent.entries].find(([, entry]) => entry === child) ?? fail(Errno.NotFound);
    names.unshift(name);
  }
  return `/${names.join("/")}`;
}

function fileCalls(sandbox: Sandbox): Record<string, WasmFunction> {
  const { descriptors, files, pointers } = sandbox;
  const place = (fd: number, path: number) =>
    [fd === FROM_CWD ? sandbox.cwd : descriptors.folder(fd), pointers.path(path)] as const;
  const describe = (target: Opened["target"], into: number): void => {
    const fields = pointers.cleared(into, 96);
    fields.setUint32(
      4,
      target instanceof File ? 0o100666 : target instanceof Folder ? 0o40777 : 0o10666,
      true,
    );
    fields.setUint32(32, 4096, true);
    if (typeof target === "string") return;
    fields.setUint32(8, 1, true);
    fields.setUint32(24, target.size, true);
    fields.setUint32(88, target.id, true);
  };
  const describePath = (path: number, into: number) => describe(files.get(...place(FROM_CWD, path)), into);

  return givingErrors<WasmFunction>(-1, {
    __syscall_openat(fd, path, how) {
      const [mayWrite, create, mustBeNew, truncate, appends, mustBeFolder] = [
        3, 64, 128, 512, 1024, 65_536,
      ].map((bits) => (how & bits) !== 0);
      return descriptors.open(...place(fd, path), {
        mayWrite,
        create,
        mustBeNew,
        truncate,
        appends,
        mustBeFolder,
      });
    },
    __syscall_fstat64: (fd, into) => describe(descriptors.get(fd).target, into),
    __syscall_stat64: describePath,
    __syscall_lstat64: describePath,
    __syscall_newfstatat: (fd, path, into) => describe(files.get(...place(fd, path)), into),
    __syscall_faccessat: (fd, path) => void files.get(...place(fd, path)),
    __syscall_readlinkat: (fd, path) => files.get(...place(fd, path)) && fail(Errno.Invalid),
    __syscall_mkdirat: (fd, path) => void files.create(...place(fd, path), "folder"),
    __syscall_rmdir: (path) => files.remove(...place(FROM_CWD, path), "folder"),
    __syscall_unlinkat: (fd, path, flags) =>
      files.remove(...place(fd, path), flags & REMOVE_FOLDER ? "folder" : "file"),
    __syscall_renameat: (fd, path, toFd, toPath) => files.move(...place(fd, path), ...place(toFd, toPath)),
    __syscall_ftruncate64: (fd, size) => void descriptors.resize(descriptors.get(fd), Number(size)),
    __syscall_getdents64(fd, into, length) {
      const opened = descriptors.get(fd);
      const entries = descriptors.list(descriptors.folder(fd)).slice(opened.position);
      const fitting = entries.slice(0, Math.floor((length >>> 0) / ENTRY_BYTES));
      for (const [index, [name, target]] of fitting.entries()) {
        const at = into + index * ENTRY_BYTES;
        const kind = target instanceof File ? 8 : 4;
        pointers.set32(at, target.id, 0, ++opened.position, 0, ENTRY_BYTES | (kind << 16));
        pointers.setText(at + 19, name, 256);
      }
      return fitting.length * ENTRY_BYTES;
    },
    __syscall_chdir(path) {
      const folder = files.get(...place(FROM_CWD, path));
      sandbox.cwd = folder instanceof Folder ? folder : fail(Errno.NotFolder);
    },
    __syscall_getcwd(into, length) {
      sandbox.machine.charge(100_000);
      return pointers.setText(into, pathOf(sandbox.cwd), length >>> 0);
    },
    __syscall_dup: (fd) => descriptors.add(descriptors.get(fd)),
    __syscall_dup3: (fd, to) => descriptors.set(to, descriptors.get(fd)),
    __syscall_fcntl64(fd, command, argument) {
      const opened = descriptors.get(fd);
      const duplicates = command === DUPLICATE || command === DUPLICATE_TO_CLOSE_ON_EXEC;
      return duplicates ? descriptors.add(opened, pointers.get32(argument)) : 0;
    },
    __syscall_ioctl: (fd) => descriptors.get(fd) && fail(Errno.NotTerminal),
    // Importing `selectors`, as many modules do, tries this.
    __syscall_poll: () => fail(Errno.Invalid),
    // With one thread and no children, a pipe serves only as something empty, which is what a kit makes it for.
    __syscall_pipe(into) {
      pointers.set32(into, 0, 0);
      pointers.set32(into, ...[0, 1].map(() => descriptors.add({ target: "empty", position: 0 })));
    },
  });
}

/** Its time zone is always UTC. */
function calendarCalls({ pointers }: Sandbox): Record<string, WasmFunction> {
  const split = (seconds: bigint | number, into: number): void => {
    const date = new Date(Number(seconds) * 1000);
    const year = date.getUTCFullYear();
    const time = [date.getUTCSeconds(), date.getUTCMinutes(), date.getUTCHours()];
    const day = [date.getUTCDate(), date.getUTCMonth(), year - 1900, date.getUTCDay()];
    pointers.set32(into, ...time, ...day, (date.getTime() - Date.UTC(year, 0)) / DAY_MS, 0, 0);
  };
  const join = (fields: number): bigint => {
    const [second, minute, hour, day, month, year] = new Int32Array(
      pointers.bytes(fields, 24).slice().buffer,
    );
    const seconds = Date.UTC(year + 1900, month, day, hour, minute, second) / 1000 || 0;
    split(seconds, fields);
    return BigInt(seconds);
  };
  return {
    _gmtime_js: split,
    _localtime_js: split,
    _timegm_js: join,
    _mktime_js: join,
    _tzset_js(offset, hasSummer, name, summerName) {
      for (const number of [offset, hasSummer]) pointers.set32(number, 0);
      for (const text of [name, summerName]) pointers.setText(text, "UTC");
    },
  };
}

export function emscriptenImports(sandbox: Sandbox): Record<string, WasmFunction> {
  return {
    ...fileCalls(sandbox),
    ...calendarCalls(sandbox),
    exit: (status) => sandbox.exit(status),
    _abort_js: () => sandbox.machine.stop({ kind: "trap", cause: "it crashed with an abort", functions: [] }),
    emscripten_date_now: () => sandbox.dateMs,
    emscripten_get_now: () => sandbox.machine.usedMs,
    emscripten_get_heap_max: () => sandbox.machine.maxPages * PAGE_BYTES - 1,
    emscripten_resize_heap(wantedBytes) {
      const { memory, maxPages } = sandbox.machine;
      const [pages, wanted] = [
        memory.buffer.byteLength / PAGE_BYTES,
        Math.ceil((wantedBytes >>> 0) / PAGE_BYTES),
      ];
      sandbox.machine.charge(30_000);
      if (wanted > maxPages) return false;
      memory.grow(Math.min(maxPages, Math.max(wanted, pages + (pages >> 2))) - pages);
      return true;
    },
    // It has no signals and no sockets.
    _Py_CheckEmscriptenSignals_Helper: () => 0,
    _try_fcntl64: () => 0,
    _maybe_poll_async: () => null,
  };
}
