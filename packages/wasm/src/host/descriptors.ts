// What a program has open: files, folders, its three streams, and pipes that are always empty.
import { Errno, fail } from "./errors";
import { File, type Files, Folder } from "./files";

/** How a program speaks to its host. Both calls may block. */
export interface Streams {
  /** The next bytes of its standard input, or none at the end. */
  read(): Uint8Array;
  /** The bytes lie in the program's memory, so copy what must last. */
  write(stream: "output" | "log", bytes: Uint8Array): void;
}

type Stream = "input" | "output" | "log" | "empty";

export interface Opened {
  readonly target: File | Folder | Stream;
  /** In a file, or in a folder's list. */
  position: number;
  readonly mayWrite?: boolean;
  readonly appends?: boolean;
  /** The path by which a WASI program knows a folder that was opened for it. */
  readonly knownAs?: string;
}

export interface OpenFlags {
  create: boolean;
  mustBeNew: boolean;
  mustBeFolder: boolean;
  truncate: boolean;
  mayWrite: boolean;
  appends: boolean;
}

const MAX_OPEN = 128;
/** Output is decoded and split into lines, which takes much longer than a file's copy. */
const FUEL_PER_BYTE = { file: 0.25, stream: 100 };
/** The most that one write to a stream takes, as with a pipe. */
const MAX_WRITE_BYTES = 65_536;

export class Descriptors {
  readonly #open = (["input", "output", "log"] as const).map((target): Opened | undefined => ({
    target,
    position: 0,
  }));
  #unread: Uint8Array = new Uint8Array();

  constructor(
    private readonly files: Files,
    private readonly streams: Streams,
    private readonly charge: (fuel: number) => void,
  ) {}

  get(fd: number): Opened {
    return this.#open[fd >>> 0] ?? fail(Errno.BadDescriptor);
  }

  folder(fd: number): Folder {
    const { target } = this.get(fd);
    return target instanceof Folder ? target : fail(Errno.NotFolder);
  }

  /** Gives it the lowest free number from `least` on. */
  add(opened: Opened, least = 0): number {
    let fd = least >>> 0;
    while (this.#open[fd]) fd++;
    return this.set(fd, opened);
  }

  set(fd: number, opened: Opened): number {
    if (fd >>> 0 >= MAX_OPEN) fail(Errno.TooManyOpen);
    this.#open[fd >>> 0] = opened;
    return fd;
  }

  close(fd: number): void {
    this.get(fd);
    this.#open[fd >>> 0] = undefined;
  }

  open(from: Folder, path: string, { mayWrite, appends, ...flags }: OpenFlags): number {
    if (path === "/dev/null" || path === "dev/null") return this.add({ target: "empty", position: 0 });
    const isNew = flags.create && (flags.mustBeNew || !this.files.find(from, path));
    const target = isNew ? this.files.create(from, path, "file") : this.files.get(from, path);
    if (target instanceof File && flags.mustBeFolder) fail(Errno.NotFolder);
    if (target instanceof Folder && flags.truncate) fail(Errno.IsFolder);
    if (target instanceof File && flags.truncate) target.resize(0);
    return this.add({ target, position: 0, mayWrite, appends });
  }

  /** Fills as much of `into` as it can at once, and says how much that was. */
  read(opened: Opened, into: Uint8Array): number {
    const { target, position } = opened;
    if (target === "empty" || into.length === 0) return 0;
    if (target instanceof Folder) fail(Errno.IsFolder);
    if (target === "output" || target === "log") fail(Errno.BadDescriptor);
    if (target === "input" && this.#unread.length === 0) this.#unread = this.streams.read();
    const bytes = (target === "input" ? this.#unread : target.bytes.subarray(position)).subarray(
      0,
      into.length,
    );
    this.charge(bytes.length * FUEL_PER_BYTE.file);
    into.set(bytes);
    if (target === "input") this.#unread = this.#unread.subarray(bytes.length);
    else opened.position += bytes.length;
    return bytes.length;
  }

  /** Says how many of the bytes it took. */
  write(opened: Opened, bytes: Uint8Array): number {
    const { target } = opened;
    if (target === "empty" || bytes.length === 0) return bytes.length;
    if (target === "output" || target === "log") {
      const taken = bytes.subarray(0, MAX_WRITE_BYTES);
      this.charge(3000 + taken.length * FUEL_PER_BYTE.stream);
      this.streams.write(target, taken);
      return taken.length;
    }
    const file = this.#writable(opened);
    const start = opened.appends ? file.size : opened.position;
    this.charge(bytes.length * FUEL_PER_BYTE.file);
    this.resize(opened, Math.max(file.size, start + bytes.length)).set(bytes, start);
    opened.position = start + bytes.length;
    return bytes.length;
  }

  resize(opened: Opened, size: number): Uint8Array {
    const file = this.#writable(opened);
    const growth = size - file.size;
    const bytes = size < 0 ? fail(Errno.Invalid) : file.resize(size);
    this.charge(Math.max(0, growth) * FUEL_PER_BYTE.file);
    return bytes;
  }

  /** @param whence - 0 for the start, 1 for where it is, and 2 for the end. */
  seek(opened: Opened, offset: number, whence: number): number {
    const { target } = opened;
    if (typeof target === "string") fail(Errno.CannotSeek);
    const position = [0, opened.position, target.size][whence >>> 0] + offset;
    if (!Number.isSafeInteger(position) || position < 0) fail(Errno.Invalid);
    opened.position = position;
    return position;
  }

  /** A folder's names, and what each stands for. */
  list(folder: Folder): [string, File | Folder][] {
    this.charge(1000 * folder.entries.size);
    return [...folder.entries];
  }

  #writable({ target, mayWrite }: Opened): File {
    return target instanceof File && mayWrite ? target : fail(Errno.BadDescriptor);
  }
}
