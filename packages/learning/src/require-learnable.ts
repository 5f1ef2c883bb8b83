import { type Game, type GameShapes, InputError, type Settings } from "@arena/game";
import { checkLearnable } from "@arena/game/internal";

/**
 * A game's shapes under these settings.
 *
 * @throws An `InputError` if they cannot be learning spaces.
 */
export function requireLearnable(rules: Game, settings: Settings): GameShapes {
  const shapes = rules.shapes?.(settings);
  const problem = checkLearnable(shapes);
  if (shapes && !problem) return shapes;
  throw new InputError(`${rules.name} cannot have a learning environment: ${problem}`, "bad-game");
}
