// All that the page knows of a game, as plain data. The code that plays one is apart, in game-code.ts.
import descriptions from "playground:games";
import type { Game } from "@arena/game";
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
  /** That module's declarations in TypeScript, and its code in Python. */
  source: string;
  starter: string;
  /** The first is the class that a bot extends. */
  api: ApiEntry[];
}

export interface GameDescription
  extends Required<Pick<Game, "name" | "turnName" | "settings" | "defaultTime">> {
  title: string;
  /** It has been through `renderMarkdown`, and so holds no script. */
  rulesHtml: string;
  /** What each house bot does, from the weakest up. One of them is `random`. */
  houseBots: Record<string, string>;
  /** A house bot against which no bot can score above a half. */
  unbeatable?: string;
  kits: Record<Language, Kit>;
}

/** The page opens on the first. */
export const GAMES: readonly GameDescription[] = descriptions;

export function findGame(name: unknown): GameDescription | undefined {
  return GAMES.find((game) => game.name === name);
}

/** Their titles, for a sentence. */
export function listTitles(games: readonly GameDescription[]): string {
  return new Intl.ListFormat("en").format(games.map(({ title }) => title).sort());
}
