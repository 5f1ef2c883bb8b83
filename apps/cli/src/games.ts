import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { builtInGames } from "@arena/bots";
import { type Game, InputError, type Replay } from "@arena/game";
import type { GameSource } from "@arena/runner";
import { findPackedGame, PACKED_GAME_FOLDER, watchPictures } from "@arena/runner/internal";
import { nearest, quote } from "@arena/support/text";
import { notice } from "./terminal/print";

const { ARENA_HANDOUT } = process.env;
const packedGame = ARENA_HANDOUT && findPackedGame(join(dirname(ARENA_HANDOUT), PACKED_GAME_FOLDER));
/** The games that go by their names. A one-file runner also knows the one that came with it, in a downloaded kit. */
export const NAMED_GAMES = packedGame ? [packedGame, ...builtInGames] : builtInGames;
const NAMES = NAMED_GAMES.map(({ name }) => name);

/** The built-in games, as the start of a list in the help. */
export const GAME_NAMES = NAMES.join(", ");
export const GAME_HELP = `${GAME_NAMES}, or the path or package name of a game's module`;

function isInstalled(name: string): boolean {
  try {
    return Boolean(require.resolve(name, { paths: [process.cwd()] }));
  } catch (error) {
    // A package that offers only ESM is there, but not for `require`.
    return (error as NodeJS.ErrnoException).code !== "MODULE_NOT_FOUND";
  }
}

/** One of our games by name, in any letter case, or else somebody's module. */
export function findGame(word: string): GameSource {
  const ours = NAMED_GAMES.find(({ name }) => name === word.toLowerCase());
  if (ours) return ours;
  if (existsSync(word) || isInstalled(word)) return word;
  const close = existsSync(`${word}.ts`) ? `${word}.ts` : nearest(word, NAMES);
  throw new InputError(
    `there is no game ${quote(word)}. ${close ? `Did you mean ${close}?` : `The first argument is the game: ${GAME_HELP}.`}`,
  );
}

/** Like {@link findGame}, for a word from a file. */
export function findGameIn(path: string, word: string): GameSource {
  try {
    return findGame(word);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`, error.code) : error;
  }
}

/** The game that a replay names. Code is loaded only when the user asks for it with `--game`. */
export function gameOfReplay(replay: Pick<Replay, "game">, flag: string | undefined): GameSource {
  const game = flag === undefined ? NAMED_GAMES.find(({ name }) => name === replay.game) : findGame(flag);
  if (game) return game;
  throw new InputError(
    `this is a match of ${quote(replay.game)}, which is not built in. Name its module with --game.`,
  );
}

/** What to add when a replay does not verify. The rules of a module can be edited, and ours cannot. */
export function changedRulesAdvice(game: GameSource): string[] {
  return typeof game === "string"
    ? [`Has ${game} changed since then? A replay needs the rules that it was played with.`]
    : [];
}

/** The rules for writing a page, which tell the terminal of the first picture that fails. */
export function noticingPictureFaults(rules: Game): Game {
  return watchPictures(rules, (fault) => notice(`A picture is missing: ${fault}`));
}
