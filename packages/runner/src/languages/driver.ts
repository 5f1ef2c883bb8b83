// What the rest of the runner needs to know of a language. To add one, write a `LanguageDriver` and list it in ./drivers.ts.
import type { GamePackage, Settings } from "@arena/game";
import type { Command } from "../system/child-processes";
import type { Exit } from "../system/exits";
import type { Fingerprints } from "../system/hash";
import type { RunRequest } from "../system/sandbox/bubblewrap";
import type { FileSet } from "./file-set";
import type { Snapshot } from "./snapshot";

/** Builds and starts one kind of bot. */
export interface Driver {
  /** It goes into the hashes of its bots, so it must never change. */
  name: string;
  /** @throws An `InputError` with the code "broken-bot" if the bot is at fault. */
  build(bot: CopiedBot, context: BuildContext): Launch | Promise<Launch>;
  /** The same under the isolation "wasm". Without this, its bots are refused there. */
  buildForWasm?(bot: CopiedBot, context: BuildContext): Launch | Promise<Launch>;
  /** How to start a debugger on a bot that was built for one. Without this, the bot is simply started. */
  debug?(target: DebugTarget): DebugCommand;
  /** The smallest bot that answers "ready", as a file's name and text. If it fails too, a bot's failure is the machine's. */
  sample?: { name: string; text: string };
  /** The library that a bot's failure shows this machine to lack, if any. */
  missingLibrary?(message: string): string | undefined;
  /** How a bot declares a parameter, as an example for a message. */
  parameterExample?: string;
}

/** The driver of bots that are files. */
export interface LanguageDriver extends Driver {
  /** The endings of a bot's main file. */
  endings: readonly string[];
  /** Those that messages mention and `arena new` takes. The default is the first. */
  usualEndings?: readonly string[];
  /** The name of a file that describes its folder, and is then the main one. Its letter case does not matter. */
  mainFileName?: string;
  /** The endings of its other source files, such as headers. */
  helperEndings?: readonly string[];
  /** The names of files that are tests or a tool's settings, and no bots. */
  toolingFiles?: RegExp;
  /** Whether people also give such names to bots, so that an organiser must be told of each. */
  toolingMayBeBots?: boolean;
  /** What a main file has in it, and a helper has not. */
  mainFileSigns?: RegExp;
  /** The relative paths of the files that a source refers to, from its text alone. */
  references?(text: string): string[];
  /** A source as it is built, from its bytes as they were saved. The default is its text in UTF-8. */
  cleanSource?(content: Buffer): Buffer;
  /** Recognises a folder that is one bot by its layout, where the usual rules for folders would not. */
  findProject?(folder: ProjectFolder): Project | undefined;
  /** Whether a folder holds what its tools have built, which is then not copied with a bot. */
  isBuildOutput?(path: string): boolean;
  /** Whether its tools read this hidden file or folder, which is then copied with a bot. */
  readsHidden?(name: string, siblings: () => readonly string[]): boolean;
  /** Set if a source is found by what it declares, whatever its file is called. */
  findsSourcesByContent?: boolean;
  /** A source without what `starter` fits to its file's name and place. */
  withoutOwnName?(text: string): string;
  /** Adds the files that a bot needs to `bot.files`. It runs none of them. */
  collect(bot: UnreadBot): CollectedBot | Promise<CollectedBot>;
  /** What `arena new` writes for a bot of this file name: each file's name and content, the bot first. */
  starter?(request: StarterRequest): [name: string, content: string | Buffer][];
  /** A bot's type errors, one line each. Undefined if it has no types, and null if the checker is not installed. */
  findTypeErrors?(main: string, cwd: string): Promise<string[] | null | undefined>;
  /** What its bots get on this machine. @throws An `InputError` with the code "missing-program". */
  describe?(): Toolset | Promise<Toolset>;
  /** The same under the isolation "wasm". */
  describeForWasm?(): Toolset;
}

/** What builds and runs a language's bots, as their authors need to know it. */
export interface Toolset {
  /** Such as "Python 3.12.1". A compiler's flags follow. */
  version: string;
  /** What a bot can use besides its own files, its kit and the standard library, each as "numpy 2.1.0". */
  libraries: string[];
}

/** The names in one folder, by kind. Clutter, kit files and a source's helpers are left out. */
export interface FolderListing {
  sources: string[];
  /** The sources that read like a bot's main file. */
  botLike: Set<string>;
  programs: string[];
  folders: string[];
  zips: string[];
}

/** A folder that may be a project. */
export interface ProjectFolder {
  path: string;
  /** False if it may as well be a folder of many entrants' bots. */
  isOneBot: boolean;
  /** Lists a folder by its relative path, which is "" for this one. */
  list(below: string): FolderListing;
}

/** A project's files, by relative path. */
export interface Project {
  /** A source, a manifest, or a program that came ready built. */
  main: string;
  /** Why it is the main file, to follow "because". */
  reason: string;
  /** Set if a bot in a subfolder is a part of the project, and no rival. */
  ownsSubfolders?: boolean;
  /** What else its author may have meant as the bot. */
  rivals?: string[];
}

/** A bot on its author's disk. All paths are absolute. */
export interface UnreadBot {
  game: GamePackage;
  main: string;
  ownsFolder: boolean;
  /** For a bot that is a folder, this already holds the whole folder. */
  files: FileSet;
  /** Sorts the sources in `files` that read like a bot's main file. */
  sortBots(): SortedBots;
}

/** The paths of sources that read like a bot's main file. */
export interface SortedBots {
  /** Untouched starters. */
  starters: string[];
  /** Their author's own work. */
  own: string[];
}

/** What `collect` has found out about a bot. */
export interface CollectedBot {
  /** The file to start from, if `collect` made another. */
  main?: string;
  usesKit: boolean;
  /** Whether it may look for files beside its own source. */
  readsNeighbours?: boolean;
}

/** A snapshot whose files have been written into a folder of the session. */
export interface CopiedBot {
  snapshot: Snapshot;
  /** That folder. */
  home: string;
  /** The absolute path of its main file there. */
  main: string;
  /** Its working directory. */
  cwd: string;
  /** Each path that its code spells out, with the data file or folder that it means. */
  dataPaths: ReadonlyMap<string, string>;
  /**
   * Set if results are kept, and the bot can reach files outside its copy. If its runtime can tell, it should add a
   * line to this file for each such path that it reads or looks for: the path as JSON, or `null` if it starts a program.
   */
  readsFile?: string;
}

/** What a session lends to a driver. */
export interface BuildContext {
  /** A folder for what the session's bots share. It holds `botSideFile`. */
  sharedFolder: string;
  gameName: string;
  /** What the host of a JavaScript bot is given of the game: its shapes as JSON, or failing those its whole bundle. */
  botSideFile: string;
  settings: Settings;
  memoryMb: number;
  sandboxed: boolean;
  /** Whether to build with symbols and without optimisation. */
  debugging: boolean;
  /** Aborted when the bot is no longer wanted. */
  signal: AbortSignal;
  /** The command that runs a program, in the sandbox if the session has one. */
  confine(request: RunRequest): Command;
  /** Does `work` once in a session, such as finding a compiler. It is given the session's context, not one bot's. */
  once<T>(key: string, work: (context: BuildContext) => Promise<T>): Promise<T>;
  /** Collects the files that a build adds to the cache or beside its copy, which go if the bot is removed. */
  cachedFiles: string[];
}

/** A program with its arguments. */
export interface Program {
  words: string[];
  /** The files outside the system's own folders that it needs in a sandbox. */
  needs: string[];
  env?: Record<string, string>;
}

/** The program that starts a built bot in a process of its own. It can read the bot's copy, whatever else it needs. */
export interface Launch extends Program {
  /** For a JavaScript bot, its bundle, which a pool process can also load itself. */
  bundle?: string;
  /** For a bot that runs as WebAssembly, the file of its `WasmBot`, which a pool process can also run itself. */
  wasm?: string;
  /** Whether the entrant supplied the program, so that a failure to start it is theirs. */
  isOwnProgram?: boolean;
  /** What its compiler warned of. */
  warnings?: string;
  /** For a bot without a kit: whether it must be started once, to see if this machine has all that it imports. */
  mayLackLibrary?: boolean;
  /** What decides how it plays besides its snapshot. Without this, it may read any file unseen. */
  outside?: OutsideInputs;
}

/** What a bot takes from outside its snapshot. Its stored results hold only while all of that is unchanged. */
export interface OutsideInputs {
  /** Settings of this machine that shape it, such as a compiler's flags. */
  settings?: string[];
  /** The files that its build read. */
  buildInputs?: Fingerprints;
  /** Whether all that it reads while it plays, if anything, is reported in `readsFile`. */
  reportsReads: boolean;
}

/** A launch as plain JSON, with what the session knows of its bot. */
export interface BuiltBot extends Omit<Launch, keyof Program | "outside"> {
  /** Starts its program, in the sandbox if the session has one. */
  command: Command;
  /** The name of its driver. */
  driver: string;
  gameName: string;
  usesKit: boolean;
  /** The folder of its copy, which means nothing to its author and so is taken out of paths in its log. */
  home: string;
}

export interface Crash {
  /** The end of what the bot wrote to its log. */
  log: string;
  exit: Exit;
  /** Whether it had got as far as its first turn. */
  wasReady: boolean;
  memoryMb: number;
}

/**
 * Says why a bot's process ended, if its last words or its exit tell: the cause in one sentence that starts with
 * "It", and perhaps the next step in another.
 */
export type CrashReader = (crash: Crash, gameName: string) => string | undefined;

export interface DebugTarget {
  launch: BuiltBot;
  /** The folder of the author's own sources. */
  sourceFolder: string | undefined;
  /** A file of all that the bot was sent. More files may be written beside it. */
  inputFile: string;
}

/** How to start a debugger on what {@link prepareDebugging} has left. */
export interface DebugCommand {
  /** The program and its arguments. */
  words: string[];
  /** A file to redirect into its standard input, or null if it finds its input by itself. */
  input: string | null;
}

export interface StarterRequest {
  game: GamePackage;
  /** The absolute path of the new bot. */
  path: string;
  /** The files that let a folder play without an installation: each one's name, and where it is now. */
  handout: Readonly<Record<string, string>>;
}
