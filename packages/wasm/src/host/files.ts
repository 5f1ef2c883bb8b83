// A program's files. They are a tree in memory, so no path that a program gives ever reaches the machine's own.
import { Errno, fail } from "./errors";

/** A file's content, or the way to get it when it is first wanted. */
export type Content = Uint8Array | (() => Uint8Array);

/** What a program may write, in all. Removing a file gives nothing back. */
const MAX_WRITTEN_BYTES = 16 * 2 ** 20;
/** What each file or folder that it makes counts as. */
const ENTRY_BYTES = 4096;

export class Folder {
  readonly entries = new Map<string, File | Folder>();
  readonly size = 0;

  constructor(
    readonly id: number,
    readonly parent?: Folder,
  ) {}
}

export class File {
  /** Set once it has been written to. What it was given is shared with other matches, and is never changed. */
  #own: Uint8Array | undefined;
  #given: Content;

  constructor(
    readonly id: number,
    content: Content,
    private readonly takeRoom: (bytes: number) => void,
  ) {
    this.#given = content;
  }

  get bytes(): Uint8Array {
    if (typeof this.#given === "function") this.#given = this.#given();
    return this.#given;
  }

  get size(): number {
    return this.bytes.length;
  }

  /** Gives it this size, and gives its bytes, which may then be changed. */
  resize(size: number): Uint8Array {
    const kept = this.bytes.subarray(0, size);
    const room = this.#own?.length ?? 0;
    if (!this.#own || size > room) {
      // An eighth to spare keeps a file that grows by small writes from being copied for each.
      const newRoom = Math.max(size, room + (room >> 3));
      this.takeRoom(newRoom - room);
      this.#own = new Uint8Array(newRoom);
      this.#own.set(kept);
    } else this.#own.fill(0, kept.length, size);
    this.#given = this.#own.subarray(0, size);
    return this.#given;
  }
}

export class Files {
  readonly root = new Folder(1);
  #lastId = 1;
  #writtenBytes = 0;

  /** @param given - Contents by absolute path. A path that ends with a slash is a folder. */
  constructor(given: Readonly<Record<string, Content>>) {
    for (const [path, content] of Object.entries(given)) {
      const names = path.split("/").slice(1);
      const name = names.pop();
      let folder = this.root;
      for (const next of names)
        folder = (folder.entries.get(next) as Folder) ?? this.#addFolder(folder, next);
      if (name) this.#addFile(folder, name, content);
    }
  }

  /** What a path leads to, if anything. The root is its own parent. */
  find(from: Folder, path: string): File | Folder | undefined {
    let found: File | Folder | undefined = path.startsWith("/") ? this.root : path ? from : undefined;
    for (const name of path.split("/")) {
      if (!found) break;
      if (found instanceof File) fail(Errno.NotFolder);
      if (name === "..") found = found.parent ?? found;
      else if (name !== "" && name !== ".") found = found.entries.get(name);
    }
    return found;
  }

  get(from: Folder, path: string): File | Folder {
    return this.find(from, path) ?? fail(Errno.NotFound);
  }

  create(from: Folder, path: string, kind: "file" | "folder"): File | Folder {
    if (this.find(from, path)) fail(Errno.Exists);
    const [folder, name] = this.#placeOf(from, path);
    this.#takeRoom(ENTRY_BYTES);
    return kind === "file" ? this.#addFile(folder, name, new Uint8Array()) : this.#addFolder(folder, name);
  }

  remove(from: Folder, path: string, kind: "file" | "folder"): void {
    const found = this.get(from, path);
    if (found instanceof File !== (kind === "file")) fail(kind === "file" ? Errno.IsFolder : Errno.NotFolder);
    if (found instanceof Folder && found.entries.size > 0) fail(Errno.NotEmpty);
    const [folder, name] = this.#placeOf(from, path);
    folder.entries.delete(name);
  }

  /** Only files can be moved, so no folder can ever come to hold itself. */
  move(from: Folder, path: string, to: Folder, newPath: string): void {
    const file = this.get(from, path);
    if (file instanceof Folder || this.find(to, newPath) instanceof Folder) fail(Errno.IsFolder);
    const [folder, name] = this.#placeOf(to, newPath);
    this.remove(from, path, "file");
    folder.entries.set(name, file);
  }

  #placeOf(from: Folder, path: string): [Folder, string] {
    const names = path.split("/");
    while (names.at(-1) === "") names.pop();
    const name = names.pop() ?? ".";
    if (name === "." || name === "..") fail(Errno.Invalid);
    return [this.get(from, [...names, "."].join("/")) as Folder, name];
  }

  #takeRoom(bytes: number): void {
    if (this.#writtenBytes + bytes > MAX_WRITTEN_BYTES) fail(Errno.NoSpace);
    this.#writtenBytes += bytes;
  }

  #addFolder(parent: Folder, name: string): Folder {
    const folder = new Folder(++this.#lastId, parent);
    parent.entries.set(name, folder);
    return folder;
  }

  #addFile(parent: Folder, name: string, content: Content): File {
    const file = new File(++this.#lastId, content, (bytes) => this.#takeRoom(bytes));
    parent.entries.set(name, file);
    return file;
  }
}
