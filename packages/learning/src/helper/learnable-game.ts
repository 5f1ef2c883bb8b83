import { builtInGames } from "@arena/bots";
import { type Game, type GameSource, InputError, resolveSettings, type Settings } from "@arena/game";
import type { Encoding } from "@arena/games";
import { encodings } from "@arena/games/encodings";
import { rules as allRules } from "@arena/games/rules";
import { withPythonNames } from "@arena/kits";
import { loadGame } from "@arena/runner/internal";
import { quote, suggest } from "@arena/support/text";
import { requireLearnable } from "../require-learnable";
import { describeEncoding, encodingOfShapes } from "./shape-encoding";
import { watchRules } from "./watched-rules";

/** What Python says of the game that it wants. */
export interface WantedGame {
  game: string;
  /** The module of each game that is not built in, by the game's name. */
  modules: Record<string, string>;
  settings: Record<string, number | boolean | string>;
}

/** A game under one set of settings. */
export interface LearnableGame {
  source: GameSource;
  rules: Game;
  settings: Settings;
  encoding: Encoding;
  /** For a game with shapes, its encoding as a bot on the Python kit needs it. */
  forBots?: object;
}

async function loadModule(source: string, wanted: WantedGame): Promise<LearnableGame> {
  const { rules } = await loadGame(source);
  const settings = resolveSettings(rules, wanted.settings);
  const shapes = requireLearnable(rules, settings);
  const maxTurns = rules.maxTurns(settings);
  return {
    source,
    // A loaded game times each call of these two, which is too slow for every turn and every match.
    rules: watchRules({ ...rules, maxTurns: () => maxTurns, checkSettings: undefined }),
    settings,
    encoding: encodingOfShapes(shapes) as Encoding,
    forBots: describeEncoding(withPythonNames(shapes)),
  };
}

/** @throws An `InputError` for an unknown game, bad settings, or shapes that cannot be spaces. */
export async function loadLearnable(wanted: WantedGame): Promise<LearnableGame> {
  const name = wanted.game.toLowerCase();
  if (Object.hasOwn(wanted.modules, name)) return loadModule(wanted.modules[name], wanted);
  const source = builtInGames.find((game) => game.name === name && Object.hasOwn(encodings, name));
  if (!source) {
    const names = [...Object.keys(wanted.modules), ...Object.keys(encodings)];
    throw new InputError(
      `there is no game ${quote(wanted.game)}. ${suggest(wanted.game, names, "games")}`,
      "bad-option",
    );
  }
  const rules = allRules[name] as Game;
  const settings = resolveSettings(rules, wanted.settings);
  // A game's encoding takes the settings that its own rules have resolved.
  const encodingOf = encodings[name] as (settings: Settings) => Encoding;
  return { source, rules, settings, encoding: encodingOf(settings) };
}
