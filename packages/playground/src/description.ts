// All that the page knows of a game, as plain data.
import type { Game, GameShapes } from "@arena/game";
import type { Language } from "./languages";

/** A class, function or constant, or a member of one. */
export interface ApiEntry {
  name: string;
  signature: string;
  doc: string;
  members: ApiEntry[];
}

/** What a game's bots are written with, in one language. */
export interface Kit {
  /** The name that a bot imports. */
  module: string;
  /** That module's TypeScript, or its code in Python. For C++ only the server needs it. */
  source: string;
  /** The SDK's declarations, if the module is not the SDK itself. */
  sdk?: string;
  starter: string;
  /** If a bot extends a class, that is the first. */
  api: ApiEntry[];
}

export interface GameDescription
  extends Required<Pick<Game, "name" | "rulesVersion" | "turnName" | "settings" | "defaultTime">>,
    Pick<Game, "scoreless"> {
  title: string;
  /** What the command calls it: its name, or else the path of its module. A contest's kit knows it by name. */
  argument: string;
  /** It has been through `renderMarkdown`, and so holds no script. */
  rulesHtml: string;
  /** What each house bot does, from the weakest up. One of them is `random`. */
  houseBots: Record<string, string>;
  /** A house bot against which no bot can score above a half. */
  unbeatable?: string;
  kits: Record<Language, Kit>;
}

/** The code of a game that is not built in. To the page it is only text, which it hands to the sandbox. */
export interface OwnGameCode {
  name: string;
  /** Its rules and house bots, as CommonJS. Each loop of its author's calls `LOOP_CHECK`. */
  module: string;
  /** For each line of `module` that its author wrote, the place in their files, such as "nim.ts:12". */
  places: Record<number, string>;
  /** Its TypeScript kit, as CommonJS. */
  kit: string;
}

/** A game that is not built in, as `game.js` gives it. */
export interface OwnGame {
  description: GameDescription;
  shapes: GameShapes;
  code: OwnGameCode;
}

/** The function that compiled code calls on every pass of a loop. It throws once that code must stop. */
export const LOOP_CHECK = "__arenaCheck";

export interface PythonKit extends Pick<Kit, "module" | "source"> {
  /** What loading it changes in Python's image, gzipped. Without this, the worker loads it. */
  changes?: Uint8Array<ArrayBuffer>;
}

/** Python as `@arena/wasm` has built it. The module and the image are gzipped. */
export type PythonFiles = Record<"module" | "image" | "library", Uint8Array<ArrayBuffer>>;
