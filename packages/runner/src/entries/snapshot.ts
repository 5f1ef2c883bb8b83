/** How a bot is built and started. */
export type Language = "javascript" | "cpp" | "python" | "executable" | "command";

/** A bot's content as it was when a run began. Later edits to its files change nothing. */
export interface Snapshot {
  /** A SHA-256 hash of its content. */
  hash: string;
  /** How it is built and started. TypeScript has been bundled into JavaScript by now. */
  language: Language;
  /** The file in `files` to start from. For a command, its first word. */
  main: string;
  /** Its files and those of its kit, by relative path with forward slashes. A command has none. */
  files: Record<string, Uint8Array>;
  /** Whether it is a whole folder, which is then its working directory. */
  ownsFolder: boolean;
  /** A command's words. */
  command?: string[];
  /** Whether it is built on the SDK or a kit, which speak the protocol for it. */
  usesKit: boolean;
  /** The folder that a loose script came from and may look into. It means nothing on another machine. */
  origin?: string;
}
