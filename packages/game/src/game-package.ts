import type { GameShapes } from "./data-shape";
import type { SettingRule } from "./game";

/** A bot that comes with a game. */
export interface HouseBot {
  /** The path of a self-contained CommonJS file whose default export is the bot. */
  file: string;
  /** What it does, in one line. */
  description: string;
}

/**
 * A game with all that comes with it, as plain data, since classes cannot cross into another process. In a browser,
 * its paths are empty.
 */
export interface GamePackage {
  /** The game's name. */
  name: string;
  /** Its name as people write it. */
  title: string;
  /** The path of a self-contained CommonJS file whose default export is the game's rules. */
  module: string;
  /** The path of a Markdown file that has its rules in words. */
  rulesPage?: string;
  /** Its house bots, by name. */
  houseBots: Readonly<Record<string, HouseBot>>;
  /** The folder of starter bots and kit files, laid out as `GAME/LANGUAGE/FILE`. */
  kits?: string;
  /**
   * For a game that has shapes: what its kit is generated from, in each language that `kits` lacks. `forwardModel` is
   * source code that its author shares with TypeScript and JavaScript bots.
   */
  kitSource?: { settings: Readonly<Record<string, SettingRule>>; shapes: GameShapes; forwardModel?: string };
  /**
   * For a game's module that has kits: what a bot gets when it imports `"./GAME"`. `specifier` is the module's
   * absolute path or its package's name, and `code` is all of it as one CommonJS file.
   */
  library?: { specifier: string; code: string };
}

/** A game, or the path or package name of a module whose default export is a game's rules. */
export type GameSource = GamePackage | string;
