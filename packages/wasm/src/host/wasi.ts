// The calls of WASI preview 1 that a program may make. Links, sockets and signals are not among them.
import { concat } from "../meter/bytes";
import type { Opened } from "./descriptors";
import { Errno, fail, givingErrors } from "./errors";
import { File, Folder } from "./files";
import type { WasmFunction } from "./machine";
import { EPOCH_MS, type Sandbox } from "./sandbox";

const MAX_VECTORS = 1024;
const MAX_SUBSCRIPTIONS = 64;
const NS_PER_MS = 1e6;
const ALL_RIGHTS = 2n ** 30n - 1n;
const RIGHT_TO_WRITE = 64n;

/** A stream is of no known type, which keeps a C library from taking it for a terminal. */
const typeOf = (target: Opened["target"]): number =>
  target instanceof File ? 4 : target instanceof Folder ? 3 : 0;

export function wasiImports(sandbox: Sandbox): Record<string, WasmFunction> {
  const { descriptors, files, pointers, options } = sandbox;
  const env = Object.entries(options.env).map(([name, value]) => `${name}=${value}`);
  const encoder = new TextEncoder();
  const clockNs = (id: number): bigint =>
    BigInt(Math.floor(sandbox.machine.usedMs * NS_PER_MS)) +
    (id === 0 ? BigInt(EPOCH_MS) * BigInt(NS_PER_MS) : 0n);
  const place = (fd: number, path: number, length: number) =>
    [descriptors.folder(fd), pointers.path(path, length)] as const;

  const measureTexts = (texts: readonly string[]) => (count: number, size: number) => {
    pointers.set32(count, texts.length);
    pointers.set32(size, encoder.encode(texts.join("")).length + texts.length);
  };
  const copyTexts = (texts: readonly string[]) => (list: number, content: number) => {
    let at = content >>> 0;
    for (const [index, text] of texts.entries()) {
      pointers.set32(list + 4 * index, at);
      at += pointers.setText(at, text);
    }
  };

  /** Reads or writes each of a list of buffers in turn. Input is read only once, since a second read might block. */
  const transfer = (
    how: "read" | "write",
    opened: Opened,
    list: number,
    count: number,
    moved: number,
  ): void => {
    if (count >>> 0 > MAX_VECTORS) fail(Errno.Invalid);
    sandbox.machine.charge(200 * (count >>> 0));
    pointers.set32(moved, 0);
    let total = 0;
    for (let index = 0; index < count; index++) {
      const buffer = pointers.bytes(pointers.get32(list + 8 * index), pointers.get32(list + 8 * index + 4));
      const done = descriptors[how](opened, buffer);
      total += done;
      if (done < buffer.length || (done > 0 && opened.target === "input")) break;
    }
    pointers.set32(moved, total);
  };
  const at = (fd: number, offset: bigint): Opened => {
    const copy = { ...descriptors.get(fd) };
    descriptors.seek(copy, Number(offset), 0);
    return copy;
  };
  const describe = (target: Opened["target"], into: number): void => {
    const fields = pointers.cleared(into, 64);
    fields.setUint8(16, typeOf(target));
    if (typeof target === "string") return;
    fields.setUint32(8, target.id, true);
    fields.setUint32(24, 1, true);
    fields.setUint32(32, target.size, true);
  };
  const knownAs = (fd: number): Uint8Array =>
    encoder.encode(descriptors.get(fd).knownAs ?? fail(Errno.BadDescriptor));
  const checkOpen = (fd: number): void => void descriptors.get(fd);

  return givingErrors<WasmFunction>(1, {
    proc_exit: (status) => sandbox.exit(status),
    sched_yield() {},
    args_sizes_get: measureTexts(options.args),
    args_get: copyTexts(options.args),
    environ_sizes_get: measureTexts(env),
    environ_get: copyTexts(env),
    clock_res_get: (_id, into) => pointers.set64(into, 1),
    clock_time_get: (id, _precision, into) => pointers.set64(into, clockNs(id)),
    random_get(into, length) {
      const bytes = pointers.bytes(into, length);
      sandbox.machine.charge(40 * bytes.length);
      for (let index = 0; index < bytes.length; index++) bytes[index] = sandbox.random.int(256);
    },
    /** Descriptors are always ready. If it waits only for clocks, the earliest one's time passes. */
    poll_oneoff(subscriptions, event, count, happened) {
      if (count < 1 || count > MAX_SUBSCRIPTIONS) fail(Errno.Invalid);
      sandbox.machine.charge(2000 * count);
      const waits = Array.from({ length: count }, (_, index) => {
        const fields = pointers.fields(subscriptions + 48 * index, 48);
        const [tag, kind] = [fields.getBigUint64(0, true), fields.getUint8(8)];
        const startNs = fields.getUint16(40, true) & 1 ? clockNs(fields.getUint32(16, true)) : 0n;
        return { tag, kind, ns: kind === 0 ? Number(fields.getBigUint64(24, true) - startNs) : 0 };
      });
      const [{ tag, kind, ns }] = waits.sort((a, b) => a.ns - b.ns);
      const fields = pointers.cleared(event, 32);
      fields.setBigUint64(0, tag, true);
      fields.setUint8(10, kind);
      pointers.set32(happened, 1);
      sandbox.machine.sleep(Math.max(0, ns) / NS_PER_MS);
    },

    fd_read: (fd, list, count, moved) => transfer("read", descriptors.get(fd), list, count, moved),
    fd_write: (fd, list, count, moved) => transfer("write", descriptors.get(fd), list, count, moved),
    fd_pread: (fd, list, count, offset, moved) => transfer("read", at(fd, offset), list, count, moved),
    fd_pwrite: (fd, list, count, offset, moved) => transfer("write", at(fd, offset), list, count, moved),
    fd_seek: (fd, offset, whence, into) =>
      pointers.set64(into, descriptors.seek(descriptors.get(fd), Number(offset), whence)),
    fd_tell: (fd, into) => pointers.set64(into, descriptors.seek(descriptors.get(fd), 0, 1)),
    fd_close: (fd) => descriptors.close(fd),
    fd_renumber(fd, to) {
      checkOpen(to);
      const opened = descriptors.get(fd);
      descriptors.close(fd);
      descriptors.set(to, opened);
    },
    fd_sync: checkOpen,
    fd_datasync: checkOpen,
    fd_fdstat_set_flags: checkOpen,
    fd_fdstat_get(fd, into) {
      const { target, appends } = descriptors.get(fd);
      const fields = pointers.cleared(into, 24);
      fields.setUint8(0, typeOf(target));
      fields.setUint8(2, Number(appends === true));
      fields.setBigUint64(8, ALL_RIGHTS, true);
      fields.setBigUint64(16, ALL_RIGHTS, true);
    },
    fd_filestat_get: (fd, into) => describe(descriptors.get(fd).target, into),
    fd_filestat_set_size: (fd, size) => void descriptors.resize(descriptors.get(fd), Number(size)),
    fd_prestat_get: (fd, into) => pointers.set32(into, 0, knownAs(fd).length),
    fd_prestat_dir_name: (fd, into, length) =>
      pointers.bytes(into, length).set(knownAs(fd).subarray(0, length >>> 0)),
    fd_readdir(fd, into, length, next, used) {
      const buffer = pointers.bytes(into, length);
      let filled = 0;
      for (const [index, [name, target]] of descriptors.list(descriptors.folder(fd)).entries()) {
        if (index < next || filled === buffer.length) continue;
        const text = encoder.encode(name);
        const header = Uint32Array.of(index + 1, 0, target.id, 0, text.length, typeOf(target));
        // An entry that is cut short tells the program to ask again with more room.
        const entry = concat([new Uint8Array(header.buffer), text]).subarray(0, buffer.length - filled);
        buffer.set(entry, filled);
        filled += entry.length;
      }
      pointers.set32(used, filled);
    },

    path_open(fd, _links, path, length, how, rights, _inherited, flags, into) {
      pointers.set32(into, 0);
      const [create, mustBeFolder, mustBeNew, truncate] = [1, 2, 4, 8].map((bit) => (how & bit) !== 0);
      const access = { mayWrite: (rights & RIGHT_TO_WRITE) !== 0n, appends: (flags & 1) !== 0 };
      const wanted = { create, mustBeFolder, mustBeNew, truncate, ...access };
      pointers.set32(into, descriptors.open(...place(fd, path, length), wanted));
    },
    path_filestat_get: (fd, _links, path, length, into) =>
      describe(files.get(...place(fd, path, length)), into),
    path_readlink: (fd, path, length) => files.get(...place(fd, path, length)) && fail(Errno.Invalid),
    path_create_directory: (fd, path, length) => void files.create(...place(fd, path, length), "folder"),
    path_remove_directory: (fd, path, length) => files.remove(...place(fd, path, length), "folder"),
    path_unlink_file: (fd, path, length) => files.remove(...place(fd, path, length), "file"),
    path_rename: (fd, path, length, toFd, toPath, toLength) =>
      files.move(...place(fd, path, length), ...place(toFd, toPath, toLength)),
  });
}
