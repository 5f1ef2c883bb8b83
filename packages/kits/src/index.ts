// Writes the kits of a game from its shapes. It reads no file, so it works in a bundle and in a browser too.
import { InputError } from "@arena/game";
import { cpp } from "./languages/cpp";
import { java } from "./languages/java";
import { python } from "./languages/python";
import { rust } from "./languages/rust";
import { typescript } from "./languages/typescript";
import type { KitGame } from "./types";

const WRITERS = { typescript, python, cpp, java, rust };

export { withPythonNames } from "./languages/python";
export { generateRulesPage } from "./rules-page";
export type { KitGame };
/** A language, named as the folder of its kit is. TypeScript's kit serves JavaScript too. */
export type KitLanguage = keyof typeof WRITERS;
/** The languages in which kits are written. */
export const KIT_LANGUAGES = Object.keys(WRITERS) as KitLanguage[];

/** The file of a game's kit that a bot imports, includes or extends, such as `four_in_a_row.py`. */
export function kitMainFile(game: string, language: KitLanguage): string {
  return WRITERS[language].mainFile(game);
}

/**
 * Every file of a game's kit for one language, by name. Those called `starter.*` are the bots to copy.
 *
 * @throws `InputError` if the game is called "starter".
 */
export function generateKit(game: KitGame, language: KitLanguage): Map<string, string> {
  if (game.name === "starter") {
    throw new InputError(
      'a game called "starter" cannot have kits, since that is the name of their starter bots. Choose another.',
      "bad-game",
    );
  }
  return new Map(Object.entries(WRITERS[language].write(game, kitMainFile(game.name, language))));
}
