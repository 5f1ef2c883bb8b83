import { InputError, parseTimeControl, resolveSettings, type Settings, type TimeControl } from "@arena/game";
import { quote } from "@arena/support/text";
import type { GameDescription } from "../description";
import { RULES } from "../game-code";
import { findGame, GAMES, listTitles } from "../games";
import { BROWSER_LANGUAGES, LANGUAGE_NAMES, type Language } from "../languages";

/** As under `arena match`. */
export const DEFAULT_MEMORY_MB = 512;

/** The contest whose server is serving this page. */
export interface ContestConfig {
  title: string;
  game: GameDescription;
  settings: Settings;
  time: TimeControl | null;
  /** What a bot that runs as WebAssembly may use. */
  memoryMb: number;
  /** Those that it takes. */
  languages: Language[];
  /** The address of its front page. */
  home: string;
  /** The address that takes a bot. */
  handIn: string;
  /** The address that keeps drafts, if the server does. */
  drafts?: string;
  /** Who was signed in when the page loaded. */
  account?: {
    id: string;
    /** Whose drafts they work on. It changes when they move to another team. */
    entry?: string;
    /** The address at which they sign out. */
    page?: string;
    /** What they last wrote in. */
    language?: string;
    /** The name that a browser may have their drafts under, and whether that name was surely theirs. */
    browserName?: { name: string; isCertain: boolean };
  };
}

/**
 * Reads what `contest.js` has set, if anything.
 *
 * @throws {@link InputError} if the playground cannot play that game, or with those settings.
 */
export function readContest(): ContestConfig | undefined {
  const given = Reflect.get(globalThis, "arenaContest");
  if (!given) return undefined;
  const game = findGame(given.game);
  if (!game)
    throw new InputError(
      `the playground has only ${listTitles(GAMES)}, and this contest plays ${quote(given.game)}.`,
    );
  return {
    title: String(given.title),
    game,
    settings: resolveSettings(RULES[game.name] ?? game, given.settings),
    time: typeof given.time === "string" ? parseTimeControl(given.time) : game.defaultTime,
    memoryMb: Number(given.memoryMb ?? DEFAULT_MEMORY_MB),
    languages: LANGUAGE_NAMES.filter((language) => (given.languages ?? BROWSER_LANGUAGES).includes(language)),
    home: String(given.home),
    handIn: String(given.handIn),
    drafts: given.drafts,
    account: given.account ?? undefined,
  };
}
