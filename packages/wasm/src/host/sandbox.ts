import { Random } from "@arena/game";
import { Descriptors, type Streams } from "./descriptors";
import { type Content, Files, type Folder } from "./files";
import { type Imports, Machine, type MachineOptions } from "./machine";
import { Pointers } from "./pointers";

/** What runs one kind of program: a module, and the imports that it may have. */
export interface Runtime extends Omit<MachineOptions, "memoryMb" | "finished"> {
  imports(sandbox: Sandbox): Imports;
  /** Its own files, such as a standard library. */
  files?: Readonly<Record<string, Content>>;
}

/** All that a program is given. */
export interface SandboxOptions extends Pick<MachineOptions, "memoryMb" | "finished"> {
  /** Contents by absolute path. A path that ends with a slash is a folder. */
  files: Readonly<Record<string, Content>>;
  /** The absolute path of the folder that it starts in. */
  cwd: string;
  /** Its name and arguments. */
  args: readonly string[];
  env: Readonly<Record<string, string>>;
  /** Decides all its randomness. */
  seed: number;
  streams: Streams;
}

/** Where a bot finds its own files. */
export const HOME = "/bot";

/** Its log without that folder, which means nothing to its author. */
export const withoutHome = (text: string): string => text.replaceAll(`${HOME}/`, "");

/** Its calendar starts in 2000 on every machine. */
export const EPOCH_MS = Date.UTC(2000, 0);

/** One run of one program. Nothing in it is shared with another, apart from contents that are never changed. */
export class Sandbox {
  readonly options: SandboxOptions;
  readonly machine: Machine;
  readonly files: Files;
  readonly descriptors: Descriptors;
  readonly random: Random;
  cwd: Folder;
  /** Set while the machine is made, before the imports are. */
  pointers!: Pointers;

  constructor(runtime: Runtime, { finished, ...options }: SandboxOptions) {
    this.options = options;
    const none = new Uint8Array();
    this.files = new Files({ ...options.files, ...runtime.files, "/tmp/": none, [`${options.cwd}/`]: none });
    this.cwd = this.files.get(this.files.root, `${options.cwd}/`) as Folder;
    this.descriptors = new Descriptors(this.files, options.streams, (fuel) => this.machine.charge(fuel));
    this.random = new Random(options.seed);
    this.machine = new Machine({ ...runtime, memoryMb: options.memoryMb, finished }, (machine) => {
      this.pointers = new Pointers(machine);
      return runtime.imports(this);
    });
  }

  /** The time of day, in milliseconds since 1970. */
  get dateMs(): number {
    return EPOCH_MS + this.machine.usedMs;
  }

  exit(status: number): never {
    this.machine.stop({ kind: "exit", status: status & 0xff });
  }
}
