import { InputError, type Picture } from "@arena/game";
import { readPicture } from "@arena/game/internal";

/** A checked copy of the picture that `draw` gives, or why there is none. A match can go on without one. */
export function tryPicture(draw: () => unknown): Picture | string {
  try {
    return readPicture(draw());
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}
