import type { RecordedAction } from "@arena/game";
import { hashText } from "@arena/support/text";

/**
 * A 64-bit hash of a seat's actions. It only has to tell matches apart, and it runs on every action of every
 * match, so it is two multiplicative hashes and not a cryptographic one.
 */
export function traceOf(opening: RecordedAction | null, actions: readonly RecordedAction[]): string {
  let low = 0x811c9dc5 | 0;
  let high = actions.length;
  for (let index = -1; index < actions.length; index++) {
    const action = index < 0 ? (opening ?? "") : actions[index];
    const value = typeof action === "number" && (action | 0) === action ? action : hashText(String(action));
    low = Math.imul(low ^ value, 0x01000193);
    high = Math.imul((high << 5) | (high >>> 27), 0x2c1b3c6d) ^ low;
  }
  return `${(high >>> 0).toString(36)}-${(low >>> 0).toString(36)}`;
}
