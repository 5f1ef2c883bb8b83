import type { Game } from "@arena/game";
import { readPicture } from "@arena/game/internal";

/** A page shows a fault in a picture in its place. With these rules, whoever writes the page hears of the first one too. */
export function watchPictures(rules: Game, onFault: (message: string) => void): Game {
  const { drawPosition } = rules;
  if (!drawPosition) return rules;
  let hasTold = false;
  const draw: typeof drawPosition = (...args) => {
    try {
      return readPicture(drawPosition.apply(rules, args));
    } catch (error) {
      if (!hasTold) onFault(Object(error).message);
      hasTold = true;
      throw error;
    }
  };
  return Object.create(rules, { drawPosition: { value: draw } });
}
