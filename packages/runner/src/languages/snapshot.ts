import { posix } from "node:path";
import { compareText } from "@arena/support/text";
import { hashOf } from "../system/hash";

/** A bot's content as it was when a run began. Later edits to its files change nothing. */
export interface Snapshot {
  /** A SHA-256 hash of its content. */
  hash: string;
  /**
   * Its language, such as "python" or "rust". TypeScript has been bundled into "javascript" by now. A ready program is
   * "executable", a .wasm file is "wasm", a folder with a bot.toml is "manifest", and a `cmd:` entry is "command".
   */
  language: string;
  /** The file in `files` to start from. For a command, its first word. */
  main: string;
  /** Its files and those of its kit, by relative path with forward slashes. A command has none. */
  files: Record<string, Uint8Array>;
  /** The folders in it that hold none of those files, if there are any. */
  emptyFolders?: string[];
  /** Whether it is a whole folder, which is then its working directory. */
  ownsFolder: boolean;
  /** A command's words. */
  command?: string[];
  /** Whether it is built on the SDK or a kit, which speak the protocol for it. */
  usesKit: boolean;
  /** The folder that a loose script came from and may look into. It means nothing on another machine. */
  origin?: string;
  /** The folder that a loose bot runs in, if not the run's own. It too means nothing on another machine. */
  cwd?: string;
}

/** @param alsoHashed - What else decides how the bot plays, beyond its files. */
export function makeSnapshot(
  language: string,
  content: Omit<Snapshot, "hash" | "language">,
  alsoHashed: readonly string[],
): Snapshot {
  const files = Object.entries(content.files).sort(([a], [b]) => compareText(a, b));
  const hash = hashOf([language, content.main, String(content.ownsFolder), ...files.flat(), ...alsoHashed]);
  return { hash, language, ...content };
}

export const textOf = (content: Uint8Array): string => Buffer.from(content).toString();

/** Whether any of a bot's files has a match for `pattern`, apart from those that are called `except`. */
export function mentions({ files }: Snapshot, pattern: RegExp, except?: string): boolean {
  return Object.keys(files).some(
    (path) => posix.basename(path) !== except && pattern.test(textOf(files[path])),
  );
}
